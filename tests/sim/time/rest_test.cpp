// Resting and waiting: what they cost and give, what refuses them and what ends them.
#include "sim/actor/afflictions.h"
#include "sim/time/hamlet.h"
#include "sim/time/perils.h"
#include "sim/time/rest.h"

namespace blobber::test {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

class Resting : public Hamlet {
protected:
    Resting() {
        must(command::GoTo{{"proving-ground"}});
        must(command::Hurt{0, member(0).actor.health - 1});
    }

    int sleep_it_out() {
        return run_until([&] { return !world.party.camp; }, 24 * 60);
    }
    void afflict(Slot slot, const std::string& affliction, std::optional<Ticks> time = {}) {
        Scene scene{world, content, events};
        blobber::afflict(scene, ActorId::of(slot), {affliction}, time);
    }
    Monster& idler(const std::string& type, float x, float z) {
        Monster& made = monster(spawn(type, x, z));
        made.mood = Mood::Idle;
        made.relentless = false;
        return made;
    }
};

TEST_F(Resting, EightHoursCostFoodAndHealAllButTheDead) {
    must(command::Hurt{1, 999});
    must(command::Hurt{2, member(2).actor.health});
    const int food = carried("food");
    must(command::Rest{});
    EXPECT_EQ(sleep_it_out(), 8 * WORLD_HOUR.count);
    EXPECT_EQ(carried("food"), food - 1);
    EXPECT_EQ(member(0).actor.health, member(0).actor.max_health);
    EXPECT_FALSE(member(1).actor.up());
    EXPECT_EQ(member(2).actor.health, member(2).actor.max_health);
    EXPECT_THAT(heard(EventKind::Rested), SizeIs(1));
}

TEST_F(Resting, WaitingEndsOnTheHourAndNeitherCostsNorHeals) {
    const int food = carried("food");
    run(77);
    must(command::WaitUntil{next_strike_of(3, world.now)});
    sleep_it_out();
    EXPECT_EQ(world.now, (Date{2, 3}).moment());
    EXPECT_EQ(carried("food"), food);
    EXPECT_EQ(member(0).actor.health, 1);
    EXPECT_THAT(heard(EventKind::Rested), IsEmpty());
    EXPECT_THAT(why_not(command::WaitUntil{world.now}), HasSubstr("within the next day"));
}

TEST_F(Resting, OneCutShortHealsByItsWholeHours) {
    must(command::Rest{});
    run(static_cast<int>(5 * WORLD_HOUR.count) - 1);
    must(command::Rise{});
    EXPECT_NEAR(member(0).actor.health, member(0).actor.max_health / 2.0, 5);
    EXPECT_THAT(heard(EventKind::Rested), IsEmpty());
    EXPECT_NE(why_not(command::Rise{}), "");
}

TEST_F(Resting, TheFoodGoesWithTheFirstHourAndMustStillBeThere) {
    const int food = carried("food");
    must(command::Rest{});
    run(static_cast<int>(WORLD_HOUR.count) - 1);
    EXPECT_EQ(carried("food"), food);
    use_up(world.party.pack, content.rules.food, food);
    run(1);
    EXPECT_FALSE(world.party.camp);
    EXPECT_EQ(member(0).actor.health, 1);
}

TEST_F(Resting, ItIsRefusedWithTheReason) {
    idler("straw-dummy", 40, 38);
    EXPECT_EQ(why_not(command::Rest{}), "");
    use_up(world.party.pack, content.rules.food, 99);
    EXPECT_EQ(why_not(command::Rest{}), "A rest takes 1 food, and you have 0.");
    const command::WaitUntil wait{world.now + WORLD_HOUR};
    EXPECT_EQ(why_not(wait), "");
    idler("ghoul", 40, 70);
    EXPECT_EQ(why_not(wait), "");
    Monster& near = idler("ghoul", 40, 30);
    EXPECT_EQ(why_not(wait), "An enemy is too near: Ghoul, 10 m away.");
    near.mood = Mood::Hunting;
    EXPECT_EQ(why_not(wait), "Not while you are hunted.");
}

TEST_F(Resting, AFoeBehindAShutDoorIsNoReason) {
    must(command::GoTo{{"hamlet"}});
    stand_at("farm-door");
    EXPECT_EQ(why_not(command::Rest{}), "");
    FixtureState& door = world.here().fixtures.at("farm-door");
    door.open = true;
    door.progress = content.props.at({"door"}).travel;
    EXPECT_THAT(why_not(command::Rest{}), HasSubstr("Cultist"));
}

TEST_F(Resting, TheDeadThatRiseAtNightfallBreakIt) {
    must(command::GoTo{{"hamlet"}});
    stay_away_until({1, 20});
    place(18, 15.5F, 90);
    must(command::Rest{});
    sleep_it_out();
    EXPECT_EQ(Date::of(world.now).hour, 21);
    EXPECT_THAT(heard(EventKind::Rose), ElementsAre(Field(&Event::text, HasSubstr("your camp"))));
}

TEST_F(Resting, InTheUndercroftRatsSometimesFindASleepingPartyAndNeverAWakingOne) {
    must(command::GoTo{{"undercroft"}});
    keep_only();
    world.flags = {"gaoler-slain"};
    place(20, 93.75F, -90);
    const auto strike_hours = [&] {
        for (int hour = 0; hour < 600 && world.here().monsters.empty(); ++hour) {
            world.timers.at("new-hour").due = world.now + ONE_TICK;
            run(2);
        }
    };
    strike_hours();
    EXPECT_THAT(world.here().monsters, IsEmpty());
    must(command::Rest{});
    strike_hours();
    ASSERT_THAT(world.here().monsters, SizeIs(2));
    EXPECT_GT(world.here().monsters.front().body.position.x, position().x + 3);
    EXPECT_FALSE(world.party.camp);
}

TEST_F(Resting, TheWarningNamesJustThoseWhoWouldFallAndTheFallEndsIt) {
    afflict(0, "poisoned", Ticks::from_seconds(30));
    afflict(1, "poisoned", Ticks::from_seconds(10));
    afflict(3, "doomed", Ticks::from_seconds(200));
    const std::vector<Peril> perils = perils_of(world, content, night_of(world, content));
    ASSERT_THAT(perils, ElementsAre(Field(&Peril::member, 0), Field(&Peril::member, 3)));
    EXPECT_EQ(perils[0].cause, "Poison");
    EXPECT_FALSE(perils[0].fatal);
    EXPECT_TRUE(perils[1].fatal);
    EXPECT_THAT(perils_of(world, content, {world.now, world.now + ONE_SECOND}), IsEmpty());

    must(command::Rest{});
    sleep_it_out();
    EXPECT_THAT(heard(EventKind::Down, ActorId::of(0)), SizeIs(1));
    EXPECT_THAT(heard(EventKind::Rose), ElementsAre(Field(&Event::text, HasSubstr("Asha"))));
}

} // namespace
} // namespace blobber::test
