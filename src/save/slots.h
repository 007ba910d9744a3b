// Which files of the user folder make up a save, and what the names of slots mean.
#pragma once

#include "base/result.h"

#include <cstdint>
#include <filesystem>

namespace blobber {

struct SlotFiles {
    std::filesystem::path save;
    /// The good save that the present one replaced.
    std::filesystem::path backup;
    std::filesystem::path thumbnail;
};

[[nodiscard]] std::filesystem::path saves_folder(const std::filesystem::path& user_folder);

/// Refuses a name that could lead out of the folder.
[[nodiscard]] Result<SlotFiles> files_of(const std::filesystem::path& user_folder,
                                         std::string_view slot);

/// The slots that the game names by itself: `save-1`, `quick-2` and so on.
struct Series {
    std::string_view stem;
    /// After so many, the oldest is replaced. Zero has no end.
    int length{};

    [[nodiscard]] std::string slot(int number) const;
    /// The bare stem counts, since format 1 kept its one quicksave and autosave there.
    [[nodiscard]] bool includes(std::string_view slot) const;
};

inline constexpr Series MENU_SAVES{"save"};
inline constexpr Series QUICKSAVES{"quick", 3};
inline constexpr Series AUTOSAVES{"auto", 5};
/// A slot of its own, so that a new game costs no earlier one an autosave.
inline constexpr std::string_view OPENING_SLOT = "start";

} // namespace blobber
