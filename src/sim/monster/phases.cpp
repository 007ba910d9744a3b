#include "sim/monster/phases.h"

#include "sim/combat/effects.h"
#include "sim/monster/senses.h"
#include "sim/monster/spellcraft.h"

namespace blobber {

void advance_phase(const Agent& agent) {
    Scene& scene = agent.scene;
    Monster& self = agent.self;
    const auto index = static_cast<std::size_t>(self.phase);
    // What it has begun it finishes first, so that no warning proves false.
    if (index >= agent.type.phases.size() || self.committed() || self.actor.health <= 0) {
        return;
    }
    const Phase& phase = agent.type.phases[index];
    if (std::int64_t{self.actor.health} * 100 > std::int64_t{self.actor.max_health} * phase.at) {
        return;
    }
    ++self.phase;
    self.next_spell = 0;
    scene.emit({.kind = EventKind::Phase,
                .actor = ActorId::of(self.id),
                .position = eye_of(self),
                .amount = self.phase,
                .text = phase.text,
                .sound = scene.content.rules.phase_sound});
    befall(scene, self, phase.effects);
    if (const PlacedMonster* placed = placement_of(scene, self);
        placed != nullptr && index < placed->on_phase.size()) {
        apply_effects(scene, placed->on_phase[index],
                      {.cause = agent.type.name, .position = self.body.position});
    }
}

} // namespace blobber
