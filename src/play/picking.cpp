#include "play/picking.h"

#include "sim/party/targeting.h"

namespace blobber {
namespace {

/// The first slot after `from`, going round, whose member is `wanted`.
template <class Wanted>
std::optional<Slot> next_slot(const Game& game, Slot from, Wanted wanted) {
    constexpr auto SLOTS = static_cast<Slot>(PARTY_SIZE);
    for (Slot offset = 1; offset <= SLOTS; ++offset) {
        if (const Slot slot = (from + offset) % SLOTS; wanted(game.world.party.members[slot])) {
            return slot;
        }
    }
    return std::nullopt;
}

} // namespace

Answer pick_member(Game& game, std::optional<Slot> slot) {
    if (!slot) {
        return refuse("Nobody is ready.");
    }
    const Member& member = game.world.party.members[*slot];
    if (!member.actor.ready()) {
        return refuse(member.name + (member.actor.up() ? " is not ready." : " cannot act."));
    }
    game.choices.member = slot;
    if (!member.readied.empty() && game.caster() != slot) {
        game.choices.caster = slot;
        game.choices.spell = 0;
    }
    return {};
}

Answer next_member(Game& game) {
    return pick_member(game, next_slot(game, game.acting().value_or(0),
                                       [](const Member& member) { return member.actor.ready(); }));
}

Answer next_patient(Game& game, const Content& content) {
    const std::optional<SpellId> spell = game.spell();
    const Strike* strike = spell ? &content.spells.at(*spell).strike : nullptr;
    const bool for_spell = strike != nullptr && strike->delivery == Delivery::Ally &&
                           game.patient(content, strike->effects);
    const Effects effects = for_spell ? strike->effects : Effects{effect::Heal{{.bonus = 1}}};
    game.choices.patient =
        next_slot(game, game.patient(content, effects).value_or(0),
                  [&](const Member& member) { return would_help(content, member, effects); });
    return game.choices.patient ? Answer{} : refuse("Nobody is hurt.");
}

Answer next_spell(Game& game) {
    if (const std::optional<Slot> caster = game.caster()) {
        const auto known = static_cast<int>(game.world.party.members[*caster].readied.size());
        game.choices.spell = (game.choices.spell + 1) % known;
    }
    return {};
}

Answer next_caster(Game& game) {
    const std::optional<Slot> before = game.caster();
    game.choices.caster = next_slot(game, before.value_or(0),
                                    [](const Member& member) { return !member.readied.empty(); });
    if (game.choices.caster == before) {
        return refuse("Nobody else has a spell readied.");
    }
    game.choices.spell = 0;
    return {};
}

Answer next_target(Game& game, const Content& content) {
    const std::optional<Aim> aim = aim_at_next(game.world, content, game.choices.aim);
    game.choices.aim = aim.value_or(game.choices.aim);
    return aim ? Answer{} : refuse("No foe is in sight.");
}

} // namespace blobber
