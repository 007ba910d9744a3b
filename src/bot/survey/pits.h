// Finds ground that a party can get down to and never leave.
#pragma once

#include "bot/survey/reach.h"

namespace blobber::survey {

/// A spot in each such place, for a party that has opened what `reach` has but knows no travel
/// magic. To leave is to get back to where it came in, or to a waystone, a way out or an ending.
[[nodiscard]] std::vector<Vec3> pits_in(const Level& level, const Reach& reach);

} // namespace blobber::survey
