#include "play/game.h"

#include "sim/actor/order.h"
#include "sim/new_world.h"

#include <algorithm>

namespace blobber {

bool Game::held() const {
    return clock.rate() == Rate{} && world.here().shots.empty() && choices.presses.empty() &&
           !order_due();
}

bool Game::order_due() const {
    const auto ready = [&](Slot slot) { return world.party.members[slot].actor.ready(); };
    return (choices.cast_next && caster() && ready(*caster())) ||
           (choices.drink_next && acting()) || std::ranges::any_of(choices.everybody, ready);
}

std::optional<Refusal> Game::cannot_rewind() const {
    if (world.outcome == Outcome::Victory) {
        return Refusal{"The game is over."};
    }
    if (!turn_based() && world.outcome == Outcome::Playing) {
        return Refusal{"The hourglass turns only while you take turns."};
    }
    if (hourglass.charges == 0) {
        return Refusal{"The hourglass is empty until the party has rested."};
    }
    if (hourglass.moments.empty()) {
        return Refusal{"There is no action to take back."};
    }
    return std::nullopt;
}

std::optional<Slot> Game::acting() const {
    if (choices.member && world.party.members[*choices.member].actor.ready()) {
        return choices.member;
    }
    const std::vector<Slot> ready = ready_members(world);
    return ready.empty() ? std::nullopt : std::optional{ready.front()};
}

std::optional<Slot> Game::patient(const Content& content) const {
    if (choices.patient && lack(content, world.party.members[*choices.patient], Need::Health) > 0) {
        return choices.patient;
    }
    return neediest(content, world.party, Need::Health);
}

std::optional<Slot> Game::patient(const Content& content, const Effects& effects) const {
    if (choices.patient && would_help(content, world.party.members[*choices.patient], effects)) {
        return choices.patient;
    }
    return best_patient(content, world.party, effects);
}

std::optional<Slot> Game::caster() const {
    const std::vector<Member>& members = world.party.members;
    for (std::size_t offset = 0; offset < members.size(); ++offset) {
        const std::size_t slot = (choices.caster.value_or(0) + offset) % members.size();
        if (!members[slot].readied.empty()) {
            return static_cast<Slot>(slot);
        }
    }
    return std::nullopt;
}

std::optional<SpellId> Game::spell() const {
    const std::optional<Slot> slot = caster();
    if (!slot) {
        return std::nullopt;
    }
    const std::vector<SpellId>& spells = world.party.members[*slot].readied;
    return spells[choices.spell % spells.size()];
}

Game new_game(const Content& content, const LevelId& level, std::uint64_t seed,
              std::span<const Hero> heroes) {
    Game game{.world = new_world(content, level, seed, heroes),
              .hourglass = {content.rules.hourglass_charges}};
    game.choices.aim = game.world.party.aim;
    return game;
}

} // namespace blobber
