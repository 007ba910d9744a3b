// What a stamp brings beside its cells.
#include "base/field_writer.h"
#include "generate/level_walk.h"
#include "generate/stamping.h"
#include "generate/values.h"

#include <fmt/core.h>

#include <algorithm>

namespace blobber::generate {
namespace {

std::string prefixed(const Placement& placement, const std::string& name) {
    return placement.name + "-" + name;
}

/// A name that the template only mentions belongs to the level, and stays as it is.
bool is_own_name(const Level& room, const std::string& name, NameKind kind) {
    if (kind == NameKind::Fixture) {
        return room.fixtures.contains(name);
    }
    return kind == NameKind::Band || std::ranges::any_of(room.monsters, [&](const auto& entry) {
               return entry.second.group == name;
           });
}

void move_place(const Placement& placement, Value& place) {
    const float side = placement.room->level.cell_size;
    const Vec2 point = placement.point_of(plan_point_in(place) / side) * side;
    auto& numbers = std::get<Value::List>(place.data);
    numbers.front() = number_value(point.x);
    numbers.back() = number_value(point.y);
    if (numbers.size() == 3) {
        numbers[1] = number_value(number_in(numbers[1]) + placement.floor);
    }
}

Value placed_vaults(const Placement& placement) {
    Level level{.vaults = placement.room->level.vaults};
    for (Vault& vault : level.vaults) {
        vault = placement.vault_of(vault);
    }
    return write_fields(level)["vaults"];
}

} // namespace

Result<> stamp_things(Value& level, const Placement& placement, Position position) {
    const Level& room = placement.room->level;
    Value things = placement.room->things;
    edit_level(things,
               {.place = [&](Value& place, PlaceKind /*kind*/) { move_place(placement, place); },
                .yaw = [&](float yaw) { return placement.yaw_of(yaw); },
                .name =
                    [&](std::string& name, NameKind kind) {
                        name = is_own_name(room, name, kind) ? prefixed(placement, name) : name;
                    }});
    things["vaults"] = placed_vaults(placement);
    set_positions(things, position);
    for (const Entry& field : *things.as<Value::Object>()) {
        if (const auto* items = field.value.as<Value::List>()) {
            for (const Value& item : *items) {
                level[field.key].append(item);
            }
        } else if (const auto* entries = field.value.as<Value::Object>()) {
            for (const Entry& entry : *entries) {
                const std::string name = prefixed(placement, entry.key);
                if (level[field.key].find(name) != nullptr) {
                    return failure(
                        fmt::format("there is already a \"{}\" among the {}", name, field.key));
                }
                level[field.key][name] = entry.value;
            }
        }
    }
    return {};
}

} // namespace blobber::generate
