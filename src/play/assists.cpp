#include "play/assists.h"

#include "sim/actor/order.h"

namespace blobber {

Assists::Assists(const World& world) : was_hunted_{hunted(world)} {}

std::optional<Press> Assists::advise(const Game& game, bool held) {
    const bool fighting = hunted(game.world);
    const bool changed = std::exchange(was_hunted_, fighting) != fighting;
    if (options.auto_turns && changed && game.turn_based() != fighting) {
        return Press::ToggleTurns;
    }
    idle_steps_ = held && fighting && options.turn_timer_seconds > 0 ? idle_steps_ + 1 : 0;
    if (idle_steps_ > 0 && idle_steps_ >= options.turn_timer_seconds * TICKS_PER_SECOND) {
        idle_steps_ = 0;
        return Press::Wait;
    }
    return std::nullopt;
}

} // namespace blobber
