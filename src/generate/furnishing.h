// Sets a level's things on its finished ground, and scatters props round them.
#pragma once

#include "base/value.h"
#include "content/content.h"
#include "generate/land.h"

namespace blobber::generate {

/// Gives each place of two numbers the height of the lowest floor there, or of a bridge over it.
void set_on_ground(Value& level, const Level& shape);

/// Appends the sketch's scatters to the level's props, clear of all that it has already.
void add_scatters(Value& level, const Land& land, const Sketch& sketch, const Content& content);

} // namespace blobber::generate
