#include "play/orders.h"

#include "sim/actor/order.h"
#include "sim/level/fixture_use.h"
#include "sim/party/targeting.h"

#include <algorithm>

namespace blobber {
namespace {

constexpr auto SLOTS = static_cast<Slot>(PARTY_SIZE);

Event refuse(std::string why) {
    return {.kind = EventKind::Refused, .text = std::move(why)};
}

Event remark(std::string text) {
    return {.kind = EventKind::Say, .text = std::move(text)};
}

/// The first slot after `from`, going round, whose member is `wanted`.
template <class Wanted>
std::optional<Slot> next_slot(const Game& game, Slot from, Wanted wanted) {
    for (Slot offset = 1; offset <= SLOTS; ++offset) {
        if (const Slot slot = (from + offset) % SLOTS; wanted(game.world.party.members[slot])) {
            return slot;
        }
    }
    return std::nullopt;
}

Answer cast(Game& game, const Content& content) {
    const std::optional<Slot> slot = game.caster();
    if (!slot) {
        return refuse("Nobody knows a spell.");
    }
    const Member& caster = game.world.party.members[*slot];
    const Spell& spell = content.spells.at(*game.spell());
    game.choices.cast_next =
        caster.actor.up() && !caster.actor.ready() && caster.mana >= spell.mana;
    if (game.choices.cast_next) {
        return remark(caster.name + " is not ready, and will cast " + spell.name + " next.");
    }
    return Command{command::Cast{*slot, *game.spell(), game.patient().value_or(*slot)}};
}

Answer drink(Game& game, const Content& content, Need need) {
    const Party& party = game.world.party;
    const bool health = need == Need::Health;
    const std::optional<Slot> patient = health ? game.patient() : neediest(party, need);
    game.choices.drink_next.reset();
    if (!patient) {
        return refuse(health ? "Nobody is hurt." : "Nobody lacks mana.");
    }
    const std::optional<ItemId> potion = best_potion(party, content, *patient, need);
    if (!potion) {
        return refuse(health ? "You have no healing potion." : "You have no mana potion.");
    }
    if (const std::optional<Slot> acting = game.acting()) {
        return Command{command::Drink{*acting, *potion, *patient}};
    }
    game.choices.drink_next = need;
    return remark("Nobody is ready. The potion comes next.");
}

Answer call_everybody(Game& game) {
    game.choices.everybody.clear();
    for (Slot slot = 0; slot < SLOTS; ++slot) {
        if (game.world.party.members[slot].actor.up()) {
            game.choices.everybody.push_back(slot);
        }
    }
    return {};
}

Answer pick(Game& game, std::optional<Slot> slot) {
    if (!slot) {
        return refuse("Nobody is ready.");
    }
    const Member& member = game.world.party.members[*slot];
    if (!member.actor.ready()) {
        return refuse(member.name + (member.actor.up() ? " is not ready." : " cannot act."));
    }
    game.choices.member = slot;
    return {};
}

Answer next_patient(Game& game) {
    game.choices.patient = next_slot(game, game.patient().value_or(0), [](const Member& member) {
        return lack(member, Need::Health) > 0;
    });
    return game.choices.patient ? Answer{} : refuse("Nobody is hurt.");
}

Answer next_spell(Game& game) {
    if (const std::optional<Slot> caster = game.caster()) {
        const auto known = static_cast<int>(game.world.party.members[*caster].spells.size());
        game.choices.spell = (game.choices.spell + 1) % known;
    }
    return {};
}

Answer next_caster(Game& game) {
    const std::optional<Slot> before = game.caster();
    game.choices.caster = next_slot(game, before.value_or(0),
                                    [](const Member& member) { return !member.spells.empty(); });
    if (game.choices.caster == before) {
        return refuse("Nobody else knows a spell.");
    }
    game.choices.spell = 0;
    return {};
}

Answer next_target(Game& game, const Content& content) {
    const std::optional<Aim> aim = aim_at_next(game.world, content, game.choices.aim);
    game.choices.aim = aim.value_or(game.choices.aim);
    return aim ? Answer{} : refuse("No foe is in sight.");
}

} // namespace

Command repeated(Press press, Slot member) {
    return press == Press::Attack ? Command{command::Attack{member}} : command::Wait{member};
}

Answer answer(Press press, Game& game, const Content& content) {
    switch (press) {
    case Press::Attack:
    case Press::Wait:
        return game.acting() ? Answer{repeated(press, *game.acting())} : refuse("Nobody is ready.");
    case Press::Everybody:
        return call_everybody(game);
    case Press::Cast:
        return cast(game, content);
    case Press::DrinkHealing:
        return drink(game, content, Need::Health);
    case Press::DrinkMana:
        return drink(game, content, Need::Mana);
    case Press::Jump:
        return game.world.party.body.grounded ? Answer{command::Jump{}} : Answer{};
    case Press::Interact:
        if (const auto fixture = use_target(game.world, content, game.choices.aim)) {
            return Command{command::Use{*fixture}};
        }
        return refuse("There is nothing here to use.");
    case Press::Member1:
    case Press::Member2:
    case Press::Member3:
    case Press::Member4:
        return pick(game, static_cast<Slot>(press) - static_cast<Slot>(Press::Member1));
    case Press::NextMember:
        return pick(game, next_slot(game, game.acting().value_or(0),
                                    [](const Member& member) { return member.actor.ready(); }));
    case Press::NextSpell:
        return next_spell(game);
    case Press::NextCaster:
        return next_caster(game);
    case Press::NextPatient:
        return next_patient(game);
    case Press::NextTarget:
        return next_target(game, content);
    case Press::ToggleTurns:
        break;
    }
    return {};
}

Answer next_standing_order(Game& game, const Content& content) {
    Choices& choices = game.choices;
    const std::vector<Member>& members = game.world.party.members;
    std::erase_if(choices.everybody, [&](Slot slot) { return !members[slot].actor.up(); });
    if (choices.cast_next) {
        const std::optional<Slot> caster = game.caster();
        if (!caster || !members[*caster].actor.up() || members[*caster].actor.ready()) {
            choices.cast_next = false;
            return cast(game, content);
        }
    }
    if (choices.drink_next && game.acting()) {
        return drink(game, content, *choices.drink_next);
    }
    for (const Slot slot : ready_members(game.world)) {
        if (std::erase(choices.everybody, slot) > 0) {
            return Command{command::Attack{slot}};
        }
    }
    return {};
}

void spend_choices(Choices& choices, const Command& command) {
    std::visit(
        [&](const auto& given) {
            constexpr bool TAKES_A_TURN =
                requires { given.member; } && !std::same_as<decltype(given), const command::Hurt&>;
            if constexpr (TAKES_A_TURN) {
                std::erase(choices.everybody, given.member);
                if (choices.member == given.member) {
                    choices.member.reset();
                }
            }
        },
        command);
}

} // namespace blobber
