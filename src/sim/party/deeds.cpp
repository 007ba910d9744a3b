#include "sim/party/deeds.h"

#include "sim/actor/order.h"
#include "sim/combat/strikes.h"
#include "sim/monster/senses.h"
#include "sim/party/ranks.h"
#include "sim/party/readiness.h"
#include "sim/party/targeting.h"

namespace blobber {
namespace {

Instigator source_of(const World& world, Slot slot, const Prepared& deed) {
    return {.actor = ActorId::of(slot), .position = world.party.eye(), .force = deed.force};
}

void cleave(Scene& scene, const Prepared& deed, Instigator source, ActorId first) {
    const ActorId second =
        nearest_foe(scene, source.actor, source.position, deed.strike.reach, std::array{first});
    if (second != ActorId{}) {
        source.force.power *= static_cast<float>(deed.cleave) / 100;
        land(scene, deed.strike, source, second);
    }
}

void strike_with(Scene& scene, Slot slot, GearPlace hand, const Prepared& deed) {
    const World& world = scene.world;
    const Member& member = world.party.members[slot];
    const std::string& id = weapon_in(scene.content, member, hand)->text;
    if (hand == GearPlace::Bow || reaches_foes(scene.content, world.party, slot)) {
        perform(scene, slot, deed, id);
        return;
    }
    announce(scene, deed.strike, source_of(world, slot, deed), {}, id);
    deliver(scene, deed.strike, source_of(world, slot, deed), {}, {});
    if (hand == GearPlace::MainHand &&
        target_of(world, scene.content, deed.strike, world.party.aim) != nullptr) {
        scene.emit({.kind = EventKind::Refused,
                    .position = world.party.eye(),
                    .text = out_of_reach(member).why});
    }
}

} // namespace

void perform(Scene& scene, Slot slot, const Prepared& deed, const std::string& id, Slot ally) {
    const World& world = scene.world;
    const Strike& strike = deed.strike;
    const Instigator source = source_of(world, slot, deed);
    const Monster* foe = target_of(world, scene.content, strike, world.party.aim);
    ActorId target = foe != nullptr ? ActorId::of(foe->id) : ActorId{};
    if (strike.delivery == Delivery::Ally || strike.delivery == Delivery::Self) {
        target = ActorId::of(strike.delivery == Delivery::Ally ? ally : slot);
    }
    if (!friendly(strike.delivery)) {
        make_noise(scene.world, scene.content.rules.fight_noise);
    }
    const bool aimed = strike.delivery == Delivery::Shot || strike.delivery == Delivery::Ray;
    const Vec3 direction =
        shot_direction(world, scene.content, world.party.aim, aimed ? foe : nullptr);
    announce(scene, strike, source, target, id);
    deliver(scene, strike, source, target, direction);
    if (deed.cleave > 0 && foe != nullptr) {
        cleave(scene, deed, source, target);
    }
}

std::optional<Refusal> refusal(const World& world, const Content& /*content*/,
                               const command::Attack& attack) {
    return not_ready(world, attack.member);
}

void carry_out(Scene& scene, const command::Attack& attack) {
    World& world = scene.world;
    Member& member = world.party.members[attack.member];
    const GearPlace hand = hand_for(world, scene.content, attack.member, world.party.aim);
    const Prepared deed = prepare_attack(scene.content, member, hand);
    member.actor.recovery.charge(deed.recovery);
    if (hand == GearPlace::MainHand &&
        weapon_in(scene.content, member, GearPlace::OffHand) != nullptr) {
        member.second_hit = world.now + scene.content.rules.second_hit_delay;
    }
    strike_with(scene, attack.member, hand, deed);
}

void follow_up(Scene& scene, Slot slot) {
    Member& member = scene.world.party.members[slot];
    if (!member.second_hit || scene.world.now < *member.second_hit) {
        return;
    }
    member.second_hit.reset();
    if (member.actor.up() && weapon_in(scene.content, member, GearPlace::OffHand) != nullptr) {
        strike_with(scene, slot, GearPlace::OffHand,
                    prepare_attack(scene.content, member, GearPlace::OffHand));
    }
}

void riposte(Scene& scene, Slot slot, ActorId foe) {
    const World& world = scene.world;
    const Member& member = world.party.members[slot];
    const Prepared deed = prepare_attack(scene.content, member, GearPlace::MainHand);
    const Instigator source = source_of(world, slot, deed);
    const Monster* monster = world.creature(foe);
    if (monster != nullptr && reaches_foes(scene.content, world.party, slot) &&
        can_strike(scene.space, source.position, deed.strike.reach, monster->body)) {
        announce(scene, deed.strike, source, foe,
                 weapon_in(scene.content, member, GearPlace::MainHand)->text);
        land(scene, deed.strike, source, foe);
    }
}

std::optional<Refusal> refusal(const World& world, const Content& /*content*/,
                               const command::Wait& wait) {
    return not_ready(world, wait.member);
}

void carry_out(Scene& scene, const command::Wait& wait) {
    Actor& actor = scene.world.party.members[wait.member].actor;
    actor.recovery.end_in(wait_length(scene.world, scene.content, wait.member), actor.speed);
    scene.emit({.kind = EventKind::Wait,
                .actor = ActorId::of(wait.member),
                .position = scene.world.party.eye()});
}

} // namespace blobber
