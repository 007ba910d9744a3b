// An Arena in the level that has a routine of every kind.
#pragma once

#include "sim/items/stacks.h"
#include "sim/level/fixture_use.h"
#include "support/arena.h"

#include <gmock/gmock.h>

namespace blobber::test {

class Hamlet : public testing::Test, public Arena {
protected:
    Hamlet() : Arena{"hamlet"} {}

    /// Runs up to the tick of that date, and that tick too.
    void pass_to(Date date) { run(static_cast<int>((date.moment() - world.now).count)); }
    /// The same from the empty hall, where ticks are cheap, and back again.
    void stay_away_until(Date date) {
        must(command::GoTo{{"proving-ground"}});
        pass_to(date);
        must(command::GoTo{{"hamlet"}});
    }

    void stand_at(const std::string& name) {
        const Fixture& fixture = content.levels.at(world.level).fixtures.at(name);
        const float depth = content.props.at(fixture.type).size.z / 2;
        const Vec2 spot = flat(fixture.at) + heading(fixture.yaw) * (depth + 1);
        place(spot.x, spot.y, wrap_degrees(fixture.yaw + 180));
    }
    /// Empty if it was used.
    std::string use(const std::string& name) {
        stand_at(name);
        return execute(world, content, command::Use{{name}}, events).value_or(Refusal{}).why;
    }
    void slay(std::string_view prefix) {
        for (Monster& each : world.here().monsters) {
            each.actor.health = each.name.starts_with(prefix) ? 0 : each.actor.health;
        }
        run(1);
    }

    [[nodiscard]] int living(std::string_view prefix) const {
        return static_cast<int>(std::ranges::count_if(
            world.levels.at({"hamlet"}).monsters,
            [prefix](const Monster& each) { return each.name.starts_with(prefix); }));
    }
    [[nodiscard]] int carried(const std::string& item) const {
        return count_of(world.party.pack, {item});
    }
    [[nodiscard]] std::string why_not(const Command& command) const {
        return check(world, content, command).value_or(Refusal{}).why;
    }
};

} // namespace blobber::test
