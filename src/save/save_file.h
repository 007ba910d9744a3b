// Saves on disk: `saves/SLOT.json` in the user folder.
#pragma once

#include "base/result.h"
#include "play/game.h"

#include <filesystem>

namespace blobber {

/// Errors are whole sentences for the player. A failed save leaves the slot as it was.
[[nodiscard]] Result<> save_game(const Game& game, const Content& content,
                                 const std::filesystem::path& user_folder, std::string_view slot);

/// Builds and checks a whole new Game. It never changes the file.
[[nodiscard]] Result<Game>
load_game(const Content& content, const std::filesystem::path& user_folder, std::string_view slot);

/// Every slot that has a save, the most recently written first.
[[nodiscard]] std::vector<std::string> saved_slots(const std::filesystem::path& user_folder);

} // namespace blobber
