#include "save/save_file.h"

#include "base/files.h"
#include "base/json.h"
#include "save/format.h"

#include <fmt/core.h>

#include <algorithm>

namespace blobber {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t LONGEST_SLOT_NAME = 200;

Result<fs::path> file_of(const fs::path& user_folder, std::string_view slot) {
    const bool plain = std::ranges::none_of(slot, [](char letter) {
        return letter == '/' || letter == '\\' || static_cast<unsigned char>(letter) < ' ';
    });
    if (!plain || slot.empty() || slot.starts_with('.') || slot.size() > LONGEST_SLOT_NAME) {
        return failure(fmt::format("\"{}\" cannot name a save: use 1 to {} characters, with no "
                                   "slash and no dot at the start.",
                                   slot, LONGEST_SLOT_NAME));
    }
    return user_folder / "saves" / (std::string{slot} + ".json");
}

tl::unexpected<std::string> not_loaded(const Faults& faults) {
    const std::string more =
        faults.size() > 1 ? fmt::format(" (and {} more)", faults.size() - 1) : "";
    return failure(fmt::format("The save could not be loaded. {}{}", faults.front().text(), more));
}

} // namespace

Result<> save_game(const Game& game, const Content& content, const fs::path& user_folder,
                   std::string_view slot) {
    return file_of(user_folder, slot).and_then([&](const fs::path& file) {
        return write_file_safely(file, to_json(to_save(game, content), JsonStyle::Indented) + "\n")
            .map_error([](const std::string& why) { return "The game was not saved. " + why; });
    });
}

Result<Game> load_game(const Content& content, const fs::path& user_folder, std::string_view slot) {
    const Result<fs::path> file = file_of(user_folder, slot);
    if (!file) {
        return failure(file.error());
    }
    if (std::error_code error; !fs::exists(*file, error) && !error) {
        return failure(fmt::format("There is no save called \"{}\".", slot));
    }
    const auto document = read_json(*file);
    if (!document) {
        return not_loaded({document.error()});
    }
    auto game = from_save(*document, file->string(), content);
    if (!game) {
        return not_loaded(game.error());
    }
    return std::move(*game);
}

std::vector<std::string> saved_slots(const fs::path& user_folder) {
    std::vector<std::pair<fs::file_time_type, std::string>> found;
    std::error_code error;
    for (fs::directory_iterator entry{user_folder / "saves", error}, end; !error && entry != end;
         entry.increment(error)) {
        const std::string slot = entry->path().stem().string();
        if (std::error_code ignored;
            entry->path().extension() == ".json" && file_of(user_folder, slot)) {
            found.emplace_back(entry->last_write_time(ignored), slot);
        }
    }
    std::ranges::sort(found, std::greater{});
    std::vector<std::string> slots;
    slots.reserve(found.size());
    for (auto& [written, slot] : found) {
        slots.push_back(std::move(slot));
    }
    return slots;
}

} // namespace blobber
