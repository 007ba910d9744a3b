#include "sim/party/readiness.h"

#include "sim/actor/order.h"

namespace blobber {

std::optional<Refusal> no_such_member(const World& world, Slot slot) {
    if (slot < 0 || slot >= std::ssize(world.party.members)) {
        return Refusal{"There is no member in slot " + std::to_string(slot) + "."};
    }
    return std::nullopt;
}

std::optional<Refusal> not_up(const World& world, Slot slot) {
    if (auto unknown = no_such_member(world, slot)) {
        return unknown;
    }
    if (const Member& member = world.party.members[slot]; !member.actor.up()) {
        return Refusal{member.name + " cannot act."};
    }
    return std::nullopt;
}

std::optional<Refusal> not_ready(const World& world, Slot slot) {
    if (auto down = not_up(world, slot)) {
        return down;
    }
    if (const Member& member = world.party.members[slot]; !member.actor.ready()) {
        return Refusal{member.name + " is not ready."};
    }
    return std::nullopt;
}

std::optional<Refusal> not_at_peace(const World& world) {
    if (hunted(world)) {
        return Refusal{"Not while you are hunted."};
    }
    return std::nullopt;
}

std::optional<Refusal> not_at_leisure(const World& world, Slot slot) {
    if (auto down = not_up(world, slot)) {
        return down;
    }
    return not_at_peace(world);
}

} // namespace blobber
