// Finds the keys that an object gives twice.
#pragma once

#include "base/value.h"

namespace blobber {

/// Adds a fault, with no file, for each key after the first of its name, at any depth.
void find_repeated_keys(const Value& value, Faults& faults);

} // namespace blobber
