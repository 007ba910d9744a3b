// Ways in which a body once came to be inside something, judged by the soak's own check.
#include "app/soak/checks/bodies.h"
#include "base/calendar.h"
#include "sim/space/movement.h"
#include "support/arena.h"

#include <gtest/gtest.h>

namespace blobber::soak {
namespace {

void open_at_once(test::Arena& arena, const std::string& name) {
    const Fixture& fixture = level_of(arena.world, arena.content).fixtures.at(name);
    arena.world.here().fixtures.at(name) = {true, arena.content.props.at(fixture.type).travel};
}

/// It is near enough to the party to stand still.
const Servant& servant_at(test::Arena& arena, Vec3 place) {
    return arena.world.here().servants.emplace_back(
        Servant{{.id = {++arena.world.last_id},
                 .type = {"bound-ghoul"},
                 .actor = {.health = 9, .max_health = 9},
                 .body = {.position = place, .radius = 0.35F, .height = 1.7F}},
                0,
                1.0F,
                WORLD_DAY});
}

void run_with_all_in_the_open(test::Arena& arena, int seconds) {
    for (int ticks = 0; ticks < seconds * TICKS_PER_SECOND; ++ticks) {
        arena.run(1);
        const Result<> checked = check_bodies(arena.world, arena.content);
        ASSERT_TRUE(checked) << checked.error();
    }
}

TEST(SoakFinding, NobodyStandsUnderTheTwistedGroundOfAValley) {
    test::Arena arena{"valley"};
    arena.keep_only();
    const Layout& layout = level_of(arena.world, arena.content).layout;
    int twisted = 0;
    for (const Span& span : layout.spans) {
        const auto& corners = span.floor;
        if (std::abs(corners[0] + corners[3] - corners[1] - corners[2]) < 0.08F) {
            continue;
        }
        for (const Vec2 part : {Vec2{0.22F, 0.22F}, {0.22F, 0.78F}, {0.78F, 0.22F}}) {
            const Vec2 point = layout.corner(span.cell) + part * layout.cell_size;
            Body& body = arena.world.party.body;
            body.position = at_height(point, layout.floor_at(span, point));
            if (const Room room = room_for({arena.world, arena.content}, body); room.fits(body)) {
                ++twisted;
                body.position.y = room.floor;
                const Result<> checked = check_party_body(arena.world, arena.content);
                ASSERT_TRUE(checked) << checked.error();
            }
        }
    }
    EXPECT_GT(twisted, 10);
}

TEST(SoakFinding, ADoorThatShutsOnAServantPutsItAside) {
    test::Arena arena{"undercroft"};
    arena.keep_only();
    open_at_once(arena, "cell-door");
    arena.place(15.75F, 97.5F);
    servant_at(arena, {15.75F, 0, 95.55F});
    FixtureState& door = arena.world.here().fixtures.at("cell-door");
    door.open = false;
    run_with_all_in_the_open(arena, 5);
    EXPECT_EQ(door.progress, Ticks{});
}

TEST(SoakFinding, ALiftCarriesAServantUpAndDown) {
    test::Arena arena{"hillside"};
    arena.keep_only();
    arena.place(27, 36);
    const Servant& servant = servant_at(arena, arena.position());
    for (const bool up : {true, false}) {
        arena.world.here().fixtures.at("lift").open = up;
        run_with_all_in_the_open(arena, 10);
        EXPECT_EQ(arena.position().y > 3, up);
        EXPECT_NEAR(servant.body.position.y, arena.position().y, 0.01F);
    }
}

TEST(SoakFinding, AGateInAFarLevelWaitsForAMonsterThatStandsInIt) {
    test::Arena arena{"hamlet"};
    arena.keep_only();
    open_at_once(arena, "gate");
    arena.spawn("straw-dummy", 21, 15);
    arena.must(command::GoTo{{"proving-ground"}});
    arena.run(static_cast<int>(WORLD_DAY.count)); // It is sent open at night, and shut at dawn.
    arena.must(command::GoTo{{"hamlet"}});
    run_with_all_in_the_open(arena, 1);

    const FixtureState& gate = arena.world.here().fixtures.at("gate");
    EXPECT_FALSE(gate.open);
    arena.world.here().monsters.clear();
    arena.run_until([&] { return gate.progress == Ticks{}; });
}

} // namespace
} // namespace blobber::soak
