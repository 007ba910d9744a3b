// Stands a creature on a floor that is not level.
#pragma once

#include "render/art/model.h"

namespace blobber::render {

/// Turns about the origin, to lie on a floor that rises by `slope` along x and z.
[[nodiscard]] glm::mat4 tilted_to(Vec2 slope);

/// Keeps the body upright, lowers it to its downhill foot, and bends the other leg. `feet` is the
/// point of the slope that `place` stands it on. A model needs `thigh`, `shin` and `foot` nodes.
[[nodiscard]] Posed planted(const Model& model, Pose pose, glm::mat4 place, Vec3 feet, Vec2 slope);

} // namespace blobber::render
