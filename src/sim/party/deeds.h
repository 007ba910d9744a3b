// What a ready member can do with a weapon, and letting their turn pass.
#pragma once

#include "sim/combat/prepared.h"
#include "sim/command.h"
#include "sim/scene.h"

namespace blobber {

/// A ready member's attack is never refused, so that a held key always spends the turn.
[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Attack&);
[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Wait&);

void carry_out(Scene& scene, const command::Attack& attack);
void carry_out(Scene& scene, const command::Wait& wait);

/// Aims and delivers a member's strike, and charges nothing. `id` is its weapon or spell, and
/// `ally` the target of one that is meant for an ally.
void perform(Scene& scene, Slot slot, const Prepared& deed, const std::string& id, Slot ally = 0);

/// Strikes with the member's off hand, if that has fallen due.
void follow_up(Scene& scene, Slot slot);

/// A free blow at a foe, if the member can reach it.
void riposte(Scene& scene, Slot slot, ActorId foe);

} // namespace blobber
