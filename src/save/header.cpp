#include "save/header.h"

#include <algorithm>

namespace blobber {
namespace {

/// Up to the end of the year 9999.
constexpr Limits DATE{0, 253'402'300'799};
constexpr Limits SERIAL{0, LAST_SERIAL};

} // namespace

void describe(Fields& fields, SaveHeader::Face& face) {
    fields.required("name", face.name, "The member's.");
    fields.required("portrait", face.portrait, "Shown if there is such a picture.");
}

void describe(Fields& fields, SaveHeader& header) {
    fields.required("name", header.label.name, "The player's own words; any text.");
    fields.required("date", header.label.date, "Seconds since 1970; 0 if unknown.", DATE);
    fields.required("serial", header.label.serial, "The latest save has the highest.", SERIAL);
    fields.required("place", header.place, "The level's name.");
    fields.required("played", header.played, "Ticks since the game began.");
    fields.required("party", header.party, "By slot.");
    fields.required("mods", header.mods, "The names of those in use.");
}

std::vector<std::string> SaveHeader::missing_mods(const Content& content) const {
    std::vector<std::string> missing = mods;
    std::erase_if(missing, [&](const std::string& mod) {
        return std::ranges::count(content.mods, mod, &ModSource::id) > 0;
    });
    return missing;
}

SaveHeader header_of(const Game& game, const Content& content, SaveLabel label) {
    const World& world = game.world;
    SaveHeader header{
        .label = std::move(label), .place = level_of(world, content).name, .played = world.now};
    for (const ModSource& mod : content.mods) {
        header.mods.push_back(mod.id);
    }
    for (const Member& member : world.party.members) {
        header.party.push_back({member.name, member.portrait.text});
    }
    return header;
}

} // namespace blobber
