// Writing, reading and deleting one save. Errors are whole sentences for the player.
#pragma once

#include "base/files.h"
#include "base/json.h"
#include "save/header.h"
#include "save/slots.h"

namespace blobber {

/// Far above a real save, in which a monster takes about a kilobyte.
inline constexpr std::uintmax_t MAX_SAVE_BYTES = MAX_JSON_BYTES;

/// The save that it replaces becomes the backup, unless it is damaged. Whatever fails, the slot
/// holds a whole save if it did before.
[[nodiscard]] Result<> save_game(const Game& game, const Content& content,
                                 const std::filesystem::path& user_folder, std::string_view slot,
                                 SaveLabel label = {}, const Mishap& mishap = {});

enum class Edition : std::uint8_t { Latest, Backup };

/// Builds and checks a whole new Game. It never changes a file.
[[nodiscard]] Result<Game> load_game(const Content& content,
                                     const std::filesystem::path& user_folder,
                                     std::string_view slot, Edition edition = Edition::Latest);

/// With its backup and its thumbnail.
[[nodiscard]] Result<> delete_save(const std::filesystem::path& user_folder, std::string_view slot);

} // namespace blobber
