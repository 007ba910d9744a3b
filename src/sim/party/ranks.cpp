#include "sim/party/ranks.h"

#include "sim/combat/prepared.h"
#include "sim/party/readiness.h"

#include <algorithm>

namespace blobber {
namespace {

bool holds(const Party& party, Rank rank) {
    return std::ranges::any_of(party.members, [&](const Member& member) {
        return member.rank == rank && member.actor.health > 0;
    });
}

Rank other(Rank rank) {
    return rank == Rank::Front ? Rank::Back : Rank::Front;
}

} // namespace

bool reaches_foes(const Content& content, const Party& party, Slot slot) {
    const Member& member = party.members.at(slot);
    return !member.actor.frightened &&
           (member.rank == Rank::Front || !holds(party, Rank::Front) ||
            content.items.at(*weapon_in(content, member, GearPlace::MainHand)).long_reach);
}

Refusal out_of_reach(const Member& member) {
    return {member.name + (member.actor.frightened ? " is too afraid to close in."
                                                   : " cannot reach from the back rank.")};
}

ActorId pick_victim(Scene& scene, Vec3 from) {
    const Party& party = scene.world.party;
    Dice& dice = scene.world.dice.weapons;
    const bool ahead = glm::dot(flat(from - party.body.position), heading(party.aim.yaw)) >= 0;
    const Rank facing = ahead ? Rank::Front : Rank::Back;
    Rank rank = dice.percent(scene.content.rules.facing_rank_share) ? facing : other(facing);
    rank = holds(party, rank) ? rank : other(rank);

    const auto weight = [&](const Member& member) {
        const bool open = member.rank == rank && member.actor.health > 0;
        return open ? std::max(100 + member.stats.exposure, 1) : 0;
    };
    int total = 0;
    for (const Member& member : party.members) {
        total += weight(member);
    }
    int lot = total > 0 ? dice.below(total) : 0;
    for (Slot slot = 0; slot < std::ssize(party.members); ++slot) {
        lot -= weight(party.members[slot]);
        if (lot < 0) {
            return ActorId::of(slot);
        }
    }
    return {};
}

std::optional<Refusal> refusal(const World& world, const Content& /*content*/,
                               const command::ChangeRank& change) {
    return not_ready(world, change.member);
}

void carry_out(Scene& scene, const command::ChangeRank& change) {
    Member& member = scene.world.party.members[change.member];
    member.rank = other(member.rank);
    member.actor.recovery.charge(scene.content.rules.rank_recovery);
    scene.emit({.kind = EventKind::RankChanged,
                .actor = ActorId::of(change.member),
                .position = scene.world.party.eye(),
                .sound = scene.content.rules.gear_sound});
}

} // namespace blobber
