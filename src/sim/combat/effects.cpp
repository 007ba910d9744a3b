#include "sim/combat/effects.h"

#include "base/sorted.h"
#include "sim/actor/afflictions.h"
#include "sim/combat/harm.h"
#include "sim/items/stacks.h"
#include "sim/level/descent.h"
#include "sim/level/fixture_motion.h"
#include "sim/level/fixture_use.h"
#include "sim/monster/servants.h"
#include "sim/monster/spellcraft.h"
#include "sim/party/growth.h"
#include "sim/party/walking.h"
#include "sim/party/wipe.h"
#include "sim/story/talk.h"
#include "sim/time/timers.h"

#include <algorithm>

namespace blobber {
namespace {

void stagger(Scene& scene, ActorId target, const effect::Stagger& effect) {
    World& world = scene.world;
    Actor& actor = *world.find(target);
    if (actor.health <= 0 || (target.is_member() && world.party.unharmable) ||
        !world.dice.afflictions.percent(effect.chance)) {
        return;
    }
    Monster* monster = world.creature(target);
    const bool breaks = monster != nullptr && can_be_broken(scene.content, *monster);
    if (monster == nullptr || world.now >= monster->poised_until) {
        actor.recovery.charge(effect.delay);
        if (monster != nullptr && scene.content.monsters.at(monster->type).boss) {
            monster->poised_until = world.now + scene.content.rules.boss_poise;
        }
    } else if (!breaks) {
        return;
    }
    if (breaks) {
        break_off(scene, *monster);
    } else {
        scene.emit(
            {.kind = EventKind::Staggered, .target = target, .position = place_of(world, target)});
    }
}

/// Applies one effect.
struct Applier {
    Scene& scene;
    const Instigator& source;
    ActorId target;

    template <class Action>
    void for_each_target(Action action) const {
        if (target != ActorId{}) {
            action(target);
            return;
        }
        for (Slot slot = 0; slot < std::ssize(scene.world.party.members); ++slot) {
            action(ActorId::of(slot));
        }
    }
    [[nodiscard]] int remedy(const Roll& amount) const {
        return source.force.scaled(scene.world.dice.remedies.roll(amount));
    }

    void operator()(const effect::Damage& effect) const {
        for_each_target([&](ActorId each) { hurt(scene, source, each, effect); });
    }
    void operator()(const effect::Heal& effect) const {
        for_each_target([&](ActorId each) { heal(scene, source, each, remedy(effect.amount)); });
    }
    void operator()(const effect::RestoreMana& effect) const {
        for_each_target([&](ActorId each) { restore_mana(scene, each, remedy(effect.amount)); });
    }
    void operator()(const effect::Afflict& effect) const {
        for_each_target([&](ActorId each) { inflict(scene, source.actor, each, effect); });
    }
    void operator()(const effect::Cure& effect) const {
        for_each_target([&](ActorId each) { cure(scene, each, effect); });
    }
    void operator()(const effect::Revive& effect) const {
        for_each_target([&](ActorId each) { revive(scene, source, each, effect.health); });
    }
    void operator()(const effect::Stagger& effect) const {
        for_each_target([&](ActorId each) { stagger(scene, each, effect); });
    }
    void operator()(const effect::Push& effect) const {
        Monster* monster = target.is_monster() ? scene.world.creature(target) : nullptr;
        if (monster != nullptr && !scene.content.monsters.at(monster->type).boss) {
            monster->shove =
                direction_of(flat(monster->body.position - source.position)) * effect.distance;
        }
    }
    void operator()(const effect::GiveExperience& effect) const {
        earn(scene, effect.amount,
             target.is_member() ? std::optional{target.number} : std::nullopt);
    }
    void operator()(const effect::Give& effect) const {
        const bool unique = scene.content.items.at(effect.item).artefact;
        if (!unique || !std::ranges::binary_search(scene.world.artefacts, effect.item)) {
            gain(scene, effect.item, unique ? 1 : effect.count);
        }
    }
    void operator()(const effect::Take& effect) const {
        use_up(scene.world.party.pack, effect.item, effect.count);
    }
    void operator()(const effect::Leap& effect) const { leap(scene, effect.height); }
    void operator()(const effect::Shrine& /*effect*/) const { keep_shrine(scene); }
    void operator()(const effect::Recall& /*effect*/) const { scene.recalled = true; }
    void operator()(const effect::Conjure& effect) const { conjure(scene, source, effect); }
    void operator()(const effect::Move& effect) const {
        using To = effect::Move::To;
        // A shot in a save may name a fixture that its level no longer has.
        if (const auto state = scene.here.fixtures.find(effect.fixture.text);
            state != scene.here.fixtures.end()) {
            send_fixture(scene, effect.fixture,
                         effect.to == To::Other ? !state->second.open : effect.to == To::Open);
            if (effect.lasts) {
                state->second.reverts_at = scene.world.now + *effect.lasts;
            }
        }
    }
    void operator()(const effect::Summon& effect) const {
        Arrival arrival{effect.monster, source.position};
        if (source.actor.is_monster()) {
            arrival.summoner = MonsterId{source.actor.number};
        }
        scene.arrivals.insert(scene.arrivals.end(), effect.count, arrival);
    }
    void operator()(const effect::SetFlag& effect) const {
        add_sorted(scene.world.flags, effect.flag);
    }
    void operator()(const effect::ClearFlag& effect) const {
        std::erase(scene.world.flags, effect.flag);
    }
    void operator()(const effect::Refill& effect) const { refill(scene, effect.fixture); }
    void operator()(const effect::Muster& effect) const { scene.calls.push_back({effect.group}); }
    void operator()(const effect::Dismiss& effect) const {
        scene.calls.push_back({effect.group, false});
    }
    void operator()(const effect::Schedule& effect) const {
        schedule(scene.world, scene.content, effect.event);
    }
    void operator()(const effect::Cancel& effect) const { cancel(scene.world, effect.event); }
    void operator()(const effect::Say& effect) const {
        scene.emit({.kind = EventKind::Say,
                    .actor = effect.voice == Voice::Remark ? speaker_of(scene.world.party, effect)
                                                           : ActorId{},
                    .position = scene.world.party.eye(),
                    .text = effect.text,
                    .voice = effect.voice,
                    .sound = effect.sound});
    }
    void operator()(const effect::Travel& effect) const { scene.journey = effect.to; }
    void operator()(const effect::Descend& /*effect*/) const { ask_for_next_floor(scene); }
    void operator()(const effect::WaitFor& effect) const { scene.wait_for = effect.hour; }
    void operator()(const effect::Checkpoint& /*effect*/) const {
        scene.emit({.kind = EventKind::Checkpoint, .position = scene.world.party.eye()});
    }
    void operator()(const effect::Win& effect) const {
        scene.world.outcome = Outcome::Victory;
        scene.emit(
            {.kind = EventKind::Victory, .position = scene.world.party.eye(), .text = effect.text});
    }
};

} // namespace

void apply_effects(Scene& scene, const Effects& effects, const Instigator& source, ActorId target) {
    for (const Effect& effect : effects) {
        std::visit(Applier{scene, source, target}, effect);
    }
}

void befall(Scene& scene, const Monster& monster, const Effects& effects) {
    const ActorId id = ActorId::of(monster.id);
    apply_effects(scene, effects, {.actor = id, .position = monster.body.middle()}, id);
}

} // namespace blobber
