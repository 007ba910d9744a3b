#include "editor/level/things.h"

#include "base/field_reader.h"
#include "content/layout_builder.h"
#include "generate/values.h"

#include <algorithm>

namespace blobber::editor {
namespace {

constexpr auto SECTIONS =
    std::to_array<std::string_view>({"vaults", "triggers", "props", "lights", "traps", "places",
                                     "fixtures", "monsters", "showcase", "start"});

bool holds_many(std::string_view section) {
    return level_schema(section, false).kind != Schema::Kind::Record;
}

Vec2 pair_of(const Value& value) {
    const Value::List& numbers = items_of(value);
    return numbers.size() == 2 ? Vec2{number_of(numbers[0]), number_of(numbers[1])} : Vec2{};
}

void unwire(Value& level, const std::string& fixture) {
    walk(*schema_for(LevelId::KIND), level, [&](const Schema& about, Value& each) {
        if (about.kind == Schema::Kind::List && about.parts.front().kind == Schema::Kind::Variant) {
            std::erase_if(as_list(each), [&](const Value& effect) {
                return text_at(effect, "fixture") == fixture;
            });
        }
    });
}

} // namespace

std::vector<Path> things_in(const Value& level) {
    std::vector<Path> things;
    for (const std::string_view section : SECTIONS) {
        const Path path{std::string{section}};
        const Value& held = member(level, section);
        if (!holds_many(section)) {
            things.insert(things.end(), level.find(section) != nullptr ? 1 : 0, path);
            continue;
        }
        for (std::size_t index = 0; index < items_of(held).size(); ++index) {
            things.push_back(path / std::to_string(index));
        }
        for (const Entry& entry : entries_of(held)) {
            things.push_back(path / entry.key);
        }
    }
    return things;
}

Path thing_around(const Path& path) {
    if (path.empty() || std::ranges::count(SECTIONS, path.front()) == 0) {
        return {};
    }
    const std::ptrdiff_t steps = holds_many(path.front()) ? 2 : 1;
    return std::ssize(path) >= steps ? Path{path.begin(), path.begin() + steps} : Path{};
}

std::optional<Footing> footing_of(const Value& level, const Path& thing) {
    const Value& value = *reach(level, thing);
    if (thing.front() == "vaults") {
        const Vec2 size = pair_of(member(value, "size")) * cell_size_of(level);
        const Vec2 corner = pair_of(member(value, "from")) * cell_size_of(level);
        return Footing{
            at_height(corner + size / 2.0F, generate::number_in(member(value, "spring"))), size};
    }
    if (const Value* zone = value.find("zone")) {
        const Vec3 from = point_of(member(*zone, "from"));
        const Vec3 to = point_of(member(*zone, "to"));
        return Footing{(from + to) / 2.0F, glm::abs(flat(to - from))};
    }
    const Value* at = value.find("at");
    return at != nullptr ? std::optional{Footing{point_of(*at)}} : std::nullopt;
}

void shift(Value& level, const Path& thing, Vec3 by) {
    Value& value = *reach(level, thing);
    if (thing.front() == "vaults") {
        const Vec2 from = glm::max(
            pair_of(member(value, "from")) + glm::round(flat(by) / cell_size_of(level)), 0.0F);
        value["from"] = generate::numbers_value({from.x, from.y});
        return;
    }
    walk(level_schema(thing.front()), value, [&](const Schema& about, Value& each) {
        if (about.is_place()) {
            each = point_value(point_of(each) + by);
        }
    });
}

void turn(Value& level, const Path& thing, float degrees) {
    const Schema& schema = level_schema(thing.front());
    Value& value = *reach(level, thing);
    if (schema.part("yaw") == nullptr) {
        return;
    }
    const float yaw = wrap_degrees(generate::number_in(member(value, "yaw")) + degrees);
    if (yaw == 0) {
        remove_at(value, {"yaw"});
    } else {
        set_field(schema, value, "yaw", generate::number_value(yaw));
    }
}

Path add_thing(Value& level, const std::string& section, const std::string& name, Value thing) {
    const Schema& schema = *schema_for(LevelId::KIND);
    if (!holds_many(section)) {
        set_field(schema, level, section, std::move(thing));
        return {section};
    }
    Value& held =
        level.find(section) != nullptr ? level[section] : set_field(schema, level, section, {});
    if (level_schema(section, false).kind == Schema::Kind::List) {
        held.append(std::move(thing));
        return {section, std::to_string(items_of(held).size() - 1)};
    }
    // A place is named without its section, so no two may share a name.
    const std::string free = unused_id(name, [&](const std::string& id) {
        return std::ranges::any_of(SECTIONS, [&](std::string_view other) {
            return holds_many(other) && member(level, other).find(id) != nullptr;
        });
    });
    held[free] = std::move(thing);
    return {section, free};
}

void remove_things(Value& level, std::vector<Path> things) {
    // From the last of each list, so that the others keep their numbers.
    std::ranges::sort(things, std::greater{}, [](const Path& thing) {
        return std::pair{thing.back().size(), thing.back()};
    });
    for (const Path& thing : things) {
        if (thing.front() == "start") {
            continue;
        }
        remove_at(level, thing);
        const Value& rest = member(level, thing.front());
        if (items_of(rest).empty() && entries_of(rest).empty()) {
            remove_at(level, {thing.front()});
        }
        if (thing.front() == FixtureId::KIND) {
            unwire(level, thing.back());
        }
    }
}

Value ground_of(const Value& level) {
    Value ground;
    for (const std::string_view key : {"cell_size", "legend", "layers", "terrain"}) {
        if (const Value* given = level.find(key)) {
            ground[key] = *given;
        }
    }
    return ground;
}

Floors::Floors(const Value& level) {
    Level read;
    Findings ignored;
    read_fields(ground_of(level), {}, read, ignored);
    layout_ = build_layout(read, {}).value_or(Layout{});
}

std::optional<float> Floors::under(Vec3 point) const {
    std::optional<float> nearest;
    for (const Span& span : layout_.spans_in(layout_.cell_at(flat(point)))) {
        const float floor = layout_.floor_at(span, flat(point));
        if (!nearest || std::abs(floor - point.y) < std::abs(*nearest - point.y)) {
            nearest = floor;
        }
    }
    return nearest;
}

std::optional<float> Floors::in_layer(const Value& level, std::size_t layer, Vec2 point) const {
    const Cell cell = cell_at(level, point);
    const Value* tile = tile_at(level, layer, cell);
    if (tile == nullptr) {
        return std::nullopt;
    }
    for (const Span& span : layout_.spans_in(cell)) {
        if (span.tile == letter_at(rows_of(level, layer), cell)) {
            return layout_.floor_at(span, point);
        }
    }
    return generate::number_in(member(*tile, "floor"));
}

void reseat(Value& level, const Floors& before, const Floors& now) {
    for (const Path& thing : things_in(level)) {
        const std::optional<Footing> footing = footing_of(level, thing);
        if (!footing) {
            continue;
        }
        const float yaw = generate::number_in(member(*reach(level, thing), "yaw"));
        Vec3 probe = footing->at;
        if (!before.under(probe)) {
            probe += at_height(heading(yaw) * OFF_THE_WALL, 0);
        }
        const std::optional<float> was = before.under(probe);
        const std::optional<float> is = now.under(probe);
        if (was && is && *was != *is) {
            shift(level, thing, {0, *is - *was, 0});
        }
    }
}

} // namespace blobber::editor
