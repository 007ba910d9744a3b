#include "support/table.h"

#include <fmt/core.h>

#include <stdexcept>

namespace blobber::test {

Table::Table(bool turn_based, const std::string& level)
    : Table{new_game(test::content(), {level}, seed())} {
    if (turn_based) {
        tap(Press::ToggleTurns);
    }
}

void Table::cheat(const Command& command) {
    if (const std::optional<Refusal> refused = execute_now(command)) {
        throw std::runtime_error{"refused: " + refused->why};
    }
}

MonsterId Table::spawn(const std::string& type, float x, float z) {
    cheat(command::Spawn{{type}, {x, z}});
    return world().here().monsters.back().id;
}

void Table::tap(Press pressed) {
    press(pressed);
    step();
    release(pressed);
}

void Table::steps(int count) {
    for (int index = 0; index < count; ++index) {
        step();
    }
}

int Table::step_until(const std::function<bool()>& done, int limit) {
    int count = 0;
    for (; !done(); ++count) {
        if (count >= limit) {
            throw std::runtime_error{
                fmt::format("stuck on tick {} at rate {}", now(), game().clock.rate().factor())};
        }
        step();
    }
    return count;
}

int Table::step_until_held() {
    return step_until([&] { return held(); });
}

void Table::step_until_tick(std::int64_t tick) {
    for (int idle = 0; now() < tick; ++idle) {
        const std::int64_t before = now();
        step(Ticks{tick});
        idle = now() == before ? idle : 0;
        if (idle > 600) {
            throw std::runtime_error{fmt::format("stuck on tick {}, short of {}", now(), tick)};
        }
    }
}

Events Table::heard(EventKind kind, std::optional<ActorId> actor) {
    const Events fresh = take_events();
    log_.insert(log_.end(), fresh.begin(), fresh.end());
    return of_kind(log_, kind, actor);
}

void play_at_random(Playthrough& playthrough, Dice& dice) {
    if (dice.percent(15)) {
        const auto pressed = static_cast<Press>(dice.below(static_cast<int>(Press::Study) + 1));
        playthrough.press(pressed);
        playthrough.release(pressed);
    }
    if (dice.percent(4)) {
        const float yaw = dice.between(-180, 180);
        playthrough.steer({yaw}, {.forward = dice.percent(40) ? 100 : 0});
    }
}

} // namespace blobber::test
