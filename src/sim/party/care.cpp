#include "sim/party/care.h"

#include "base/overloaded.h"
#include "sim/actor/afflictions.h"
#include "sim/actor/sheet.h"

#include <tuple>

namespace blobber {
namespace {

int strength(const Content& content, const Party& party, const ItemId& potion, Need need) {
    const Effects& drink = content.items.at(potion).drink;
    const int plain = need == Need::Health ? mean_amount<effect::Heal>(drink)
                                           : mean_amount<effect::RestoreMana>(drink);
    return plain * (100 + party_stat(party, &Stats::potency)) / 100;
}

double part_lacking(const Content& content, const Member& member, Need need) {
    const int full = need == Need::Health ? member.actor.max_health : member.max_mana;
    return lack(content, member, need) / std::max(1.0, 1.0 * full);
}

} // namespace

int lack(const Content& content, const Member& member, Need need) {
    if (member.actor.suffers(content.rules.dead)) {
        return 0;
    }
    return need == Need::Health ? member.actor.max_health - member.actor.health
                                : member.max_mana - member.mana;
}

int full_health(const Party& party) {
    int total = 0;
    for (const Member& member : party.members) {
        total += member.actor.max_health;
    }
    return total;
}

bool has_dead(const Content& content, const Party& party) {
    return std::ranges::any_of(party.members, [&](const Member& member) {
        return member.actor.suffers(content.rules.dead);
    });
}

std::optional<Slot> neediest(const Content& content, const Party& party, Need need) {
    std::optional<Slot> worst;
    double worst_part = 0;
    for (Slot slot = 0; slot < std::ssize(party.members); ++slot) {
        if (const double part = part_lacking(content, party.members[slot], need);
            part > worst_part) {
            worst = slot;
            worst_part = part;
        }
    }
    return worst;
}

bool would_help(const Content& content, const Member& member, const Effects& effects) {
    const Actor& actor = member.actor;
    const Overloaded helps{
        [&](const effect::Heal&) { return lack(content, member, Need::Health) > 0; },
        [&](const effect::RestoreMana&) { return lack(content, member, Need::Mana) > 0; },
        [&](const effect::Revive&) { return actor.health <= 0; },
        [&](const effect::Cure& cure) {
            return std::ranges::any_of(actor.afflictions, [&](const Affliction& each) {
                return cures(content, cure, each.type);
            });
        },
        [&](const auto&) { return actor.health > 0; }};
    return std::ranges::any_of(effects,
                               [&](const Effect& each) { return std::visit(helps, each); });
}

std::optional<Slot> best_patient(const Content& content, const Party& party,
                                 const Effects& effects) {
    const bool for_mana =
        mean_amount<effect::RestoreMana>(effects) > mean_amount<effect::Heal>(effects);
    const bool restores = for_mana || mean_amount<effect::Heal>(effects) > 0;
    const auto claim = [&](const Member& member) {
        const bool has_it = std::ranges::any_of(effects, [&](const Effect& each) {
            const auto* blessing = std::get_if<effect::Afflict>(&each);
            return blessing != nullptr && member.actor.suffers(blessing->affliction);
        });
        const double part = part_lacking(content, member, for_mana ? Need::Mana : Need::Health);
        return std::tuple{member.actor.suffers(content.rules.dead), restores ? part : 0.0, !has_it,
                          member.rank == Rank::Front, part};
    };
    std::optional<Slot> best;
    for (Slot slot = 0; slot < std::ssize(party.members); ++slot) {
        const Member& member = party.members[slot];
        if (would_help(content, member, effects) &&
            (!best || claim(member) > claim(party.members[*best]))) {
            best = slot;
        }
    }
    return best;
}

std::optional<ItemId> best_potion(const Party& party, const Content& content, Slot patient,
                                  Need need) {
    const int wanted = lack(content, party.members.at(patient), need);
    std::optional<ItemId> best;
    int best_strength = 0;
    for (const Stack& stack : party.pack) {
        const int offered = strength(content, party, stack.type, need);
        const bool better = best_strength < wanted ? offered > best_strength
                                                   : offered >= wanted && offered < best_strength;
        if (offered > 0 && (!best || better)) {
            best = stack.type;
            best_strength = offered;
        }
    }
    return best;
}

int potion_count(const Party& party, const Content& content, Need need) {
    int total = 0;
    for (const Stack& stack : party.pack) {
        total += strength(content, party, stack.type, need) > 0 ? stack.count : 0;
    }
    return total;
}

} // namespace blobber
