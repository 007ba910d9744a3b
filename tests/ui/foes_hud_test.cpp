// What the HUD tells of monsters: on the plate, in the strip, in the world and in the log.
#include "sim/tick.h"
#include "ui/hud/wording.h"
#include "ui/rig.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;
using testing::StartsWith;

class Foes : public Rig {
protected:
    Foes() { start(); }

    Monster& monster(ActorId id) { return *game->world.creature(id); }
    void wind_up(ActorId id, const std::string& spell, double seconds = 2) {
        const World& world = game->world;
        monster(id).wind_up = {{spell},
                               world.now,
                               world.now + Ticks::from_seconds(seconds),
                               world.party.body.position};
    }
    void take_turns() {
        game->clock.running = false;
        frame();
    }
    /// The entry in the strip of the first with this name.
    [[nodiscard]] Widget entry(const std::string& name) const {
        const std::vector<std::string> all = labels();
        const auto found = std::ranges::find_if(
            all, [&](const std::string& label) { return label.starts_with(name + ", "); });
        return widget(found != all.end() ? *found : name + ", ");
    }
    [[nodiscard]] std::string words(const Event& event) const {
        return worded(event, game->world, content).value_or(Message{}).text;
    }

    const Content& content = test::content();
};

TEST_F(Foes, ThePlateGivesExactHealthOnlyOnceItIsKnown) {
    const int health = monster(spawn("ghoul", 4)).actor.health;
    const std::string exact = fmt::format("{0} / {0}", health);
    frame();
    EXPECT_THAT(labels(), Not(Contains(exact)));
    game->world.lore[{"ghoul"}].slain = 1;
    frame();
    EXPECT_THAT(labels(), IsSupersetOf({exact, std::string("[O] Study it")}));
    game->world.lore[{"ghoul"}].studied = true;
    frame();
    EXPECT_THAT(labels(), Not(Contains("[O] Study it")));
    EXPECT_THAT(click("Study"), ElementsAre(request::Tap{Press::Study}));
}

TEST_F(Foes, ThePlateGivesKnownResistancesAtTheirPresentValues) {
    const ActorId crucible = spawn("crucible", 6);
    game->world.lore[{"crucible"}].elements = {{"physical"}};
    frame();
    EXPECT_THAT(labels(), Contains(StartsWith("Resists: physical")));
    EXPECT_THAT(labels(), Not(Contains(StartsWith("Weak"))));
    monster(crucible).actor.afflictions.push_back({.type = {"quenched"}});
    frame();
    EXPECT_THAT(labels(), Contains(StartsWith("Weak: physical")));
    EXPECT_THAT(labels(), Not(Contains(HasSubstr("cold"))));
}

TEST_F(Foes, NothingStandsBeforeTheFaceOfATallBossAndItsPhasesAreMarked) {
    spawn("sexton", 2);
    frame();
    const Rect face{440, 0, 400, 340};
    for (const Widget& each : interface.widgets()) {
        EXPECT_FALSE(face.contains(each.rect.centre())) << each.label;
    }
    EXPECT_THAT(labels(),
                Contains(StartsWith("A new phase at"))
                    .Times(static_cast<int>(content.monsters.at({"sexton"}).phases.size())));
}

TEST_F(Foes, NothingGivesAHiddenMonsterAway) {
    settings.accessibility.captions = true;
    take_turns();
    const std::vector<std::string> alone = labels();
    const ActorId drowned = spawn("drowned", 2);
    monster(drowned).mood = Mood::Hidden;
    const Vec3 at = monster(drowned).body.middle();
    hear({.kind = EventKind::Afflicted, .target = drowned, .position = at, .id = "soaked"});
    hear({.kind = EventKind::Hit, .target = drowned, .position = at, .amount = 3});
    EXPECT_EQ(labels(), alone);
}

TEST_F(Foes, TheStripKeepsAWindUpAndTheTargetThoughTheyAreNotAmongTheFirstFive) {
    monster(spawn("wolf", -5)).mood = Mood::Fleeing;
    const ActorId cultist = spawn("cultist", -8);
    const ActorId ghoul = spawn("ghoul", 6);
    monster(ghoul).actor.recovery.end_in(Ticks::from_seconds(40), NORMAL_SPEED);
    wind_up(cultist, "shadow-bolt", 30);
    monster(cultist).wind_up->harm = 4;
    take_turns();
    EXPECT_EQ(entry("Wolf").value, "fleeing");
    EXPECT_EQ(entry("Cultist").value,
              fmt::format("Shadow Bolt: {} damage breaks it",
                          content.spells.at({"shadow-bolt"}).breaks_at - 4));
    EXPECT_EQ(entry("Ghoul").value, "in the sights");
}

TEST_F(Foes, WindUpsThatFindNoRoomInTheStripAreCounted) {
    constexpr int CROWD = 14;
    for (int index = 0; index < CROWD; ++index) {
        wind_up(spawn("cultist", -4 - 2 * static_cast<float>(index)), "shadow-bolt");
    }
    take_turns();
    const auto shown = std::ranges::count_if(
        labels(), [](const std::string& label) { return label.starts_with("Cultist, "); });
    EXPECT_THAT(labels(), Contains(fmt::format("{} more winding up", CROWD - shown)));
    EXPECT_GT(entry("Asha").rect.x, widget("Gold: 0").rect.right());
}

