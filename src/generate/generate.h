// From a sketch to an ordinary level file.
#pragma once

#include "generate/generated.h"
#include "generate/sketch_file.h"

namespace blobber::generate {

/// A level that passes every check of the loader, or faults that point into the sketch.
[[nodiscard]] tl::expected<Generated, Faults> generate_level(const SketchFile& file,
                                                             const Content& content);

} // namespace blobber::generate
