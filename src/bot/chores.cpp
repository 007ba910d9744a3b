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

/// The Equip that would add most to anyone, if it adds more than `least`.
Option best_use(const Content& content, const Party& party, const Stack& stack, double least) {
    Option best{least};
    for (Slot slot = 0; slot < std::ssize(party.members); ++slot) {
        const Member& member = party.members[slot];
        for (const GearPlace place : GEAR_PLACES) {
            if (member.actor.up() && !unwearable(content, member, stack.type, place)) {
                Member dressed = member;
                wear(content, dressed, stack, place);
                best.consider(prowess(content, dressed) - prowess(content, member),
                              command::Equip{slot, stack.id, place});
            }
        }
    }
    return best;
}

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
        const double gain = readable ? WORTH_OF_A_SPELL : best_use(content, taught, stack, 0).gain;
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

bool worth_buying(const Content& content, const Party& party, const Stack& stack) {
    const Item& item = content.items.at(stack.type);
    if (item.gear()) {
        return best_use(content, party, stack, WORTH_BUYING).command.has_value();
    }
    return student(content, party, stack).has_value();
}

} // namespace

std::optional<Command> choose_chore(const World& world, const Content& content) {
    const Party& party = world.party;
    Option upgrade;
    for (const Stack& stack : party.pack) {
        if (const std::optional<Slot> slot = student(content, party, stack)) {
            return command::Study{*slot, stack.type};
        }
        if (content.items.at(stack.type).gear()) {
            if (Option use = best_use(content, party, stack, WORTH_WEARING); use.command) {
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
    const Stacks& wares = world.here().fixtures.at(shop.text).items;
    std::vector<Command> deals;
    for (const Stack& stack : party.pack) {
        const Item& item = content.items.at(stack.type);
        if (item.kind == ItemKind::Treasure ||
            (item.gear() && !best_use(content, party, stack, WORTH_WEARING).command)) {
            deals.emplace_back(command::Sell{shop, stack.id, stack.count});
        }
    }
    const Stock& stock = content.stocks.at(level_of(world, content).fixtures.at(shop.text).stock);
    for (const CostId& service : stock.services) {
        if (const auto slot = best_patient(content, party, content.costs.at(service).effects);
            slot && party.members[*slot].actor.health <= 0) {
            deals.emplace_back(command::Pay{shop, service, *slot});
        }
    }
    for (const Stack& stack : wares) {
        if (mean_amount<effect::Heal>(content.items.at(stack.type).drink) > 0 &&
            potion_count(party, content, Need::Health) < POTIONS_WANTED) {
            deals.emplace_back(command::Buy{shop, stack.id});
        }
    }
    for (const Stack& stack : wares) {
        if (worth_buying(content, party, stack)) {
            deals.emplace_back(command::Buy{shop, stack.id});
        }
    }
    const auto deal = std::ranges::find_if(
        deals, [&](const Command& each) { return !check(world, content, each); });
    return deal != deals.end() ? std::optional{*deal} : std::nullopt;
}

} // namespace blobber
