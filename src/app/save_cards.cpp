#include "app/save_cards.h"

#include "app/launch.h"
#include "base/system/dates.h"
#include "ui/kit/mark.h"

#include <fmt/format.h>

namespace blobber {
namespace {

namespace fs = std::filesystem;
using Kind = ui::SaveCard::Kind;

/// More than a screen can show, and little enough to measure each frame.
std::string shortened(std::string_view text) {
    return fmt::format("{:.200}", text);
}

Kind kind_of(std::string_view slot) {
    if (QUICKSAVES.includes(slot)) {
        return Kind::Quick;
    }
    return AUTOSAVES.includes(slot) || slot == OPENING_SLOT ? Kind::Automatic : Kind::Manual;
}

std::string title_of(const SaveEntry& entry) {
    const SaveHeader& header = entry.header;
    if (!header.label.name.empty()) {
        return header.label.name;
    }
    if (entry.slot == OPENING_SLOT) {
        return "Start of the game";
    }
    if (const Kind kind = kind_of(entry.slot); kind != Kind::Manual) {
        return kind == Kind::Quick ? "Quicksave" : "Autosave";
    }
    const bool numbered = MENU_SAVES.includes(entry.slot) && entry.slot != MENU_SAVES.stem;
    return numbered ? "Save " + entry.slot.substr(MENU_SAVES.stem.size() + 1) : entry.slot;
}

std::string date_text(std::int64_t date) {
    const std::string text = local_date("%e %b %Y, %H:%M", date);
    return text.substr(text.starts_with(' ') ? 1 : 0);
}

std::string trouble_of(const SaveEntry& entry, const Content& content) {
    if (!entry.readable) {
        return "Damaged, or from a newer Blobber";
    }
    const std::vector<std::string> mods = entry.header.missing_mods(content);
    return mods.empty() ? "" : fmt::format("Mods not in use: {}", fmt::join(mods, ", "));
}

/// Empty where there is no such picture, since a save may name anything.
std::string portrait_picture(const std::string& portrait) {
    std::string picture = ui::picture_of(PortraitId{portrait});
    std::error_code ignored;
    const bool exists = portrait.find_first_of({"/\0", 2}) == std::string::npos &&
                        fs::is_regular_file(ui::picture_file(assets_folder(), picture), ignored);
    return exists ? picture : "";
}

} // namespace

std::string summary_of(const SaveEntry& entry) {
    std::string text = shortened(title_of(entry));
    if (!entry.header.place.empty()) {
        text += ", " + shortened(entry.header.place);
    }
    if (entry.header.label.date != 0) {
        text += ", " + date_text(entry.header.label.date);
    }
    return text;
}

ui::SaveCards save_cards(const Content& content, const fs::path& user_folder) {
    ui::SaveCards cards;
    std::map<std::string, std::string> pictures;
    for (const SaveEntry& entry : list_saves(user_folder)) {
        const SaveHeader& header = entry.header;
        ui::SaveCard card{.slot = entry.slot,
                          .kind = kind_of(entry.slot),
                          .name = shortened(header.label.name),
                          .title = shortened(title_of(entry)),
                          .place = shortened(header.place),
                          .date = date_text(header.label.date),
                          .trouble = shortened(trouble_of(entry, content))};
        if (entry.readable) {
            card.played = header.played;
        }
        const fs::path thumbnail = files_of(user_folder, entry.slot)->thumbnail;
        std::error_code absent;
        if (const auto written = fs::last_write_time(thumbnail, absent); !absent) {
            card.thumbnail = {thumbnail, written.time_since_epoch().count()};
        }
        for (const SaveHeader::Face& face : header.party) {
            const auto [known, is_new] = pictures.try_emplace(face.portrait);
            known->second = is_new ? portrait_picture(face.portrait) : known->second;
            card.party.push_back({shortened(face.name), known->second});
        }
        cards.push_back(std::move(card));
    }
    return cards;
}

} // namespace blobber
