// The calendar, when events fall due, and what the test level's routines make of them.
#include "content/loading.h"
#include "sim/time/hamlet.h"
#include "sim/time/timers.h"

namespace blobber::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Calendar, AGameSecondIsAWorldMinuteFromEightOnTheFirstDay) {
    EXPECT_EQ(Date::of({}), (Date{1, 8, 0}));
    EXPECT_EQ(Date::of({59}), (Date{1, 8, 0}));
    EXPECT_EQ(Date::of({60}), (Date{1, 8, 1}));
    EXPECT_EQ(Date::of({57'599}), (Date{1, 23, 59}));
    EXPECT_EQ(Date::of({57'600}), (Date{2, 0, 0}));
    EXPECT_EQ((Date{9, 13, 7}), Date::of(Date{9, 13, 7}.moment()));
    EXPECT_EQ(Date{7}.weekday(), 6);
    EXPECT_EQ(Date{8}.weekday(), 0);
    EXPECT_EQ(next_strike_of(8, {}), WORLD_DAY);
    EXPECT_EQ(next_strike_of(9, {}), WORLD_HOUR);
}

TEST(TimedEvent, ItFirstComesAtItsTimeOrAfterItsDelayAndNeverAtOnce) {
    const Ticks noon = Date{3, 12}.moment();
    const auto first = [noon](const TimedEvent& event) { return Date::of(event.first_due(noon)); };
    EXPECT_EQ(first({.at = SetTime{5, 6, 30}}), (Date{5, 6, 30}));
    EXPECT_EQ(first({.at = SetTime{{}, 13}}), (Date{3, 13}));
    EXPECT_EQ(first({.at = SetTime{{}, 12}}), (Date{4, 12}));
    EXPECT_EQ(first({.at = SetTime{{}, 13}, .after = {.days = 2}}), (Date{5, 13}));
    EXPECT_EQ(first({.at = SetTime{1, 0}, .every = {.days = 7}}), (Date{8, 0}));
    EXPECT_EQ(first({.after = {.minutes = 90}}), (Date{3, 13, 30}));
    EXPECT_EQ(first({.every = {.hours = 5}}), (Date{3, 17}));
    const TimedEvent missed{.at = SetTime{1, 9}};
    EXPECT_EQ(missed.first_due(noon), noon + ONE_TICK);
}

TEST(TimedEvent, OneWithNoTimeOrAGroupThatIsNotThereIsAFault) {
    const auto fault = [](std::string_view json) {
        const Folder mod;
        mod.write("events.json", json);
        return load_content({{content_folder(), mod.path()}}).error().front().text();
    };
    EXPECT_THAT(fault(R"({"never": {}})"), HasSubstr("needs a time"));
    EXPECT_THAT(
        fault(R"({"x": {"at": {"hour": 1}, "effects": [{"kind": "muster", "group": "lair"}]}})"),
        HasSubstr("no \"lair\" among the groups"));
}

TEST(TimedEvent, OneThatComesOnceDoesNotComeAgain) {
    const Content content = content_with("events.json", R"({"gift": {"after": {"minutes": 2},
        "effects": [{"kind": "give", "item": "dirk"}]}})");
    Arena arena{"proving-ground", content};
    arena.run(119);
    EXPECT_EQ(count_of(arena.world.party.pack, {"dirk"}), 0);
    arena.run(1);
    EXPECT_EQ(count_of(arena.world.party.pack, {"dirk"}), 1);
    arena.run(1000);
    EXPECT_EQ(count_of(arena.world.party.pack, {"dirk"}), 1);
}

TEST(TimedEvent, ThoseOfOneTickComeByIdAndTheirOwnEffectsComeBeforeAnyRoutine) {
    Content content = content_with("events.json", R"({
        "b": {"after": {"minutes": 1}, "effects": [{"kind": "say", "text": "b"}]},
        "a": {"after": {"minutes": 1}, "effects": [{"kind": "say", "text": "a"}]}})");
    content.levels.at({"proving-ground"}).routines = {
        {.on = {"b"}, .effects = {effect::Say{"on b"}}},
        {.on = {"a"}, .effects = {effect::Say{"on a"}}},
        {.on = {"a"}, .effects = {effect::Say{"on a again"}}}};
    Arena arena{"proving-ground", content};
    arena.run(200);
    std::vector<std::string> said;
    std::ranges::transform(arena.heard(EventKind::Say), std::back_inserter(said), &Event::text);
    EXPECT_THAT(said, ElementsAre("a", "b", "on a", "on a again", "on b"));
}

TEST(TimedEvent, AFirstVisitIsNotPunishedForAnHourSpentElsewhere) {
    Content content = test::content();
    content.levels.at({"hillside"}).routines = {{.on = {"new-hour"},
                                                 .when = {condition::In{{"hillside"}}},
                                                 .effects = {effect::Damage{{.bonus = 5}}}}};
    Arena arena{"proving-ground", content};
    arena.run(4000);
    arena.must(command::GoTo{{"hillside"}});
    arena.run(3000);
    EXPECT_THAT(arena.heard(EventKind::Hit), IsEmpty());
    arena.run(200);
    EXPECT_THAT(arena.heard(EventKind::Hit), testing::SizeIs(PARTY_SIZE));
}

TEST_F(Hamlet, AGateMovedInThePartysAbsenceIsFoundAtRest) {
    stay_away_until({1, 22});
    EXPECT_EQ(world.here().fixtures.at("gate").progress,
              content.props.at({"graveyard-gate"}).travel);
}

TEST_F(Hamlet, AtMidnightTheWellAndShrineRefillAndHerbsGrow) {
    for (const char* name : {"well", "shrine", "herb-1"}) {
        EXPECT_EQ(use(name), "");
    }
    stay_away_until({1, 23, 59});
    for (const char* name : {"well", "shrine", "herb-1"}) {
        EXPECT_EQ(use(name), "There is nothing to use.");
    }
    pass_to({2, 0});
    for (const char* name : {"well", "shrine", "herb-1"}) {
        EXPECT_EQ(use(name), "");
    }
    EXPECT_EQ(carried("ghost-lily"), 2);
}

TEST_F(Hamlet, AFreedHoldingPaysEachDayWhereverThePartyIs) {
    stay_away_until({2, 8});
    EXPECT_EQ(carried("gold"), 0);
    slay("squatter");
    stay_away_until({3, 8});
    const int pay = carried("gold");
    EXPECT_GT(pay, 0);
    stay_away_until({6, 8});
    EXPECT_EQ(carried("gold"), 4 * pay);
}

TEST_F(Hamlet, EachWeekTheShopRestocksTheMillRefillsAndTheLairBreeds) {
    slay("lair");
    ASSERT_EQ(use("mill-bin"), "");
    must(command::Take{{"mill-bin"}});
    const int share = carried("gold");
    ASSERT_EQ(use("stall"), "");
    world.here().fixtures.at("stall").items.clear();

    stay_away_until({7, 18});
    EXPECT_EQ(living("lair"), 0);
    EXPECT_NE(use("mill-bin"), "");
    ASSERT_EQ(use("stall"), "");
    EXPECT_THAT(world.here().fixtures.at("stall").items, IsEmpty());

    stay_away_until({8, 9});
    EXPECT_EQ(living("lair"), 3);
    EXPECT_THAT(world.here().corpses, IsEmpty());
    EXPECT_EQ(world.slain, 3);
    ASSERT_EQ(use("mill-bin"), "");
    must(command::Take{{"mill-bin"}});
    EXPECT_EQ(carried("gold"), 2 * share);
    ASSERT_EQ(use("stall"), "");
    EXPECT_THAT(world.here().fixtures.at("stall").items, testing::Not(IsEmpty()));
}

TEST_F(Hamlet, ARovingBandAppearsInSomeWeeksOnly) {
    EXPECT_EQ(living("band"), 0);
    std::set<int> sizes;
    for (int week = 0; week < 40; ++week) {
        world.timers.at("new-week").due = world.now + ONE_TICK;
        run(1);
        sizes.insert(living("band"));
    }
    EXPECT_THAT(sizes, ElementsAre(0, 3));
}

TEST_F(Hamlet, TheShopShutsAndTheDeadWalkFromNightfallToDawn) {
    stay_away_until({1, 18, 59});
    EXPECT_EQ(use("stall"), "");
    pass_to({1, 19});
    EXPECT_THAT(use("stall"), HasSubstr("shut until seven"));
    stay_away_until({1, 20, 59});
    EXPECT_EQ(living("risen"), 0);
    pass_to({1, 21});
    EXPECT_EQ(living("risen"), 3);
    stay_away_until({2, 5, 59});
    EXPECT_EQ(living("risen"), 3);
    pass_to({2, 6});
    EXPECT_EQ(living("risen"), 0);
    stay_away_until({2, 7});
    EXPECT_EQ(use("stall"), "");
}

TEST_F(Hamlet, ALevelNeverVisitedIsFoundAsTheHourWouldHaveItAndNothingOldIsHeard) {
    for (const auto& [date, risen] : {std::pair{Date{2, 23}, 3}, std::pair{Date{2, 12}, 0}}) {
        Arena away;
        away.run(static_cast<int>(date.moment().count) + 5);
        away.must(command::GoTo{{"hamlet"}});
        away.events.clear();
        away.run(1);
        world = away.world;
        EXPECT_EQ(living("risen"), risen);
        EXPECT_THAT(away.heard(EventKind::Say), IsEmpty());
    }
}

TEST_F(Hamlet, TheStorySetsAnAppointmentThatCanBeSeenMissedAndKept) {
    const auto due = [&](const std::string& id) -> std::optional<Date> {
        const std::vector<Foretold> coming = foretold(world, content);
        const auto found = std::ranges::find(coming, EventId{id}, &Foretold::event);
        return found != coming.end() ? std::optional{Date::of(found->due)} : std::nullopt;
    };
    EXPECT_EQ(due("miller-meets"), std::nullopt);
    ASSERT_EQ(use("noticeboard"), "");
    run(1);
    EXPECT_EQ(due("miller-meets"), (Date{1, 22}));

    const int potions = carried("healing-potion");
    stay_away_until({1, 23});
    stand_at("mill-bin");
    run(1);
    EXPECT_EQ(carried("healing-potion"), potions);
    EXPECT_EQ(due("miller-meets"), (Date{2, 22}));

    stay_away_until({2, 22, 30});
    stand_at("mill-bin");
    run(1);
    EXPECT_EQ(carried("healing-potion"), potions + 2);
    EXPECT_EQ(due("miller-meets"), std::nullopt);
    EXPECT_EQ(due("miller-leaves"), std::nullopt);
}

TEST(Foretold, ALocalEventIsNotUntilThePartyHasBeenWhereItMatters) {
    Arena arena;
    const auto ids = [&] {
        std::vector<std::string> found;
        for (const Foretold& each : foretold(arena.world, arena.content)) {
            found.push_back(each.event.text);
        }
        return found;
    };
    EXPECT_THAT(ids(), ElementsAre("new-day", "new-week"));
    arena.must(command::GoTo{{"hamlet"}});
    EXPECT_THAT(
        ids(), ElementsAre("shops-shut", "nightfall", "new-day", "dawn", "shops-open", "new-week"));
}

} // namespace
} // namespace blobber::test
