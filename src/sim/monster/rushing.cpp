#include "sim/monster/rushing.h"

#include "sim/actor/sheet.h"
#include "sim/combat/effects.h"
#include "sim/combat/strikes.h"
#include "sim/monster/assault.h"
#include "sim/monster/danger.h"
#include "sim/monster/senses.h"
#include "sim/monster/stepping.h"

namespace blobber {
namespace {

void crash(const Agent& agent, const Spell& spell) {
    Monster& self = agent.self;
    agent.scene.emit({.kind = EventKind::Crash,
                      .actor = ActorId::of(self.id),
                      .position = self.body.middle() + at_height(self.facing * self.body.radius, 0),
                      .id = self.rush->spell.text,
                      .sound = agent.scene.content.rules.crash_sound});
    self.rush.reset();
    befall(agent.scene, self, spell.on_break);
}

/// The blow falls on whoever is in reach, or on the air.
void end_rush(const Agent& agent, const Spell& spell) {
    Scene& scene = agent.scene;
    Monster& self = agent.self;
    Prepared deed = prepare_spell(scene.content, spell, traits_of(scene.content, self));
    deed.strike.reach = rush_reach(self, spell);
    self.rush.reset();
    scene.sound(agent.type.sounds.attack, eye_of(self));
    deliver(scene, deed.strike, source_of(self, deed), victim_of(scene, self, deed.strike), {});
    befall(scene, self, spell.on_release);
}

} // namespace

void rush_on(const Agent& agent) {
    Monster& self = agent.self;
    Rush& rush = *self.rush;
    const Spell& spell = agent.scene.content.spells.at(rush.spell);
    const float left = rush.length - rush.run;
    if (left <= 0 ||
        can_strike(agent.scene.space, eye_of(self), rush_reach(self, spell), agent.party())) {
        end_rush(agent, spell);
        return;
    }
    const float length = step_length(self, spell.rush->speed);
    const Step step = dash(agent, rush.direction * length);
    if (step == Step::Taken) {
        rush.run = std::min(rush.run + length, rush.length);
    } else if (step == Step::MetAWall) {
        crash(agent, spell);
    } else {
        end_rush(agent, spell);
    }
}

} // namespace blobber
