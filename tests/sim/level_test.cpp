// Doors, levers, chests, traps and triggers, as the undercroft has them.
#include "sim/items/stacks.h"
#include "sim/level/fixture_use.h"
#include "support/arena.h"

#include <gmock/gmock.h>

namespace blobber {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

class Undercroft : public testing::Test, public test::Arena {
protected:
    Undercroft() : Arena{"undercroft"} { keep_only(); }

    [[nodiscard]] const Level& level() const { return content.levels.at(world.level); }
    [[nodiscard]] bool is_open(const std::string& name) const {
        return world.here().fixtures.at(name).open;
    }
    /// Stands in front of a fixture, facing it; gives that yaw.
    float face(const std::string& name) {
        const Fixture& fixture = level().fixtures.at(name);
        const Vec2 front = flat(fixture.at) + heading(fixture.yaw) * 1.5F;
        place(front.x, front.y, fixture.yaw + 180, fixture.at.y);
        return fixture.yaw + 180;
    }
    void stand_on(const std::string& trap) {
        const Vec3 at = level().traps.at(trap).at;
        place(at.x, at.z, 0, at.y);
    }
    [[nodiscard]] std::string why_not(const std::string& name) const {
        return check(world, content, command::Use{{name}}).value_or(Refusal{}).why;
    }
};

TEST_F(Undercroft, EveryFixtureIsTheTargetFromInFrontOfIt) {
    for (const auto& [name, fixture] : level().fixtures) {
        face(name);
        EXPECT_EQ(use_target(world, content, world.party.aim).value_or(FixtureId{}).text, name);
    }
}

TEST_F(Undercroft, ADoorBlocksUntilItIsOpenedAndNeverShutsOnTheParty) {
    const float ahead = face("cell-door");
    const float door = level().fixtures.at("cell-door").at.z;
    EXPECT_EQ(use_prompt(world, content, {"cell-door"}), "Open the cell door");
    walk(ahead, 60);
    EXPECT_GT(position().z, door + PARTY_RADIUS);
    must(command::Use{{"cell-door"}});
    run(60);
    walk(ahead, 10);
    must(command::Use{{"cell-door"}});
    run(120);
    walk(ahead, 90);
    EXPECT_LT(position().z, door - 1);
    EXPECT_EQ(world.here().fixtures.at("cell-door").progress, Ticks{});
}

TEST_F(Undercroft, OnlyItsLeverRaisesTheGate) {
    face("guardroom-gate");
    EXPECT_THAT(why_not("guardroom-gate"), HasSubstr("lever"));
    EXPECT_EQ(why_not("chapel-lever"), "It is out of reach.");
    face("guardroom-lever");
    must(command::Use{{"guardroom-lever"}});
    EXPECT_TRUE(is_open("guardroom-gate"));
}

TEST_F(Undercroft, ALeverCannotBePulledThroughAGate) {
    place(41.5F, 49, 0, -1.5F);
    EXPECT_EQ(why_not("chapel-lever"), "It is out of reach.");
}

TEST_F(Undercroft, TheClockworkDoorWantsTheKeycardWhichTheAltarGivesOnce) {
    face("clockwork-door");
    EXPECT_THAT(why_not("clockwork-door"), HasSubstr("keycard"));
    face("altar-keycard");
    must(command::Use{{"altar-keycard"}});
    EXPECT_EQ(why_not("altar-keycard"), "There is nothing to use.");
    face("clockwork-door");
    must(command::Use{{"clockwork-door"}});
    EXPECT_TRUE(is_open("clockwork-door"));
    EXPECT_EQ(count_of(world.party.pack, {"sextons-keycard"}), 0);
}

TEST_F(Undercroft, TheSecretWallHidesAWeapon) {
    const float ahead = face("reliquary-wall");
    must(command::Use{{"reliquary-wall"}});
    walk(ahead, 220);
    must(command::Use{{"reliquary-chest"}});
    must(command::Take{{"reliquary-chest"}});
    EXPECT_EQ(count_of(world.party.pack, {"vergers-hammer"}), 1);
}

TEST_F(Undercroft, EveryTrapWarnsAndThenHurts) {
    must(command::God{true});
    for (const auto& [name, trap] : level().traps) {
        run(400);
        events.clear();
        stand_on(name);
        run_until([&] { return !heard(EventKind::Hit).empty(); }, 5);
        const Event hit = heard(EventKind::Hit).front();
        EXPECT_EQ(hit.text, content.traps.at(trap.type).name) << name;
        EXPECT_LT(heard(EventKind::TrapWarning).at(0).tick, hit.tick) << name;
        place(15.75F, 97);
    }
}

TEST_F(Undercroft, SpikesCanBeJumped) {
    const Vec3 spikes = level().traps.at("walk-spikes-4").at;
    place(spikes.x + 1.2F, spikes.z, 90, spikes.y);
    must(command::Jump{});
    walk(90, 50);
    run(30);
    EXPECT_LT(position().x, spikes.x - 1);
    EXPECT_THAT(heard(EventKind::TrapWarning), IsEmpty());
}

TEST_F(Undercroft, ATriggerWaitsForItsConditionAndFiresOnce) {
    const auto potion_hints = [&] {
        Events said = heard(EventKind::Say);
        std::erase_if(said,
                      [](const Event& each) { return !each.text.starts_with("[{heal_potion}]"); });
        return said;
    };
    run(10);
    EXPECT_THAT(potion_hints(), IsEmpty());
    must(command::Hurt{0, 40});
    run(10);
    EXPECT_THAT(potion_hints(), SizeIs(1));
}

TEST_F(Undercroft, ALevelLeftBehindKeepsItsStateAndItsTimers) {
    face("cell-door");
    must(command::Use{{"cell-door"}});
    const MonsterId ghoul = spawn("ghoul", 30, 93);
    monster(ghoul).actor.afflictions = {{{"stunned"}, {}, Ticks{100}}};
    run(5);
    const LevelState left = world.here();
    must(command::GoTo{{"hillside"}});
    run(200);
    EXPECT_EQ(world.levels.at({"undercroft"}), left);
    must(command::GoTo{{"undercroft"}});
    run(1);
    EXPECT_TRUE(is_open("cell-door"));
    EXPECT_TRUE(monster(ghoul).actor.up());
}

} // namespace
} // namespace blobber
