#include "save/catalogue.h"

#include "base/json.h"
#include "base/system/dates.h"
#include "save/format.h"

#include <algorithm>
#include <fstream>

namespace blobber {
namespace {

namespace fs = std::filesystem;

/// Several times a real header.
constexpr std::size_t TOP_BYTES = 4096;
/// No text within JSON can hold a line end, so this is never part of a name.
constexpr std::string_view END_OF_THE_HEADER = "\n  \"sections\":";
/// Every other bracket is indented.
constexpr std::string_view END_OF_A_SAVE = "\n}\n";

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

Value whole_of(const fs::path& file) {
    return read_json(file).value_or(Value{});
}

/// One that does not end as the game ends them is read whole, since a person may have edited it.
bool is_cut_short(const fs::path& file) {
    std::string end(END_OF_A_SAVE.size(), '\0');
    std::ifstream{file, std::ios::binary}
        .seekg(-std::ssize(end), std::ios::end)
        .read(end.data(), std::ssize(end));
    return end != END_OF_A_SAVE && whole_of(file).find("sections") == nullptr;
}

SaveEntry entry_of(const fs::path& file) {
    const std::optional<SaveHeader> header = read_header_of(file);
    SaveEntry entry{file.stem().string(), header.value_or(SaveHeader{}),
                    header && !is_cut_short(file)};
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
        if (lost.readable || label.serial != 0) {
            continue;
        }
        for (const SaveEntry& other : saves) {
            if (other.header.label.date <= label.date) {
                label.serial = std::max(label.serial, other.header.label.serial);
            }
        }
    }
}

} // namespace

std::optional<SaveHeader> read_header_of(const fs::path& file) {
    std::optional<Value> top = top_of(file);
    return read_header(top ? std::move(*top) : whole_of(file));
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
    std::map<std::string_view, const SaveEntry*> by_slot;
    for (const SaveEntry& entry : saves) {
        by_slot.emplace(entry.slot, &entry);
    }
    const SaveEntry* oldest = saves.data();
    for (int number = 1, ours = 0; series.length == 0 || ours < series.length; ++number) {
        std::string slot = series.slot(number);
        const auto found = by_slot.find(slot);
        if (found == by_slot.end()) {
            return slot;
        }
        if (!found->second->newer) {
            oldest = std::max(oldest, found->second);
            ++ours;
        }
    }
    return oldest->slot;
}

std::int64_t next_serial(const Catalogue& saves) {
    return saves.empty() ? 1 : std::min(saves.front().header.label.serial + 1, LAST_SERIAL);
}

} // namespace blobber
