// The model of a thrown stone, for a shot that names none.
#pragma once

#include "render/art/model.h"

namespace blobber::render {

/// About 1 in radius, round its origin. `layer` is that of the grime texture.
[[nodiscard]] Model rock_model(float layer);

} // namespace blobber::render
