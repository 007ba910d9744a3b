#include "editor/plan/sketch.h"

#include "editor/level/placing.h"
#include "generate/values.h"

#include <glm/exponential.hpp>

namespace blobber::editor {
namespace {

using generate::number_in;
using Look = Marker::Look;
namespace tint = ui::tint;

constexpr Vec2 FACE_SIZE{1.2F};
constexpr Vec2 SMALL_SIZE{0.5F};
/// The lowest floor is drawn this bright, and the highest in full.
constexpr float DEEPEST_SHADE = 0.62F;

/// The hue of a linear colour, at its brightest.
ui::Tint hue_of(Colour colour) {
    const Colour seen = glm::sqrt(colour / std::max({colour.r, colour.g, colour.b, 1e-3F}));
    return {seen.r, seen.g, seen.b};
}

void dress_prop(Marker& marker, const Value& thing, bool used, const Catalogue& catalogue) {
    const Value* known = catalogue.find({"props", marker.type});
    const Value& type = known != nullptr ? *known : member({}, "");
    const std::string_view drawer = drawer_of(type);
    marker.size = type.find("size") != nullptr ? flat(point_of(member(type, "size"))) : SMALL_SIZE;
    marker.look = used ? Look::Fixture : Look::Block;
    marker.tint = used ? tint::GOLD : tint::MUTED;
    if (drawer == "Doors") {
        marker.look = Look::Door;
        marker.tint = thing.find("needs") != nullptr ? tint::HARM : tint::FLAME;
    } else if (drawer == "Lamps") {
        marker.look = Look::Lamp;
        marker.tint = hue_of(point_of(member(member(type, "light"), "colour")));
    } else if (thing.find("person") != nullptr) {
        marker.look = Look::Face;
        marker.size = FACE_SIZE;
        marker.picture = catalogue.option("people", text_at(thing, "person")).picture;
    } else if (thing.find("holds") != nullptr || thing.find("loot") != nullptr) {
        marker.picture = catalogue.option("icons", "gold").picture;
    }
}

} // namespace

Swatch swatch_of(const Value& tile, const Catalogue& catalogue) {
    static const std::map<std::string_view, std::array<std::string_view, 2>> slopes{
        {"", {"↑", "↓"}},
        {"north", {"↑", "↓"}},
        {"east", {"→", "←"}},
        {"south", {"↓", "↑"}},
        {"west", {"←", "→"}}};
    const std::string& liquid = text_at(tile, "liquid");
    const std::string& material = liquid.empty() ? text_at(tile, "floor_material") : liquid;
    Swatch swatch{.picture = catalogue.option("materials", material).picture,
                  .floor = number_in(member(tile, "floor"))};
    if (const Value* colour = catalogue.find({"materials", material, {"tint"}})) {
        swatch.tint = hue_of(point_of(*colour));
    }
    if (const Value* ceiling = tile.find("ceiling")) {
        swatch.ceiling = number_in(*ceiling);
    }
    const float rise = number_in(member(tile, "rise"));
    if (const auto slope = slopes.find(text_at(tile, "toward"));
        rise != 0 && slope != slopes.end()) {
        swatch.slope = slope->second.at(rise > 0 ? 0 : 1);
    }
    return swatch;
}

Marker marker_of(const std::string& section, const Value& thing, Footing footing,
                 const Catalogue& catalogue) {
    Marker marker{.look = Look::Spot,
                  .footing = footing,
                  .yaw = number_in(member(thing, "yaw")),
                  .size = SMALL_SIZE,
                  .tint = section == "start" ? tint::HEALING : tint::MAGIC,
                  .type = text_at(thing, "type")};
    if (section == "props" || section == "fixtures") {
        dress_prop(marker, thing, section == "fixtures", catalogue);
    } else if (section == "monsters") {
        marker.look = Look::Face;
        marker.size = FACE_SIZE;
        marker.tint = tint::BLOOD;
        marker.picture = catalogue.option(section, marker.type).picture;
        for (const Value& place : items_of(member(thing, "patrol"))) {
            marker.route.push_back(flat(point_of(place)));
        }
    } else if (section == "traps") {
        marker.look = Look::Trap;
        marker.size = FACE_SIZE;
        marker.tint = tint::HARM;
        if (const Value* muzzle = thing.find("muzzle")) {
            marker.route.push_back(flat(point_of(*muzzle)));
        }
    } else if (section == "lights") {
        marker.look = Look::Lamp;
        marker.tint = hue_of(point_of(member(thing, "colour")));
    } else if (footing.extent) {
        marker.look = Look::Zone;
        marker.tint = section == "vaults" ? tint::MUTED : tint::MAGIC;
    } else {
        marker.size = FACE_SIZE * 0.8F;
    }
    return marker;
}

Sketch sketch_of(const Value& level, const std::string& id, const Catalogue& catalogue) {
    Sketch sketch{
        .size = size_of(level), .side = cell_size_of(level), .wires = wires_in(level, id)};
    float lowest = SKY;
    float highest = -SKY;
    for (const Entry& entry : entries_of(member(level, "legend"))) {
        if (entry.key.size() == 1) {
            const Swatch& swatch = sketch.swatches.at(static_cast<unsigned char>(entry.key[0])) =
                swatch_of(entry.value, catalogue);
            lowest = std::min(lowest, swatch.floor);
            highest = std::max(highest, swatch.floor);
        }
    }
    for (Swatch& swatch : sketch.swatches) {
        const float depth =
            std::max((highest - swatch.floor) / std::max(highest - lowest, 3.0F), 0.0F);
        swatch.tint = swatch.tint.shaded(std::lerp(1.0F, DEEPEST_SHADE, std::min(depth, 1.0F)));
    }
    for (const Path& thing : things_in(level)) {
        if (const std::optional<Footing> footing = footing_of(level, thing)) {
            Marker& marker = sketch.markers.emplace_back(
                marker_of(thing.front(), *reach(level, thing), *footing, catalogue));
            const bool numbered = level_schema(thing.front(), false).kind == Schema::Kind::List;
            marker.thing = thing;
            marker.name = numbered ? "" : thing.back();
        }
    }
    return sketch;
}

} // namespace blobber::editor
