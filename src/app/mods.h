// Loads the game's content under its mods: those that the player has enabled, then each `--mod`.
#pragma once

#include "app/launch.h"
#include "ui/mod_shelf.h"

namespace blobber {

using ModIds = std::vector<std::string>;
using Folders = std::vector<std::filesystem::path>;
/// The enabled mods that could not be used, each with why.
using LeftOut = std::map<std::string, Faults>;

struct Laid {
    Content content;
    LeftOut left_out;
};

/// What settings.json enables, for a command that has no other use for the settings.
[[nodiscard]] ModIds enabled_mods(const Launch& launch);

/// Of the enabled mods and then each `--mod`, in the order in which they are laid.
[[nodiscard]] tl::expected<Folders, Faults> mod_folders(const Launch& launch,
                                                        const ModIds& enabled);

/// The content with all of these mods, or every fault in them.
[[nodiscard]] tl::expected<Content, Faults> load_with_mods(const Launch& launch,
                                                           const ModIds& enabled);

/// Goes on without any enabled mod that is broken. It fails only for the game or a `--mod`.
[[nodiscard]] Result<Laid> lay_mods(const Launch& launch, ModIds enabled);

/// For the player: which mods were left out, and their first faults. Empty if none were.
[[nodiscard]] std::string account_of(const LeftOut& left_out, const Launch& launch);

/// Every mod in the user folder, and any that is enabled but gone. It makes the folder for them.
[[nodiscard]] ui::ModShelf survey_mods(const Launch& launch, const ModIds& enabled,
                                       const LeftOut& left_out);

} // namespace blobber
