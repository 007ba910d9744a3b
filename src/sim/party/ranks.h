// The front and the back rank: who can reach a foe, and whom a foe reaches.
#pragma once

#include "sim/command.h"
#include "sim/scene.h"

namespace blobber {

/// Whether their blows can land: never when frightened, and from the back rank only with a long
/// weapon or when nobody in front is conscious.
[[nodiscard]] bool reaches_foes(const Content& content, const Party& party, Slot slot);
/// Why they cannot.
[[nodiscard]] Refusal out_of_reach(const Member& member);

/// The conscious member whom a blow or shot from that place finds: mostly one of the rank that
/// faces it.
[[nodiscard]] ActorId pick_victim(Scene& scene, Vec3 from);

[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&,
                                             const command::ChangeRank&);
void carry_out(Scene& scene, const command::ChangeRank& change);

} // namespace blobber
