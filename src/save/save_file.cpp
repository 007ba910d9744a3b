#include "save/save_file.h"

#include "save/format.h"

#include <fmt/core.h>

namespace blobber {
namespace {

namespace fs = std::filesystem;

/// A cause quotes the file, which may hold anything.
constexpr int LONGEST_CAUSE = 1000;

tl::unexpected<std::string> not_loaded(const Faults& faults) {
    const std::string more =
        faults.size() > 1 ? fmt::format(" (and {} more)", faults.size() - 1) : "";
    return failure(fmt::format("The save could not be loaded. {:.{}}{}", faults.front().text(),
                               LONGEST_CAUSE, more));
}

/// One that only a newer game or a missing mod could load is not damaged.
bool is_good(std::string_view bytes, const Content& content) {
    auto document = parse_json(bytes, {});
    if (!document) {
        return false;
    }
    if (is_from_a_newer_game(*document) || from_save(std::move(*document), {}, content)) {
        return true;
    }
    const std::optional<SaveHeader> header = read_header(parse_json(bytes, {}).value());
    return header && !header->missing_mods(content).empty();
}

/// It writes the very bytes that it has judged, since another game may be saving there too.
Result<> back_up(const SlotFiles& files, const Content& content, const Mishap& mishap) {
    const Result<std::string> old = read_file(files.save, MAX_SAVE_BYTES);
    // One that does not load today may load under other content, so it fills an empty place.
    std::error_code ignored;
    if (!old || (fs::exists(files.backup, ignored) && !is_good(*old, content))) {
        return {};
    }
    return write_file_safely(files.backup, *old, {.mishap = mishap});
}

Result<> write_save(const SlotFiles& files, const std::string& text, const Content& content,
                    const Mishap& mishap) {
    if (text.size() > MAX_SAVE_BYTES) {
        return failure(fmt::format("It {}.", too_large(text.size(), MAX_SAVE_BYTES)));
    }
    const auto keep_the_old = [&] { return back_up(files, content, mishap); };
    return write_file_safely(files.save, text, {keep_the_old, mishap}).map([&] {
        std::error_code ignored;
        fs::remove(files.thumbnail, ignored); // It shows the save that was replaced.
    });
}

} // namespace

Result<> save_game(const Game& game, const Content& content, const fs::path& user_folder,
                   std::string_view slot, SaveLabel label, const Mishap& mishap) {
    return files_of(user_folder, slot).and_then([&](const SlotFiles& files) {
        const Value document = to_save(game, content, std::move(label));
        return write_save(files, to_json(document, JsonStyle::Indented) + "\n", content, mishap)
            .map_error([](const std::string& why) { return "The game was not saved. " + why; });
    });
}

Result<Game> load_game(const Content& content, const fs::path& user_folder, std::string_view slot,
                       Edition edition) {
    const Result<SlotFiles> files = files_of(user_folder, slot);
    if (!files) {
        return failure(files.error());
    }
    const bool backup = edition == Edition::Backup;
    const std::string file = (backup ? files->backup : files->save).string();
    if (std::error_code error; !fs::exists(file, error) && !error) {
        return failure(
            fmt::format("There is no {}save called \"{}\".", backup ? "backup of a " : "", slot));
    }
    const Result<std::string> bytes = read_file(file, MAX_SAVE_BYTES);
    if (!bytes) {
        return not_loaded({{file, {}, bytes.error()}});
    }
    auto document = parse_json(*bytes, file);
    if (!document) {
        return not_loaded({document.error()});
    }
    auto game = from_save(std::move(*document), file, content);
    if (!game) {
        return not_loaded(game.error());
    }
    return std::move(*game);
}

Result<> delete_save(const fs::path& user_folder, std::string_view slot) {
    return files_of(user_folder, slot).and_then([](const SlotFiles& files) -> Result<> {
        for (const fs::path& file : {files.save, files.backup, files.thumbnail}) {
            if (std::error_code error; !fs::remove(file, error) && error) {
                return failure(
                    fmt::format("{} cannot be deleted: {}", file.string(), error.message()));
            }
        }
        return {};
    });
}

} // namespace blobber
