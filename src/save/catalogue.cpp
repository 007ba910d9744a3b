#include "save/catalogue.h"

#include "base/json.h"
#include "base/system/dates.h"
#include "save/format.h"
#include "save/save_file.h"

#include <algorithm>
#include <fstream>

namespace blobber {
namespace {

namespace fs = std::filesystem;

/// Several times a real header.
constexpr std::size_t TOP_BYTES = 4096;
/// No text within JSON can hold a line end, so this is never part of a name.
constexpr std::string_view END_OF_THE_HEADER = "\n  \"sections\":";

/// The file without its sections, if it is in today's format.
std::optional<Value> top_of(const fs::path& file) {
    std::string top(TOP_BYTES, '\0');
    std::ifstream{file, std::ios::binary}.read(top.data(), TOP_BYTES);
    const std::size_t end = top.find(END_OF_THE_HEADER);
    auto document = parse_json(top.substr(0, end == top.npos ? 0 : end) + "}", {});
    const Value* version = document ? document->find("version") : nullptr;
    const auto* number = version != nullptr ? version->as<std::int64_t>() : nullptr;
    if (number == nullptr || *number < SAVE_VERSION || document->find("header") == nullptr) {
        return std::nullopt;
    }
    return std::move(*document);
}

SaveEntry entry_of(const fs::path& file) {
    const std::optional<SaveHeader> header = read_header_of(file);
    SaveEntry entry{file.stem().string(), header.value_or(SaveHeader{}), header.has_value()};
    entry.newer = !header && is_from_a_newer_game(top_of(file).value_or(Value{}));
    if (entry.header.label.date == 0) {
        entry.header.label.date = date_of_file(file).value_or(0);
    }
    return entry;
}

/// One whose header is lost goes just ahead of those that are no later by their dates.
void place_by_date(Catalogue& saves) {
    for (SaveEntry& lost : saves) {
        SaveLabel& label = lost.header.label;
        for (auto other = saves.begin(); !lost.readable && other != saves.end(); ++other) {
            if (other->header.label.date <= label.date) {
                label.serial = std::max(label.serial, other->header.label.serial);
            }
        }
    }
}

} // namespace

std::optional<SaveHeader> read_header_of(const fs::path& file) {
    if (std::optional<Value> top = top_of(file)) {
        return read_header(std::move(*top));
    }
    auto whole = parse_json(read_file(file, MAX_SAVE_BYTES).value_or(""), {});
    return whole ? read_header(std::move(*whole)) : std::nullopt;
}

Catalogue list_saves(const fs::path& user_folder) {
    Catalogue saves;
    std::error_code error;
    for (fs::directory_iterator entry{saves_folder(user_folder), error}, end;
         !error && entry != end; entry.increment(error)) {
        const fs::path& file = entry->path();
        if (std::error_code ignored; file.extension() == ".json" &&
                                     entry->is_regular_file(ignored) &&
                                     files_of(user_folder, file.stem().string())) {
            saves.push_back(entry_of(file));
        }
    }
    place_by_date(saves);
    std::ranges::sort(saves, std::greater{}, [](const SaveEntry& entry) {
        const SaveLabel& label = entry.header.label;
        return std::tuple{label.serial, label.date, !entry.readable, std::string_view{entry.slot}};
    });
    return saves;
}

std::string next_slot(const Catalogue& saves, const Series& series) {
    auto oldest = saves.begin();
    for (int number = 1, ours = 0; series.length == 0 || ours < series.length; ++number) {
        std::string slot = series.slot(number);
        const auto found = std::ranges::find(saves, slot, &SaveEntry::slot);
        if (found == saves.end()) {
            return slot;
        }
        if (!found->newer) {
            oldest = std::max(oldest, found);
            ++ours;
        }
    }
    return oldest->slot;
}

std::int64_t next_serial(const Catalogue& saves) {
    return saves.empty() ? 1 : std::min(saves.front().header.label.serial + 1, LAST_SERIAL);
}

} // namespace blobber
