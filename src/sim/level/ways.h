// Where the party can walk to, and keeping it from being shut out of where it has been.
#pragma once

#include "sim/scene.h"
#include "sim/space/distance_field.h"

namespace blobber {

/// In centimetres: the bound of a field that is to cover a level.
inline constexpr int WHOLE_LEVEL = 100'000'000;

/// Whether a door of the present level stands open, or the party could open it.
[[nodiscard]] bool opens_to_party(const World& world, const Content& content,
                                  const FixtureId& door);

/// For the party in the present level: it opens what doors it can, and neither falls nor swims.
[[nodiscard]] DistanceField::Toll walking_toll(const World& world, const Content& content);

/// The spans of the present level that the party could walk to from `origin` and back again, with
/// no jump, fall or lift.
[[nodiscard]] DistanceField ways_from(const World& world, const Content& content, Vec3 origin);

/// Those of them where it could stay, clear of traps and lifts. The nearest to `origin` are first.
[[nodiscard]] std::vector<int> safe_ground(const World& world, const Content& content, Vec3 origin);

/// Of the safe ground that `origin` leads to, the place nearest to the party; or else `origin`.
[[nodiscard]] Vec3 safe_ground_near_party(const World& world, const Content& content, Vec3 origin);

/// If no way leads from `origin` to the party, the doors that have shut behind it open again.
/// Either way, the lifts go to where they can be boarded.
void reopen_ways(Scene& scene, Vec3 origin);

} // namespace blobber
