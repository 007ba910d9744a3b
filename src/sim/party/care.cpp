#include "sim/party/care.h"

namespace blobber {
namespace {

int strength(const Item& item, Need need) {
    return need == Need::Health ? mean_amount<effect::Heal>(item.drink)
                                : mean_amount<effect::RestoreMana>(item.drink);
}

} // namespace

int lack(const Member& member, Need need) {
    return need == Need::Health ? member.actor.max_health - member.actor.health
                                : member.max_mana - member.mana;
}

std::optional<Slot> neediest(const Party& party, Need need) {
    std::optional<Slot> worst;
    double worst_part = 0;
    for (Slot slot = 0; slot < std::ssize(party.members); ++slot) {
        const Member& member = party.members[slot];
        const int full = need == Need::Health ? member.actor.max_health : member.max_mana;
        if (const double part = lack(member, need) / std::max(1.0, 1.0 * full); part > worst_part) {
            worst = slot;
            worst_part = part;
        }
    }
    return worst;
}

std::optional<ItemId> best_potion(const Party& party, const Content& content, Slot patient,
                                  Need need) {
    const int wanted = lack(party.members.at(patient), need);
    std::optional<ItemId> best;
    int best_strength = 0;
    for (const auto& [id, count] : party.pack) {
        const int offered = strength(content.items.at(id), need);
        const bool better = best_strength < wanted ? offered > best_strength
                                                   : offered >= wanted && offered < best_strength;
        if (offered > 0 && (!best || better)) {
            best = id;
            best_strength = offered;
        }
    }
    return best;
}

int potion_count(const Party& party, const Content& content, Need need) {
    int total = 0;
    for (const auto& [id, count] : party.pack) {
        total += strength(content.items.at(id), need) > 0 ? count : 0;
    }
    return total;
}

} // namespace blobber
