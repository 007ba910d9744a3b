#include "content/generating/design_checks.h"

#include "content/cells.h"

#include <fmt/core.h>

namespace blobber {
namespace {

bool is_against_a_wall(const RoomDesign& room, Cell cell) {
    return std::ranges::any_of(CELL_SIDES, [&](Cell step) {
        const Cell behind = cell + step;
        return room.rows[behind.y][behind.x] == room_sign::ROCK;
    });
}

/// Empty if the cell is sound.
std::string flaw_in_row(const RoomDesign& room, std::span<const Doorway> doorways, Cell cell) {
    const char sign = room.rows[cell.y][cell.x];
    const std::optional<RoomTile> tile = room.tile(cell);
    if (sign == room_sign::DOORWAY) {
        const bool paired = std::ranges::any_of(doorways, [&](const Doorway& way) {
            return cell == way.cell || cell == way.cell + way.along();
        });
        return paired ? "" : "a doorway is \"++\" in the outer wall, with level floor behind it";
    }
    if (sign == room_sign::ROCK) {
        return "";
    }
    if (glm::clamp(cell, Cell{1}, glm::max(room.size() - 2, 1)) != cell ||
        std::min(room.size().x, room.size().y) < 3) {
        return "the outer wall is all \"#\" and \"+\"";
    }
    if (!tile) {
        return sign > ' ' ? fmt::format("\"{}\" is not in the legend", sign)
                          : "rows take only printable ASCII characters, and no spaces";
    }
    return tile->floor + std::max(tile->rise, 0.0F) < tile->ceiling.value_or(room.ceiling)
               ? ""
               : "the floor is not below the ceiling";
}

std::string flaw_in_mark(const RoomDesign& room, Cell cell) {
    const char mark = room.mark(cell);
    if (mark == ' ') {
        return "";
    }
    if (!room.tile(cell)) {
        return "this mark is in rock";
    }
    if (mark == room_sign::FOCUS || mark == room_sign::NOOK) {
        return is_against_a_wall(room, cell) ? ""
                                             : fmt::format("\"{}\" must be against a wall", mark);
    }
    const bool known = mark == room_sign::PERCH || mark == room_sign::TRAP ||
                       room.dressing.contains(std::string{mark});
    return known        ? ""
           : mark > ' ' ? fmt::format("\"{}\" is not in the \"dressing\"", mark)
                        : "marks take only printable ASCII characters";
}

template <class FlawIn>
void check_cells(const std::vector<std::string>& rows, std::string_view key, FlawIn flaw_in,
                 Flaws& flaws) {
    for (Cell cell{}; cell.y < std::ssize(rows); ++cell.y) {
        for (cell.x = 0; cell.x < std::ssize(rows[cell.y]); ++cell.x) {
            if (const std::string cause = flaw_in(cell); !cause.empty()) {
                flaws.push_back({fmt::format("{}/{}", key, cell.y),
                                 fmt::format("column {}: {}", cell.x, cause)});
                break;
            }
        }
    }
}

void check_room_shape(const RoomDesign& room, Flaws& flaws) {
    for (const auto& [key, tile] : room.legend) {
        if (key.size() != 1 || key[0] <= ' ' || key[0] == room_sign::ROCK ||
            key[0] == room_sign::DOORWAY) {
            flaws.push_back(
                {"legend/" + key, "a legend key is one ASCII character, not space, # or +"});
        }
    }
    for (std::size_t row = 0; row < room.rows.size(); ++row) {
        if (std::ssize(room.rows[row]) != room.size().x) {
            flaws.push_back({fmt::format("rows/{}", row),
                             fmt::format("every row is as long as the first, which has {} cells",
                                         room.size().x)});
        }
    }
    if (flaws.empty()) {
        const std::vector<Doorway> doorways = room.doorways();
        check_cells(
            room.rows, "rows", [&](Cell cell) { return flaw_in_row(room, doorways, cell); }, flaws);
    }
}

} // namespace

std::vector<std::string> finishes_for(const RoomDesign& room, RoomUse use, const Theme& theme) {
    std::vector<std::string> finishes = room.finishes;
    std::erase_if(finishes, [&](const std::string& finish) {
        return !theme.finishes.contains(finish) || std::ranges::count(room.uses, use) == 0;
    });
    return finishes;
}

Flaws flaws_of(const RoomDesign& room, const Content& content) {
    Flaws flaws;
    check_room_shape(room, flaws);
    if (!flaws.empty()) {
        return flaws;
    }
    check_cells(
        room.marks, "marks", [&](Cell cell) { return flaw_in_mark(room, cell); }, flaws);
    const bool passed_through = std::ranges::any_of(
        room.uses, [](RoomUse use) { return use == RoomUse::Hall || use == RoomUse::Refuge; });
    if (room.doorways().size() < (passed_through ? 2U : 1U)) {
        flaws.push_back({"rows", "a room needs a doorway, and a hall or a refuge two"});
    }
    for (std::size_t index = 0; index < room.vaults.size(); ++index) {
        const Vault& vault = room.vaults[index];
        const Cell end = vault.from + vault.size;
        if (vault.size % vault.bay != Cell{} || glm::min(end, room.size() - 1) != end ||
            vault.spring > room.ceiling) {
            flaws.push_back(
                {fmt::format("vaults/{}", index),
                 "a vault is whole bays inside the room, and springs below its ceiling"});
        }
    }
    const bool has_a_theme = std::ranges::any_of(content.themes, [&](const auto& theme) {
        return !room.uses.empty() && !finishes_for(room, room.uses.front(), theme.second).empty();
    });
    if (!has_a_theme) {
        flaws.push_back({"finishes", "it would never be built: it needs one of the \"uses\", and "
                                     "a finish that some theme has"});
    }
    return flaws;
}

Flaws flaws_of(const Theme& theme, const Content& content) {
    Flaws flaws;
    for (std::size_t index = 0; index < theme.passages.size(); ++index) {
        if (!theme.finishes.contains(theme.passages[index])) {
            flaws.push_back({fmt::format("passages/{}", index),
                             fmt::format("there is no \"{}\" among this theme's finishes",
                                         theme.passages[index])});
        }
    }
    const std::span<const std::string_view> uses = names_of(RoomUse{});
    for (std::size_t use = 0; use < uses.size(); ++use) {
        if (std::ranges::all_of(content.rooms, [&](const auto& room) {
                return finishes_for(room.second, static_cast<RoomUse>(use), theme).empty();
            })) {
            flaws.push_back({"finishes", fmt::format("no room for the use \"{}\" takes any of "
                                                     "these finishes",
                                                     uses[use])});
        }
    }
    for (int grade = 1; grade <= std::ssize(content.kits.at(theme.kit).loot); ++grade) {
        if (std::ranges::none_of(theme.troops,
                                 [&](const Troop& troop) { return troop.include(grade); })) {
            flaws.push_back({"troops", fmt::format("none is met at difficulty {}", grade)});
            break;
        }
    }
    return flaws;
}

Flaws flaws_of(const DungeonKit& kit, const Content& content) {
    Flaws flaws;
    for (const auto& [key, piece] : {std::pair{"door", &kit.door},
                                     {"lock", &kit.lock},
                                     {"gate", &kit.gate},
                                     {"shortcut", &kit.shortcut},
                                     {"secret", &kit.secret}}) {
        if (content.props.at(piece->type).blocks != Blocks::UntilOpen) {
            flaws.push_back({fmt::format("{}/type", key), "this must block \"until-open\""});
        }
    }
    std::vector<ItemId> keys = kit.keys;
    keys.push_back(kit.guardians_key);
    for (const ItemId& key : keys) {
        if (!content.items.at(key).vital() || std::ranges::count(keys, key) > 1) {
            flaws.push_back({"keys", fmt::format("\"{}\" must be a keycard or a quest's item, "
                                                 "and open only one lock",
                                                 key.text)});
            break;
        }
    }
    return flaws;
}

} // namespace blobber
