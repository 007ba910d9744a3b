#include "sim/monster/allies.h"

#include "base/overloaded.h"
#include "sim/actor/afflictions.h"
#include "sim/monster/senses.h"

namespace blobber {
namespace {

/// In percent of full health: a lesser wound is not worth a spell.
constexpr int WORTH_MENDING = 25;

/// Zero for none; for a heal, the percent of health that is missing.
int need_of(const Agent& agent, const Monster& patient, const Spell& spell) {
    const Actor& actor = patient.actor;
    const Overloaded need{
        [&](const effect::Heal&) {
            const int missing =
                static_cast<int>(100 - std::int64_t{actor.health} * 100 / actor.max_health);
            return missing >= WORTH_MENDING ? missing : 0;
        },
        [&](const effect::Afflict& boon) { return actor.suffers(boon.affliction) ? 0 : 1; },
        [&](const effect::Cure& cure) {
            return static_cast<int>(std::ranges::count_if(actor.afflictions, [&](const auto& ill) {
                return cures(agent.scene.content, cure, ill.type);
            }));
        },
        [&](const effect::Summon&) {
            const auto kept = std::ranges::count(agent.scene.here.monsters,
                                                 std::optional{agent.self.id}, &Monster::summoner);
            return spell.most_summoned == 0 || kept < spell.most_summoned ? 1 : 0;
        },
        [](const auto&) { return 1; }};
    int most = 0;
    for (const Effect& each : spell.strike.effects) {
        most = std::max(most, std::visit(need, each));
    }
    return most;
}

} // namespace

std::vector<const Monster*> friends_in_reach(const Agent& agent, const Spell& spell) {
    const Monster& self = agent.self;
    std::vector<const Monster*> friends{&self};
    if (spell.allies > 0 && spell.strike.delivery != Delivery::Self) {
        agent.crowd.for_each_near(agent.place(), spell.allies, [&](const Monster& other) {
            if (other.id != self.id && other.actor.health > 0 && other.hunting() &&
                glm::distance(other.body.position, self.body.position) <= spell.allies &&
                agent.scene.space.clear(eye_of(self), eye_of(other))) {
                friends.push_back(&other);
            }
        });
    }
    return friends;
}

const Monster* neediest_friend(const Agent& agent, const Spell& spell) {
    const Monster* neediest = nullptr;
    int most = 0;
    for (const Monster* each : friends_in_reach(agent, spell)) {
        // Of two with equal need, the later wins, so it serves others before itself.
        if (const int need = need_of(agent, *each, spell); need > 0 && need >= most) {
            neediest = each;
            most = need;
        }
    }
    return neediest;
}

} // namespace blobber
