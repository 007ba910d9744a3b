#include "sim/items/gear.h"

#include "sim/actor/sheet.h"
#include "sim/items/stacks.h"
#include "sim/party/growth.h"
#include "sim/party/readiness.h"

#include <algorithm>

namespace blobber {
namespace {

/// By GearPlace. The off hand also takes some weapons.
constexpr std::array<ItemKind, GEAR_PLACES.size()> KIND_FOR_PLACE{
    ItemKind::Weapon, ItemKind::Shield, ItemKind::Bow,   ItemKind::Helm,
    ItemKind::Armour, ItemKind::Gloves, ItemKind::Boots, ItemKind::Cloak,
    ItemKind::Amulet, ItemKind::Ring,   ItemKind::Ring};

bool is_place(GearPlace place) {
    return static_cast<std::size_t>(place) < GEAR_PLACES.size();
}

bool suits(const Item& item, GearPlace place) {
    return is_place(place) && KIND_FOR_PLACE.at(static_cast<std::size_t>(place)) == item.kind;
}

std::optional<Refusal> unfit_for_off_hand(const Member& member, const Item& weapon) {
    if (weapon.grip == Grip::Both) {
        return Refusal{"It takes both hands."};
    }
    if (member.stats.two_weapons < 1) {
        return Refusal{member.name + " cannot fight with two weapons."};
    }
    if (member.stats.two_weapons < 2 && weapon.grip != Grip::Light) {
        return Refusal{member.name + " can hold only a light weapon in the off hand."};
    }
    return std::nullopt;
}

Grip main_grip(const Content& content, const Member& member) {
    const std::optional<Stack>& held = member.gear[GearPlace::MainHand];
    return held ? content.items.at(held->type).grip : Grip::One;
}

std::optional<Refusal> cannot_dress(const World& world, Slot slot) {
    if (auto down = not_up(world, slot)) {
        return down;
    }
    return world.party.members[slot].dressed_at == world.now ? std::nullopt
                                                             : not_ready(world, slot);
}

/// Pays for a change of gear, unless one at this moment already has.
void finish_dressing(Scene& scene, Slot slot, const Stack* put_on) {
    Member& member = scene.world.party.members[slot];
    if (std::exchange(member.dressed_at, scene.world.now) != scene.world.now) {
        member.actor.recovery.charge(scene.content.rules.gear_recovery);
    }
    member.second_hit.reset();
    Event event = put_on != nullptr
                      ? item_event(scene, EventKind::Dressed, *put_on)
                      : Event{.kind = EventKind::Dressed, .position = scene.world.party.eye()};
    event.actor = ActorId::of(slot);
    event.sound = scene.content.rules.gear_sound;
    scene.emit(std::move(event));
}

} // namespace

bool can_hold(GearPlace place, ItemKind kind) {
    return suits({.kind = kind}, place) ||
           (place == GearPlace::OffHand && kind == ItemKind::Weapon);
}

std::optional<Refusal> unwearable(const Content& content, const Member& member, const ItemId& item,
                                  GearPlace place) {
    const Item& type = content.items.at(item);
    if (!type.gear()) {
        return Refusal{"That cannot be worn or held."};
    }
    if (type.kind == ItemKind::Weapon && place == GearPlace::OffHand) {
        if (auto unfit = unfit_for_off_hand(member, type)) {
            return unfit;
        }
    } else if (!suits(type, place)) {
        return Refusal{"It does not go there."};
    }
    return unskilled(content, member, type.skill, type.rank);
}

std::optional<GearPlace> usual_place(const Content& content, const Member& member,
                                     const ItemId& item) {
    const Item& type = content.items.at(item);
    const auto* usual =
        std::ranges::find_if(GEAR_PLACES, [&](GearPlace place) { return suits(type, place); });
    if (usual == GEAR_PLACES.end()) {
        return std::nullopt;
    }
    const Grip grip = main_grip(content, member);
    const GearPlace second =
        type.kind == ItemKind::Ring ? GearPlace::RightRing : GearPlace::OffHand;
    const bool has_second =
        type.kind == ItemKind::Ring ||
        (type.kind == ItemKind::Weapon && (grip == Grip::One || grip == Grip::Light) &&
         !unwearable(content, member, item, second));
    return has_second && member.gear[*usual] && !member.gear[second] ? second : *usual;
}

Stacks wear(const Content& content, Member& member, Stack stack, GearPlace place) {
    Stacks displaced;
    const auto vacate = [&](GearPlace from) {
        if (std::optional<Stack> worn = std::exchange(member.gear[from], std::nullopt)) {
            displaced.push_back(std::move(*worn));
        }
    };
    vacate(place);
    member.gear[place] = std::move(stack);
    if (place <= GearPlace::OffHand && main_grip(content, member) == Grip::Both) {
        vacate(place == GearPlace::OffHand ? GearPlace::MainHand : GearPlace::OffHand);
    }
    refresh(content, member);
    return displaced;
}

std::optional<Refusal> refusal(const World& world, const Content& content,
                               const command::Equip& equip) {
    if (auto unknown = no_such_member(world, equip.member)) {
        return unknown;
    }
    const Stack* stack = find_stack(world.party.pack, equip.item);
    if (stack == nullptr) {
        return Refusal{"That is not in the pack."};
    }
    if (auto unfit =
            unwearable(content, world.party.members[equip.member], stack->type, equip.place)) {
        return unfit;
    }
    return cannot_dress(world, equip.member);
}

std::optional<Refusal> refusal(const World& world, const Content& /*content*/,
                               const command::Unequip& unequip) {
    if (auto unknown = no_such_member(world, unequip.member)) {
        return unknown;
    }
    if (!is_place(unequip.place) || !world.party.members[unequip.member].gear[unequip.place]) {
        return Refusal{"Nothing is worn there."};
    }
    return cannot_dress(world, unequip.member);
}

void carry_out(Scene& scene, const command::Equip& equip) {
    Party& party = scene.world.party;
    const Stack stack = take_out(scene.world, party.pack, equip.item, 1);
    for (Stack& displaced : wear(scene.content, party.members[equip.member], stack, equip.place)) {
        put(scene.content, party.pack, std::move(displaced));
    }
    finish_dressing(scene, equip.member, &stack);
}

void carry_out(Scene& scene, const command::Unequip& unequip) {
    Party& party = scene.world.party;
    Member& member = party.members[unequip.member];
    put(scene.content, party.pack, *std::exchange(member.gear[unequip.place], std::nullopt));
    refresh(scene.content, member);
    finish_dressing(scene, unequip.member, nullptr);
}

} // namespace blobber
