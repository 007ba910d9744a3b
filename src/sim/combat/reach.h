// Whether a strike gets from a place to a body, and who the foes of its source are.
#pragma once

#include "sim/scene.h"

namespace blobber {

/// Whether a body's skin is within `reach` of a point, with some give in height.
[[nodiscard]] bool in_reach(Vec3 origin, float reach, const Body& body);
/// In reach, and with a clear line to its middle or its head.
[[nodiscard]] bool can_strike(const Space& space, Vec3 origin, float reach, const Body& body);

/// Whether any of a body is inside an arc, `degrees` wide, about a direction.
[[nodiscard]] bool in_arc(Vec3 origin, Vec3 direction, float degrees, const Body& body);

struct Foe {
    ActorId id;
    /// The members share one.
    const Body* body{};
};

/// Those with health left whom the source could strike from a place. Everybody is a trap's foe.
[[nodiscard]] std::vector<Foe> foes_in_reach(const Scene& scene, ActorId source, Vec3 origin,
                                             float reach);

/// The nearest of them who is not `spared`.
[[nodiscard]] ActorId nearest_foe(const Scene& scene, ActorId source, Vec3 origin, float reach,
                                  std::span<const ActorId> spared = {});

} // namespace blobber