TEST_F(Foes, PointingAtAnEntryMarksTheMonsterOrTheWayToIt) {
    const ActorId ghoul = spawn("ghoul", 8);
    monster(ghoul).body.position.x += 3;
    take_turns();
    EXPECT_THAT(labels(), Not(Contains("Marked: Ghoul")));
    const Vec2 pointer = entry("Ghoul").rect.centre();
    frame({.pointer = pointer});
    EXPECT_EQ(widget("Marked: Ghoul").value, "in view");
    EXPECT_GT(widget("Marked: Ghoul").rect.x, 700);
    monster(ghoul).body.position += Vec3{-8, 0, 12};
    frame({.pointer = pointer});
    EXPECT_EQ(widget("Marked: Ghoul").value, "left");
}

TEST_F(Foes, MarkedGroundWarnsOnlyWhileThePartyStandsOnIt) {
    wind_up(spawn("boar", 8), "gore");
    frame();
    EXPECT_THAT(labels(), Contains("Gore: step aside!"));
    game->world.party.body.position.x += 4;
    frame();
    EXPECT_THAT(labels(), Not(Contains(EndsWith("!"))));
}

TEST_F(Foes, AWallEndsTheWarningOfABurst) {
    wind_up(spawn("abbess", 8), "great-silence");
    Vec3& abbess = game->world.here().monsters.back().body.position;
    Vec3& party = game->world.party.body.position;
    abbess = {8, 0, 8};
    party = {4, 0, 8};
    frame();
    EXPECT_THAT(labels(), Contains("Great Silence: take cover!"));
    party.x = -1;
    frame();
    EXPECT_THAT(labels(), Not(Contains(EndsWith("!"))));
}

TEST_F(Foes, TacticsAndLoreArePutIntoWords) {
    const ActorId ghoul = spawn("ghoul", 4);
    const ActorId mender = spawn("mender", 8);
    const ActorId asha = ActorId::of(0);
    using enum EventKind;
    for (const auto& [event, sentence] : std::vector<std::pair<Event, std::string>>{
             {{.kind = Ambush, .actor = ghoul}, "Ghoul springs from hiding!"},
             {{.kind = Fled, .actor = ghoul}, "Ghoul runs for help!"},
             {{.kind = Alarm, .actor = ghoul, .amount = 2},
              "Ghoul raises the alarm, and 2 more are coming!"},
             {{.kind = Crash, .actor = ghoul}, "Ghoul crashes headlong!"},
             {{.kind = Studied, .actor = asha, .target = ghoul}, "Asha studies Ghoul."},
             {{.kind = Spotted, .actor = asha, .target = ghoul}, "Asha spots Ghoul lying in wait."},
             {{.kind = Heal, .actor = mender, .target = ghoul, .amount = 9},
              "Mender heals Ghoul for 9."},
             {{.kind = Lore, .amount = -50, .id = "ghoul", .text = "holy"},
              "Ghoul is weak to holy."},
             {{.kind = Lore, .amount = 100, .id = "wraith", .text = "poison"},
              "Wraith is immune to poison."},
             {{.kind = Lore, .id = "sexton"}, "The bestiary now tells all about the Sexton."}}) {
        EXPECT_EQ(words(event), sentence);
    }
}

TEST_F(Foes, ANewPhaseIsAnnouncedAsWellAsLogged) {
    hear({.kind = EventKind::Phase, .actor = spawn("sexton", 8), .text = "The bell cracks."});
    pass(1);
    EXPECT_THAT(labels(), Contains("The bell cracks.").Times(2));
}

TEST_F(Foes, ThoseWhoFallWithTheirSummonerShareOneLine) {
    const ActorId caller = spawn("bell-caller", 12);
    for (const float metres : {-12.0F, -16.0F}) {
        monster(spawn("ghoul", metres)).summoner = MonsterId{caller.number};
    }
    monster(caller).actor.health = 0;
    Events events;
    Caches caches;
    tick(game->world, content, caches, events);
    interface.hear(*game, events);
    frame();
    EXPECT_THAT(labels(), Contains(HasSubstr("Ghoul")).Times(1));
    EXPECT_THAT(labels(), Contains("Ghoul falls with Caller. ×2"));
}

TEST_F(Foes, WhatWaterDoesEverySecondIsLoggedOnce) {
    const ActorId drowned = spawn("drowned", -6);
    for (int second = 0; second < 5; ++second) {
        const Ticks now{second * TICKS_PER_SECOND};
        hear({.kind = EventKind::Heal,
              .actor = drowned,
              .target = drowned,
              .amount = 5,
              .tick = now});
        hear({.kind = EventKind::Afflicted, .target = drowned, .id = "soaked", .tick = now});
    }
    EXPECT_THAT(labels(), Contains(StartsWith("Drowned Miner")).Times(2));
    EXPECT_THAT(labels(), Not(Contains(HasSubstr("×"))));
}

} // namespace
} // namespace blobber::ui
