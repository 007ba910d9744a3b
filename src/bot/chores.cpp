#include "bot/chores.h"

#include "bot/worth.h"
#include "sim/actor/sheet.h"
#include "sim/items/gear.h"
#include "sim/party/care.h"
#include "sim/party/growth.h"

#include <algorithm>

namespace blobber {
namespace {

/// In prowess.
constexpr double WORTH_WEARING = 0.005;
constexpr double WORTH_BUYING = 0.03;
constexpr double WORTH_OF_A_SPELL = 0.06;
constexpr int POTIONS_WANTED = 4;
constexpr int RANKS_AHEAD = 3;

struct Option {
    double gain{};
    std::optional<Command> command;

    void consider(double offered, Command other) {
        if (offered > gain) {
            *this = {offered, std::move(other)};
        }
    }
};

/// Tries gear on a party.
class Outfitter {
public:
    Outfitter(const Content& content, const Party& party) : content_{content}, party_{party} {
        for (const Member& member : party.members) {
            as_they_stand_.push_back(prowess(content, member));
        }
    }

    /// The Equip that would add most to anyone, if it adds more than `least`.
    [[nodiscard]] Option best_use(const Stack& stack, double least) const {
        Option best{least};
        for (Slot slot = 0; slot < std::ssize(party_.members); ++slot) {
            const Member& member = party_.members[slot];
            for (const GearPlace place : GEAR_PLACES) {
                if (member.actor.up() && !unwearable(content_, member, stack.type, place)) {
                    Member dressed = member;
                    wear(content_, dressed, stack, place);
                    best.consider(prowess(content_, dressed) - as_they_stand_[slot],
                                  command::Equip{slot, stack.id, place});
                }
            }
        }
        return best;
    }

private:
    const Content& content_;
    const Party& party_;
    std::vector<double> as_they_stand_;
};

/// The spell of a book that the member has yet to learn, or null.
const Spell* news_in(const Content& content, const Member& member, const Stack& stack) {
    const Item& item = content.items.at(stack.type);
    return item.kind == ItemKind::Book && !knows(content, member, item.spell)
               ? &content.spells.at(item.spell)
               : nullptr;
}

/// The member with most mana who could study it now.
std::optional<Slot> student(const Content& content, const Party& party, const Stack& book) {
    std::optional<Slot> best;
    for (Slot slot = 0; slot < std::ssize(party.members); ++slot) {
        const Member& member = party.members[slot];
        const Spell* spell = news_in(content, member, book);
        if (spell != nullptr && member.actor.up() &&
            !unskilled(content, member, content.schools.at(spell->school).skill, spell->rank) &&
            (!best || member.max_mana > party.members[*best].max_mana)) {
            best = slot;
        }
    }
    return best;
}

/// What the books and gear in the pack would add that a few more ranks of a skill would unlock,
/// for each of those ranks.
double unlocked_by(const Content& content, const Party& party, const Member& member,
                   const SkillId& skill) {
    double best = 0;
    for (const Stack& stack : party.pack) {
        const Item& item = content.items.at(stack.type);
        const Spell* spell = news_in(content, member, stack);
        const bool readable = spell != nullptr && spell->mana * 2 <= member.max_mana &&
                              content.schools.at(spell->school).skill == skill;
        const int rank = readable                             ? spell->rank
                         : item.gear() && item.skill == skill ? item.rank
                                                              : 0;
        const int lacking = rank - rank_in(member, skill);
        if (lacking <= 0 || lacking > RANKS_AHEAD) {
            continue;
        }
        Party taught{.members = {member}};
        taught.members[0].skills[skill] = rank;
        const double gain =
            readable ? WORTH_OF_A_SPELL : Outfitter{content, taught}.best_use(stack, 0).gain;
        best = std::max(best, gain / lacking);
    }
    return best;
}

/// What gives most for its price. The member saves up for that, and buys nothing lesser.
std::optional<Command> best_purchase(const World& world, const Content& content, Slot slot) {
    const Party& party = world.party;
    const Member& member = party.members[slot];
    const Class& calling = content.classes.at(member.calling);
    const double before = prowess(content, member);
    const auto gain_by = [&](const auto& change) {
        Member grown = member;
        change(grown);
        refresh(content, grown);
        return prowess(content, grown) - before;
    };
    Option best;
    for (const auto& entry : calling.attributes) {
        if (const std::optional<int> price = price_of(content, member, entry.first)) {
            best.consider(gain_by([&](Member& grown) { ++grown.attributes[entry.first]; }) / *price,
                          command::RaiseAttribute{slot, entry.first});
        }
    }
    for (const auto& entry : calling.skills) {
        if (const std::optional<int> price = price_of(content, member, entry.first);
            price && !needs_a_master(world, content, member, entry.first)) {
            const double gain = gain_by([&](Member& grown) { ++grown.skills[entry.first]; }) +
                                unlocked_by(content, party, member, entry.first);
            best.consider(gain / *price, command::RaiseSkill{slot, entry.first});
        }
    }
    return best.command;
}

std::optional<Command> if_allowed(const World& world, const Content& content,
                                  std::optional<Command> command) {
    return command && !check(world, content, *command) ? command : std::nullopt;
}

/// The Pay that would raise a fallen member, if any is allowed.
std::optional<Command> choose_service(const World& world, const Content& content,
                                      const FixtureId& shop) {
    const Stock& stock = content.stocks.at(level_of(world, content).fixtures.at(shop.text).stock);
    for (const CostId& service : stock.services) {
        if (const auto slot = best_patient(content, world.party, content.costs.at(service).effects);
            slot && world.party.members[*slot].actor.health <= 0 &&
            !check(world, content, command::Pay{shop, service, *slot})) {
            return command::Pay{shop, service, *slot};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Command> choose_chore(const World& world, const Content& content) {
    const Party& party = world.party;
    const Outfitter outfitter{content, party};
    Option upgrade;
    for (const Stack& stack : party.pack) {
        if (const std::optional<Slot> slot = student(content, party, stack)) {
            return command::Study{*slot, stack.type};
        }
        if (content.items.at(stack.type).gear()) {
            if (Option use = outfitter.best_use(stack, WORTH_WEARING); use.command) {
                upgrade.consider(use.gain, std::move(*use.command));
            }
        }
    }
    std::optional<Command> chore = upgrade.command;
    for (Slot slot = 0; !chore && slot < std::ssize(party.members); ++slot) {
        if (can_improve(content, party.members[slot])) {
            chore = if_allowed(world, content, command::Promote{slot});
            chore = chore ? chore : if_allowed(world, content, best_purchase(world, content, slot));
        }
    }
    return chore;
}

std::optional<Command> choose_deal(const World& world, const Content& content,
                                   const FixtureId& shop) {
    const Party& party = world.party;
    const Outfitter outfitter{content, party};
    for (const Stack& stack : party.pack) {
        const Item& item = content.items.at(stack.type);
        if (const command::Sell sale{shop, stack.id, stack.count};
            !check(world, content, sale) &&
            (item.kind == ItemKind::Treasure ||
             (item.gear() && !outfitter.best_use(stack, WORTH_WEARING).command))) {
            return sale;
        }
    }
    if (std::optional<Command> service = choose_service(world, content, shop)) {
        return service;
    }
    const auto buy_first = [&](const auto& wanted) -> std::optional<Command> {
        for (const Stack& stack : world.here().fixtures.at(shop.text).items) {
            if (const command::Buy buy{shop, stack.id};
                !check(world, content, buy) && wanted(stack)) {
                return buy;
            }
        }
        return std::nullopt;
    };
    const auto is_needed = [&](const Stack& stack) {
        return mean_amount<effect::Heal>(content.items.at(stack.type).drink) > 0 &&
               potion_count(party, content, Need::Health) < POTIONS_WANTED;
    };
    const auto is_a_gain = [&](const Stack& stack) {
        return content.items.at(stack.type).gear()
                   ? outfitter.best_use(stack, WORTH_BUYING).command.has_value()
                   : student(content, party, stack).has_value();
    };
    const std::optional<Command> potion = buy_first(is_needed);
    return potion ? potion : buy_first(is_a_gain);
}

} // namespace blobber
