// A Playthrough and short ways to play it, one step a frame.
#pragma once

#include "play/playthrough.h"
#include "support/arena.h"

namespace blobber::test {

class Table : public Playthrough {
public:
    explicit Table(bool turn_based, const std::string& level = "proving-ground");
    explicit Table(Game game) : Playthrough{test::content(), std::move(game)} {}

    /// Throws if the Command is refused.
    void cheat(const Command& command);
    MonsterId spawn(const std::string& type, float x, float z);
    /// A press that one step sees, and its release.
    void tap(Press press);
    void steps(int count);
    /// The steps that it took. Throws, saying where it stuck, after `limit` of them.
    int step_until(const std::function<bool()>& done, int limit = 20'000);
    int step_until_held();
    void step_until_tick(std::int64_t tick);

    [[nodiscard]] std::int64_t now() const { return world().now.count; }
    /// All events so far of one kind, by one actor if it is given.
    [[nodiscard]] Events heard(EventKind kind, std::optional<ActorId> actor = {});

private:
    Events log_;
};

/// Presses and movement as a restless player might give them, the same for the same dice.
void play_at_random(Playthrough& playthrough, Dice& dice);

} // namespace blobber::test
