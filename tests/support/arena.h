// A World and short ways to work it, for tests of the rules.
#pragma once

#include "sim/command.h"
#include "sim/tick.h"
#include "support/fixtures.h"

#include <functional>

namespace blobber::test {

class Arena {
public:
    explicit Arena(const std::string& level = "proving-ground",
                   const Content& definitions = test::content());

    /// Throws if the Command is refused.
    void must(const Command& command);
    void run(int ticks);
    /// The ticks that it took. Throws, saying where the party is, after `seconds`.
    int run_until(const std::function<bool()>& done, int seconds = 30);

    void place(float x, float z, float yaw = 0, std::optional<float> y = {});
    MonsterId spawn(const std::string& type, float x, float z);
    /// Walks along a heading for some ticks, and stops.
    void walk(float yaw, int ticks, bool run = false);
    void aim_at(MonsterId id);
    /// Leaves only the named monster of the level, or none.
    void keep_only(const std::string& name = {});

    [[nodiscard]] Monster& monster(MonsterId id);
    [[nodiscard]] Member& member(Slot slot) { return world.party.members.at(slot); }
    [[nodiscard]] Vec3 position() const { return world.party.body.position; }
    [[nodiscard]] int party_health() const;
    /// The events so far of one kind, by one actor if it is given.
    [[nodiscard]] Events heard(EventKind kind, std::optional<ActorId> actor = {}) const;

    const Content& content;
    World world;
    Events events;

private:
    Caches caches_;
};

[[nodiscard]] Events of_kind(const Events& events, EventKind kind,
                             std::optional<ActorId> actor = {});

} // namespace blobber::test
