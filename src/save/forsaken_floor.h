// Lets a save do without its floor of a descent, when the mod that it was built from is gone.
#pragma once

#include "base/value.h"

namespace blobber {

/// Takes the floor out of a save of today's format, with its state and its keys. A shrine or
/// remains on it come to where the party stands. False if it has none, or the party is on it.
[[nodiscard]] bool forsake_floor(Value& save);

} // namespace blobber
