// What the level is made of where something meets it.
#pragma once

#include "content/level.h"

namespace blobber {

/// Of the floor, wall, ceiling or liquid that `point` touches. None in the air, or on a prop.
[[nodiscard]] MaterialId material_touching(const Level& level, Vec3 point);

} // namespace blobber
