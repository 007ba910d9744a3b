// A point of contact may lie a hair inside the rock or outside it, so both sides are felt.
#include "audio/scenery.h"

#include "sim/level/ground.h"

namespace blobber {
namespace {

/// In metres.
constexpr float TOUCHING = 0.02F;

/// Unlike `span_at`, it allows nothing under the floor: the face of a low step is a wall.
const Span* span_around(const Layout& layout, Vec3 point) {
    const Span* span = layout.span_at(point);
    return span != nullptr && point.y > layout.floor_at(*span, flat(point)) - TOUCHING ? span
                                                                                       : nullptr;
}

} // namespace

MaterialId material_touching(const Level& level, Vec3 point) {
    const Layout& layout = level.layout;
    const Span* open = nullptr;
    bool walled = false;
    for (const Vec3 side : {Vec3{1, 0, 1}, Vec3{1, 0, -1}, Vec3{-1, 0, 1}, Vec3{-1, 0, -1}}) {
        const Vec3 beside = point + side * TOUCHING;
        const Span* span = span_around(layout, beside);
        span = span != nullptr ? span : span_around(layout, raised(beside, -TOUCHING));
        walled = walled || span == nullptr;
        open = span != nullptr ? span : open;
    }
    if (open == nullptr) {
        return {};
    }
    const Tile& tile = level.tile_of(*open);
    const bool grounded = point.y < layout.floor_at(*open, flat(point)) + TOUCHING;
    if ((grounded || walled) && surface_at(level, layout.middle(*open)) > point.y) {
        return tile.liquid;
    }
    if (grounded) {
        return tile.floor_material;
    }
    if (point.y > open->ceiling - TOUCHING) {
        return tile.ceiling_material;
    }
    return walled ? tile.wall_material : MaterialId{};
}

} // namespace blobber
