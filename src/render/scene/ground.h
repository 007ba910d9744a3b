// The floors and walls as they are drawn, for what stands on them and what marks them.
#pragma once

#include "content/content.h"
#include "sim/space/body.h"

namespace blobber::render {

struct Foothold {
    /// From where the rules have a body, on the highest floor under any of it, to what is drawn
    /// under its middle.
    float lift{};
    /// The metres that the floor rises for each one along x and along z.
    Vec2 slope{};
};

/// Nothing for a body that is off the floor, or that no slope bears.
[[nodiscard]] Foothold foothold_at(const Level& level, const Body& body);

/// A point of a floor or a wall.
struct Landing {
    Vec3 at{};
    /// Along an axis, out of the rock.
    Vec3 outward{};
};

/// The first one within `reach` of a point, along `way`, which is an axis and not up.
[[nodiscard]] std::optional<Landing> landing_from(const Layout& layout, Vec3 point, Vec3 way,
                                                  float reach);

/// Four corners, in order round it.
using Scrap = std::array<Vec3, 4>;

/// The parts of a square about a Landing that lie on its own floor or wall. Nothing lies past a
/// ledge or a corner, or on stairs, a liquid or a rough wall.
[[nodiscard]] std::vector<Scrap> scraps_round(const Landing& landing, float radius,
                                              const Level& level, const Content& content);

} // namespace blobber::render
