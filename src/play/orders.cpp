#include "play/orders.h"

#include "play/picking.h"
#include "sim/actor/order.h"
#include "sim/combat/prepared.h"
#include "sim/items/looting.h"
#include "sim/level/fixture_use.h"
#include "sim/level/scouting.h"
#include "sim/party/casting.h"
#include "sim/party/targeting.h"

#include <algorithm>

namespace blobber {
namespace {

Event remark(std::string text) {
    return {.kind = EventKind::Say, .text = std::move(text)};
}

command::Cast cast_of(const Game& game, const Content& content, Slot slot, const SpellId& spell) {
    return {slot, spell,
            game.patient(content, content.spells.at(spell).strike.effects).value_or(slot)};
}

/// An ability for one foe is not spent, with its cooldown, on the air.
Answer unless_out_of_reach(const Game& game, const Content& content, const command::Cast& cast) {
    const World& world = game.world;
    const Spell& spell = content.spells.at(cast.spell);
    if (!spell.school.empty() || refusal(world, content, cast)) {
        return Command{cast};
    }
    const Member& member = world.party.members[cast.member];
    const Strike strike = prepare_spell(content, member, cast.spell).strike;
    const bool flies = strike.delivery == Delivery::Shot;
    const bool single = strike.delivery == Delivery::Blow ||
                        ((flies || strike.delivery == Delivery::Ray) && strike.blast <= 0);
    const Monster* foe = target_of(world, content, strike, game.choices.aim);
    const bool reached =
        foe != nullptr && (!flies || glm::distance(world.party.eye(), foe->body.middle()) <=
                                         strike.reach + foe->body.radius);
    if (single && !reached) {
        return refuse(member.name + " has no foe in reach of " + spell.name + ".");
    }
    return Command{cast};
}

Answer cast(Game& game, const Content& content) {
    const std::optional<Slot> slot = game.caster();
    if (!slot) {
        return refuse("Nobody has a spell readied.");
    }
    const Member& caster = game.world.party.members[*slot];
    const Spell& spell = content.spells.at(*game.spell());
    const command::Cast wanted = cast_of(game, content, *slot, *game.spell());
    game.choices.cast_next = !caster.actor.ready() && !uncastable(game.world, content, wanted);
    if (game.choices.cast_next) {
        return remark(caster.name + " is not ready, and will cast " + spell.name + " next.");
    }
    return unless_out_of_reach(game, content, wanted);
}

/// Guard, an ability of their class, a change of rank or a study, by the acting member.
Answer tactic(Press press, const Game& game, const Content& content) {
    const std::optional<Slot> slot = game.acting();
    if (!slot) {
        return refuse("Nobody is ready.");
    }
    if (press == Press::ChangeRank) {
        return Command{command::ChangeRank{*slot}};
    }
    if (press == Press::Study) {
        return Command{command::StudyFoe{*slot}};
    }
    if (press == Press::Guard) {
        return Command{cast_of(game, content, *slot, content.rules.guard)};
    }
    const Member& member = game.world.party.members[*slot];
    const std::vector<SpellId>& abilities = content.classes.at(member.calling).abilities;
    const std::size_t index = press == Press::Ability1 ? 0 : 1;
    if (index >= abilities.size()) {
        return refuse(member.name + " has no such ability.");
    }
    return unless_out_of_reach(game, content, cast_of(game, content, *slot, abilities[index]));
}

Answer drink(Game& game, const Content& content, Need need) {
    const Party& party = game.world.party;
    const bool health = need == Need::Health;
    const std::optional<Slot> patient =
        health ? game.patient(content) : neediest(content, party, need);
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
    for (Slot slot = 0; slot < std::ssize(game.world.party.members); ++slot) {
        if (game.world.party.members[slot].actor.up()) {
            game.choices.everybody.push_back(slot);
        }
    }
    return {};
}

} // namespace

Command repeated(Press press, Slot member) {
    return press == Press::Attack ? Command{command::Attack{member}} : command::Wait{member};
}

std::optional<Command> interaction(const World& world, const Content& content, Aim aim) {
    const std::optional<FixtureId> fixture = use_target(world, content, aim);
    // Loot comes before an open door, which the party has no wish to shut.
    const bool pressing = fixture && !world.here().fixtures.at(fixture->text).open;
    if (!pressing && loot_nearby(world, content) > 0) {
        return command::LootNearby{};
    }
    if (fixture) {
        return command::Use{*fixture};
    }
    if (std::optional<std::string> trap = disarm_target(world, content, aim)) {
        return command::Disarm{std::move(*trap)};
    }
    return std::nullopt;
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
        if (std::optional<Command> command = interaction(game.world, content, game.choices.aim)) {
            return std::move(*command);
        }
        return refuse("There is nothing here to use.");
    case Press::Member1:
    case Press::Member2:
    case Press::Member3:
    case Press::Member4:
        return pick_member(game, static_cast<Slot>(press) - static_cast<Slot>(Press::Member1));
    case Press::NextMember:
        return next_member(game);
    case Press::NextSpell:
        return next_spell(game);
    case Press::NextCaster:
        return next_caster(game);
    case Press::NextPatient:
        return next_patient(game, content);
    case Press::NextTarget:
        return next_target(game, content);
    case Press::Guard:
    case Press::Ability1:
    case Press::Ability2:
    case Press::ChangeRank:
    case Press::Study:
        return tactic(press, game, content);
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
    if (const std::optional<Slot> member = turn_taken_by(command)) {
        std::erase(choices.everybody, *member);
        if (choices.member == member) {
            choices.member.reset();
        }
    }
}

} // namespace blobber
