// Finds the file of a picture, model or sound: in the last mod that has it, or else in the game.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace blobber {

struct Content;

/// The folder inside a mod that is laid out like the game's own assets.
inline constexpr std::string_view MOD_ASSETS = "assets";

class Assets {
public:
    /// The game's own, alone.
    Assets(std::filesystem::path game) : folders_{std::move(game)} {}
    Assets(std::filesystem::path game, const Content& content);

    /// One that nobody has is named as the game's.
    [[nodiscard]] std::filesystem::path file(const std::filesystem::path& name) const;
    /// The same search, in one subfolder.
    [[nodiscard]] Assets under(std::string_view subfolder) const;
    /// The game's first, then those of the mods that have any.
    [[nodiscard]] const std::vector<std::filesystem::path>& folders() const { return folders_; }

private:
    std::vector<std::filesystem::path> folders_;
};

} // namespace blobber
