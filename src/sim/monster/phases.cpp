#include "sim/monster/phases.h"

#include "base/overloaded.h"
#include "sim/combat/effects.h"
#include "sim/level/fixture_motion.h"
#include "sim/monster/groups.h"
#include "sim/monster/senses.h"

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
        const std::size_t earlier = scene.calls.size();
        apply_effects(scene, placed->on_phase[index],
                      {.cause = agent.type.name, .position = self.body.position});
        for (GroupCall& call : std::span{scene.calls}.subspan(earlier)) {
            call.alarmed = true;
        }
    }
}

void undo_phases(Scene& scene) {
    const Overloaded undo{[&](const effect::Move& move) {
                              send_fixture(scene, move.fixture,
                                           scene.level.fixtures.at(move.fixture.text).starts_open);
                          },
                          [&](const effect::Muster& muster) {
                              scene.calls.push_back({muster.group, false});
                          },
                          [](const auto&) {}};
    for (const Monster& monster : scene.here.monsters) {
        const PlacedMonster* placed = placement_of(scene, monster);
        const int begun =
            placed != nullptr
                ? std::min<int>(monster.phase, static_cast<int>(placed->on_phase.size()))
                : 0;
        for (int phase = 0; phase < begun; ++phase) {
            for (const Effect& each : placed->on_phase[phase]) {
                std::visit(undo, each);
            }
        }
    }
    answer_calls(scene, scene.world.level, Witnessed::No);
}

} // namespace blobber
