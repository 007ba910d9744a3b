#include "sim/combat/effects.h"

#include "base/overloaded.h"
#include "sim/actor/afflictions.h"
#include "sim/actor/order.h"
#include "sim/combat/harm.h"
#include "sim/level/fixture_motion.h"
#include "sim/party/pack.h"

#include <algorithm>

namespace blobber {
namespace {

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
    [[nodiscard]] int harm(const Roll& amount, ActorId victim) const {
        const Rules& rules = scene.content.rules;
        const std::array<std::int64_t, 3> percents{rules.easy_harm, 100, rules.hard_harm};
        const Difficulty difficulty =
            victim.is_member() ? scene.world.difficulty : Difficulty::Normal;
        const int rolled = scene.world.dice.weapons.roll(amount);
        return static_cast<int>((rolled * percents.at(static_cast<std::size_t>(difficulty)) + 50) /
                                100);
    }
    [[nodiscard]] int roll(const Roll& amount) const {
        return scene.world.dice.remedies.roll(amount);
    }

    void operator()(const effect::Damage& effect) const {
        for_each_target(
            [&](ActorId each) { damage(scene, source, each, harm(effect.amount, each)); });
    }
    void operator()(const effect::Heal& effect) const {
        for_each_target([&](ActorId each) { heal(scene, source, each, roll(effect.amount)); });
    }
    void operator()(const effect::RestoreMana& effect) const {
        for_each_target([&](ActorId each) {
            if (!each.is_member()) {
                return;
            }
            Member& member = scene.world.party.members[each.number];
            const int gained = std::min(roll(effect.amount), member.max_mana - member.mana);
            member.mana += gained;
            if (gained > 0) {
                scene.emit({.kind = EventKind::Mana,
                            .target = each,
                            .position = scene.world.party.eye(),
                            .amount = gained});
            }
        });
    }
    void operator()(const effect::Afflict& effect) const {
        for_each_target([&](ActorId each) {
            if (scene.world.dice.afflictions.percent(effect.chance)) {
                afflict(scene, each, effect.affliction, effect.duration);
            }
        });
    }
    void operator()(const effect::Give& effect) const { gain(scene, effect.item, effect.count); }
    void operator()(const effect::Take& effect) const { use_up(scene.world.party, effect.item); }
    void operator()(const effect::Equip& effect) const { equip(scene, effect.item, effect.hero); }
    void operator()(const effect::Move& effect) const {
        using To = effect::Move::To;
        // A shot in a save may name a fixture that its level no longer has.
        if (const auto state = scene.here.fixtures.find(effect.fixture.text);
            state != scene.here.fixtures.end()) {
            send_fixture(scene, effect.fixture,
                         effect.to == To::Other ? !state->second.open : effect.to == To::Open);
        }
    }
    void operator()(const effect::Summon& effect) const {
        scene.arrivals.insert(scene.arrivals.end(), effect.count,
                              {effect.monster, source.position});
    }
    void operator()(const effect::SetFlag& effect) const {
        std::vector<std::string>& flags = scene.world.flags;
        if (!std::ranges::binary_search(flags, effect.flag)) {
            flags.insert(std::ranges::lower_bound(flags, effect.flag), effect.flag);
        }
    }
    void operator()(const effect::Say& effect) const {
        scene.emit({.kind = EventKind::Say,
                    .position = scene.world.party.eye(),
                    .text = effect.text,
                    .voice = effect.voice,
                    .sound = effect.sound});
    }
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

bool all_hold(const World& world, const Conditions& conditions) {
    const Overloaded holds{
        [&](const condition::Carrying& test) { return world.party.pack.contains(test.item); },
        [&](const condition::Flag& test) {
            return std::ranges::binary_search(world.flags, test.flag) == test.is;
        },
        [&](const condition::Hunted& test) { return hunted(world) == test.is; },
        [&](const condition::Hurt& test) {
            return std::ranges::any_of(world.party.members, [&](const Member& member) {
                return member.actor.health * 100 < member.actor.max_health * test.below;
            });
        }};
    return std::ranges::all_of(conditions,
                               [&](const Condition& each) { return std::visit(holds, each); });
}

} // namespace blobber
