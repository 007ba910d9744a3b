#include "generate/furnishing.h"

#include "generate/level_walk.h"
#include "generate/scatter.h"
#include "generate/values.h"

namespace blobber::generate {
namespace {

/// A thing on a wall may stand this far into the rock.
constexpr float WALL_REACH = 0.1F;

float ground_at(const Level& shape, Vec2 point) {
    const Layout& layout = shape.layout;
    std::span<const Span> spans = layout.spans_in(layout.cell_at(point));
    for (const Cell side : CELL_SIDES) {
        if (spans.empty()) {
            spans = layout.spans_in(layout.cell_at(point + Vec2{side} * WALL_REACH));
        }
    }
    if (spans.empty()) {
        return 0;
    }
    const bool bridged = spans.size() > 1 && !shape.tile_of(spans.front()).liquid.empty();
    return layout.floor_at(spans[bridged ? 1 : 0], point);
}

std::vector<Area> taken_areas(Value& level, const Content& content) {
    std::vector<Area> taken;
    edit_level(level, {.place = [&](const Value& place, PlaceKind kind) {
                   if (kind == PlaceKind::Point) {
                       taken.push_back({{plan_point_in(place)}});
                   }
               }});
    const auto take_room_of = [&](const Value& prop) {
        const PropType& type = content.props.at({*prop.find("type")->as<std::string>()});
        taken.push_back({{plan_point_in(*prop.find("at"))}, glm::length(flat(type.size)) / 2});
    };
    if (const Value* props = level.find("props")) {
        std::ranges::for_each(*props->as<Value::List>(), take_room_of);
    }
    if (const Value* fixtures = level.find("fixtures")) {
        std::ranges::for_each(*fixtures->as<Value::Object>(), take_room_of, &Entry::value);
    }
    return taken;
}

} // namespace

void set_on_ground(Value& level, const Level& shape) {
    supply_heights(level, [&](Vec2 point) { return ground_at(shape, point); });
}

void add_scatters(Value& level, const Land& land, const Sketch& sketch, const Content& content) {
    for (const Prop& prop : scatter_props(land, sketch, content, taken_areas(level, content))) {
        Value& written = level["props"].append({});
        written["type"] = {prop.type.text};
        written["at"] = numbers_value({prop.at.x, prop.at.y, prop.at.z});
        written["yaw"] = number_value(prop.yaw);
    }
}

} // namespace blobber::generate
