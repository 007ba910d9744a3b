#include "sim/party/pack.h"

#include <algorithm>

namespace blobber {
namespace {

constexpr int LARGEST_STACK = 1'000'000;

void announce_gain(Scene& scene, const ItemId& item, int count, ActorId holder) {
    scene.emit({.kind = EventKind::Gain,
                .target = holder,
                .position = scene.world.party.eye(),
                .amount = count,
                .id = item.text,
                .sound = scene.content.rules.pickup_sound});
}

} // namespace

void gain(Scene& scene, const ItemId& item, int count) {
    int& held = scene.world.party.pack[item];
    held = std::min(held + std::min(count, LARGEST_STACK), LARGEST_STACK);
    announce_gain(scene, item, count, {});
}

void equip(Scene& scene, const ItemId& item, const HeroId& hero) {
    Party& party = scene.world.party;
    const auto member = std::ranges::find(party.members, hero, &Member::hero);
    const std::optional<Strike>& strike = scene.content.items.at(item).strike;
    if (member == party.members.end() || !strike) {
        gain(scene, item, 1);
        return;
    }
    ItemId& hand = strike->delivery == Delivery::Shot ? member->bow : member->weapon;
    if (const ItemId old = std::exchange(hand, item); !old.empty()) {
        ++party.pack[old];
    }
    announce_gain(scene, item, 1, ActorId::of(static_cast<Slot>(member - party.members.begin())));
}

void use_up(Party& party, const ItemId& item) {
    if (--party.pack[item] <= 0) {
        party.pack.erase(item);
    }
}

} // namespace blobber
