#include "editor/level/placing.h"

#include "generate/values.h"

#include <algorithm>

namespace blobber::editor {
namespace {

constexpr std::array<Cell, 4> WAYS{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
constexpr int FARTHEST_WALL = 16;
/// In cells: a wider opening is no doorway.
constexpr int WIDEST_DOORWAY = 3;
constexpr float LIGHT_HEIGHT = 2;

/// How many open cells lie between this one and the wall, going that way.
int open_run(const Site& site, Cell cell, Cell way) {
    int run = 0;
    while (run < FARTHEST_WALL && tile_at(site.level, site.layer, cell + way * (run + 1))) {
        ++run;
    }
    return run;
}

struct Wall {
    /// Its foot, in line with the middle of the cell.
    Vec2 at{};
    Vec2 facing{};
    float distance = SKY;
};

Wall nearest_wall(const Site& site, Vec2 point) {
    const float side = cell_size_of(site.level);
    const Cell cell = cell_at(site.level, point);
    Wall nearest;
    for (const Cell way : WAYS) {
        const float ahead = static_cast<float>(open_run(site, cell, way)) + 0.5F;
        const Vec2 foot = (Vec2{cell} + 0.5F + Vec2{way} * ahead) * side;
        if (const float distance = glm::dot(foot - point, Vec2{way}); distance < nearest.distance) {
            nearest = {foot, Vec2{-way}, distance};
        }
    }
    return nearest;
}

/// The middle of the narrower way through, facing along the other.
std::pair<Vec2, Vec2> doorway_at(const Site& site, Cell cell) {
    const auto width = [&](Cell way) {
        return open_run(site, cell, way) + open_run(site, cell, -way);
    };
    const Cell across = width({1, 0}) <= width({0, 1}) ? Cell{1, 0} : Cell{0, 1};
    const int lean = open_run(site, cell, across) - open_run(site, cell, -across);
    const Vec2 offset = width(across) < WIDEST_DOORWAY ? Vec2{across * lean} / 2.0F : Vec2{};
    return {(Vec2{cell} + 0.5F + offset) * cell_size_of(site.level), Vec2{across.y, across.x}};
}

bool hangs_on_a_wall(const Site& site, const Value& prop) {
    return std::ranges::any_of(items_of(site.starters.get("parts", "wall models")),
                               [&](const Value& id) { return same(id, member(prop, "model")); });
}

} // namespace

std::string_view drawer_of(const Value& prop) {
    const std::string& verb = text_at(prop, "verb");
    if (text_at(prop, "blocks") == "until-open") {
        return "Doors";
    }
    if (verb == "Talk to") {
        return "People";
    }
    if (text_at(prop, "role") == "once" && (verb == "Open" || verb == "Search")) {
        return "Chests";
    }
    if (!verb.empty() || prop.find("role") != nullptr) {
        return "Fixtures";
    }
    return prop.find("light") != nullptr ? "Lamps" : "Scenery";
}

std::vector<std::pair<Stamp, Option>> stamps_in(std::string_view drawer, Catalogue& catalogue) {
    if (drawer == "Marks") {
        return {{{"start"}, {"start", "Start", {}, false, "Where the party arrives."}},
                {{"lights"}, {"light", "Light", {}, false, "Light that comes from no prop."}},
                {{"triggers"}, {"trigger", "Trigger", {}, false, "Drag out its zone."}},
                {{"places"}, {"place", "Place", {}, false, "A spot to travel to or to send for."}},
                {{"vaults"}, {"vault", "Vault", {}, false, "Drag it out over a room."}}};
    }
    const std::string kind = drawer == "Monsters" ? "monsters"
                             : drawer == "Traps"  ? "traps"
                                                  : "props";
    const bool used = kind == "props" && drawer != "Lamps" && drawer != "Scenery";
    std::vector<std::pair<Stamp, Option>> stamps;
    for (Option option : catalogue.options(kind)) {
        if (kind != "props" || drawer_of(*catalogue.find({kind, option.id})) == drawer) {
            option.name = kind == "monsters" ? option.name : in_words(option.id);
            stamps.emplace_back(Stamp{used ? "fixtures" : kind, option.id}, option);
        }
    }
    std::ranges::stable_sort(stamps, {}, [](const auto& each) {
        return std::pair{!each.second.own, std::string_view{each.second.name}};
    });
    return stamps;
}

std::optional<Value> thing_for(const Site& site, const Stamp& stamp, Vec2 point, bool free) {
    const Cell cell = cell_at(site.level, point);
    const Value* tile = tile_at(site.level, site.layer, cell);
    if (tile == nullptr) {
        return std::nullopt;
    }
    const float side = cell_size_of(site.level);
    const Wall wall = nearest_wall(site, point);
    const bool is_prop = stamp.section == "props" || stamp.section == "fixtures";
    const Value* type = site.catalogue.find({is_prop ? "props" : stamp.section, stamp.type});
    const Value& about = type != nullptr ? *type : member({}, "");

    Vec2 at = free ? point : (Vec2{cell} + 0.5F) * side;
    const float floor = site.floors.in_layer(site.level, site.layer, at).value_or(0);
    Vec2 facing = wall.distance < side ? wall.facing : Vec2{0, stamp.section == "start" ? -1 : 1};
    if (is_prop && !free && drawer_of(about) == "Doors") {
        std::tie(at, facing) = doorway_at(site, cell);
    } else if (is_prop && !free && hangs_on_a_wall(site, about) && wall.distance < 2 * side) {
        std::tie(at, facing) = std::pair{wall.at, wall.facing};
    }
    const bool hangs =
        point_of(member(member(about, "light"), "at")).y < 0 && tile->find("ceiling");
    const float height = hangs ? generate::number_in(member(*tile, "ceiling"))
                               : floor + (stamp.section == "lights" ? LIGHT_HEIGHT : 0);

    const Schema& schema = level_schema(stamp.section);
    Value thing = site.starters.get(stamp.section, stamp.type);
    if (!stamp.type.empty()) {
        set_field(schema, thing, "type", {stamp.type});
    }
    set_field(schema, thing, "at", point_value(at_height(at, height)));
    if (const float yaw = std::round(yaw_of(facing)); yaw != 0 && schema.part("yaw") != nullptr) {
        set_field(schema, thing, "yaw", exact_value(yaw == -180 ? 180 : yaw));
    }
    if (text_at(member(about, "strike"), "delivery") == "shot") {
        set_field(schema, thing, "muzzle", point_value(at_height(wall.at, floor)));
    }
    return thing;
}

std::optional<Value> thing_over(const Site& site, const Stamp& stamp, Area area) {
    constexpr float ARCH_RISE = 1.5F;
    const std::vector<Cell> cells = area.cells();
    const auto open = std::ranges::find_if(
        cells, [&](Cell cell) { return tile_at(site.level, site.layer, cell) != nullptr; });
    if (open == cells.end()) {
        return std::nullopt;
    }
    const float side = cell_size_of(site.level);
    const float floor = *site.floors.in_layer(site.level, site.layer, (Vec2{*open} + 0.5F) * side);
    if (stamp.section == "triggers") {
        const Value zone =
            record({{"from", point_value(at_height(Vec2{area.from} * side, floor - 1))},
                    {"to", point_value(at_height(Vec2{area.to + 1} * side, floor + 2))}});
        return record({{"zone", zone}, {"effects", {Value::List{}}}});
    }
    const Value& tile = *tile_at(site.level, site.layer, *open);
    const float crown =
        tile.find("ceiling") ? generate::number_in(member(tile, "ceiling")) : floor + 4;
    const auto pair = [](Vec2 two) { return generate::numbers_value({two.x, two.y}); };
    const auto bay = [](int length) { return length % 2 == 0 ? 2 : length % 3 == 0 ? 3 : length; };
    return record({{"from", pair(glm::max(area.from, 0))},
                   {"size", pair(area.size())},
                   {"bay", pair({bay(area.size().x), bay(area.size().y)})},
                   {"spring", generate::number_value(crown - ARCH_RISE)},
                   {"crown", generate::number_value(crown)},
                   {"trim", member(site.starters.get("vaults", ""), "trim")}});
}

void rehang(Value& level, const Site& site, const Floors& before) {
    for (const Path& thing : things_in(level)) {
        const Value& value = *reach(level, thing);
        const bool is_prop = thing.front() == "props" || thing.front() == "fixtures";
        const Value* type =
            is_prop ? site.catalogue.find({"props", text_at(value, "type")}) : nullptr;
        if (type == nullptr || !hangs_on_a_wall(site, *type)) {
            continue;
        }
        const Vec3 at = point_of(member(value, "at"));
        const float yaw = generate::number_in(member(value, "yaw"));
        const Vec3 out = at_height(heading(yaw) * OFF_THE_WALL, 0);
        const std::optional<float> floor = site.floors.under(at + out);
        const bool was_on_a_wall = before.under(at + out) && !before.under(at - out);
        if (!floor || !was_on_a_wall || !site.floors.in_layer(level, site.layer, flat(at - out))) {
            continue;
        }
        const Wall wall = nearest_wall(site, flat(at - out));
        const float floor_there =
            site.floors.in_layer(level, site.layer, wall.at + wall.facing * OFF_THE_WALL)
                .value_or(*floor);
        shift(level, thing, at_height(wall.at - flat(at), floor_there - *floor));
        turn(level, thing, std::round(yaw_of(wall.facing)) - yaw);
    }
}

Result<> make_doorway(Value& level, std::size_t layer, const Value& door, Vec3 size) {
    const Vec3 at = point_of(member(door, "at"));
    const Vec2 half = right_of(heading(generate::number_in(member(door, "yaw")))) * size.x * 0.45F;
    const Area area =
        Area::between(cell_at(level, flat(at) - half), cell_at(level, flat(at) + half));
    return paint(level, layer, area, [&](Cell /*cell*/, const Value* tile) {
        std::optional<Value> now = tile != nullptr ? std::optional{*tile} : std::nullopt;
        if (now && now->find("ceiling") != nullptr) {
            (*now)["ceiling"] = generate::number_value(at.y + size.y);
        }
        return now;
    });
}

} // namespace blobber::editor
