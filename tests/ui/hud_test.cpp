// What the HUD shows of a game.
#include "sim/actor/order.h"
#include "ui/hud/damage_signs.h"
#include "ui/rig.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::EndsWith;
using testing::IsSupersetOf;
using testing::Not;
using testing::StartsWith;

class Hud : public Rig {
protected:
    Hud() { start(); }

    Actor& member(Slot slot) { return game->world.party.members.at(slot).actor; }
    void hint(const std::string& text) {
        hear({.kind = EventKind::Say, .text = text, .voice = Voice::Hint});
    }
    /// The strip of turns, from the left; a lit entry is starred.
    std::vector<std::string> strip() {
        game->clock.running = false;
        frame();
        std::vector<std::string> entries;
        for (const Widget& each : interface.widgets()) {
            if (each.label.ends_with(" s") && !each.label.starts_with("Next event")) {
                entries.push_back((each.focused ? "*" : "") + each.label);
            }
        }
        return entries;
    }
};

TEST_F(Hud, ShowsThePartyAndHoldsNothing) {
    EXPECT_EQ(interface.screen(), "world");
    EXPECT_FALSE(holds.any());
    EXPECT_THAT(labels(), IsSupersetOf({"Asha", "Dorran", "Wren", "Oswin", "Fire Bolt"}));
    EXPECT_THAT(labels(), Not(Contains("Everybody")));
}

TEST_F(Hud, AClickOnACardPicksThatMember) {
    EXPECT_THAT(click("Wren"), ElementsAre(request::Tap{Press::Member3}));
}

TEST_F(Hud, ThePatientIsMarkedBeforehand) {
    EXPECT_THAT(labels(), Not(Contains(StartsWith("Healing goes to"))));
    member(1).health = 3;
    frame();
    EXPECT_THAT(labels(), Contains("Healing goes to Dorran"));
}

TEST_F(Hud, AfflictionsPotionsAndKeycardsAreNamed) {
    member(0).afflictions.push_back({.type = {"poisoned"}});
    game->world.party.pack = {{{1}, {"healing-potion"}, 2},
                              {{2}, {"greater-healing-potion"}},
                              {{3}, {"sextons-keycard"}}};
    frame();
    EXPECT_THAT(labels(), IsSupersetOf({"Poisoned", "Healing potions: 3", "Sexton's keycard"}));
    EXPECT_FALSE(widget("Mana potions: 0").enabled);
}

TEST_F(Hud, ATargetIsNamedInSightAndAHuntingBossAnywhere) {
    spawn("ghoul", 4);
    spawn("cultist", -4);
    spawn("sexton", -9);
    frame();
    EXPECT_THAT(labels(), IsSupersetOf({"Ghoul", "The Sexton"}));
    EXPECT_THAT(labels(), Not(Contains("Cultist")));
}

TEST_F(Hud, ANumberRisesFromAHitAndIsGoneSoon) {
    const ActorId ghoul = spawn("ghoul", 4);
    const Vec3 chest = raised(game->world.here().monsters.front().body.position, 1.2F);
    hear({.kind = EventKind::Hit, .target = ghoul, .position = chest, .amount = 77});
    const float start = widget("77").rect.y;
    pass(0.5F);
    EXPECT_LT(widget("77").rect.y, start);
    pass(2);
    EXPECT_THAT(labels(), Not(Contains("77")));
}

TEST_F(Hud, TheHourglassTellsTheTimeToTheNextEvent) {
    game->clock.running = false;
    frame();
    EXPECT_THAT(labels(), Not(Contains(StartsWith("Next event"))));
    member(1).recovery.debt = 100'000;
    frame();
    const double seconds = next_event_in(game->world).value().seconds();
    EXPECT_THAT(labels(), Contains(fmt::format("Next event in {:.1f} s", seconds)));
}

TEST_F(Hud, AFindGetsACardForAWhile) {
    const Item& axe = test::content().items.at({"bearded-axe"});
    hear({.kind = EventKind::Gain, .amount = 1, .id = "bearded-axe"});
    hear({.kind = EventKind::Gain, .amount = 1, .id = "healing-potion"});
    hear({.kind = EventKind::Gain, .amount = 2, .id = "healing-potion"});
    EXPECT_THAT(labels(), IsSupersetOf({axe.name, axe.description}));
    EXPECT_THAT(labels(), Contains("Healing potion ×3"));
    EXPECT_THAT(labels(), Contains(EndsWith(" s recovery")));
    pass(7);
    EXPECT_THAT(labels(), Not(Contains(axe.description)));
}

TEST_F(Hud, CaptionsSayWhatWasHeardAndFromWhere) {
    const Vec3 eye = game->world.party.eye();
    hear({.kind = EventKind::Notice, .actor = spawn("ghoul", -5), .position = eye + Vec3{0, 0, 5}});
    hear({.kind = EventKind::TrapWarning, .position = eye + Vec3{-4, 0, 0}});
    hear({.kind = EventKind::TrapFired, .position = eye + Vec3{100, 0, 0}});
    EXPECT_THAT(labels(), Not(Contains(EndsWith("(behind)"))));
    settings.accessibility.captions = true;
    frame();
    EXPECT_THAT(labels(), IsSupersetOf({"Ghoul cries out (behind)", "A trap stirs (left)"}));
    EXPECT_THAT(labels(), Not(Contains(StartsWith("A trap goes off"))));
    pass(4);
    EXPECT_THAT(labels(), Not(Contains(EndsWith("(behind)"))));
}

TEST_F(Hud, TheWheelListsItsActionsAndLightsTheChosenOne) {
    frame({.wheel = WheelState{4}});
    for (const Action action : WHEEL_ACTIONS) {
        EXPECT_EQ(widget(row_of(action).name).focused, action == WHEEL_ACTIONS.at(4));
    }
}

TEST_F(Hud, ALargeInterfaceMovesTheBeltClearOfTheCards) {
    const float usual = widget("Asha").rect.width;
    settings.accessibility.ui_scale = 1.25F;
    frame();
    EXPECT_FLOAT_EQ(widget("Asha").rect.width, usual * 1.25F);
    EXPECT_LT(widget("Fire Bolt").rect.bottom(), widget("Asha").rect.y);
}

TEST(DamageEdges, TheEdgeTowardTheSourceLightsAsTheViewTurns) {
    const Vec2 east{1, 0};
    EXPECT_THAT(edges_toward(east, 0), ElementsAre(0, 1, 0, 0));
    EXPECT_THAT(edges_toward(east, -90), ElementsAre(1, 0, 0, 0));
    EXPECT_THAT(edges_toward(east, 90), ElementsAre(0, 0, 1, 0));
}

TEST_F(Hud, BarbsPointUpAtWhatIsAheadAndDownAtWhatIsBehind) {
    constexpr float YAW = 35;
    const Vec2 ahead = heading(YAW) * 4.0F;
    EXPECT_LT(glm::distance(bearing_on_screen(ahead, YAW), Vec2{0, -1}), 1e-4F);
    EXPECT_LT(glm::distance(bearing_on_screen(-ahead, YAW), Vec2{0, 1}), 1e-4F);
    EXPECT_LT(glm::distance(bearing_on_screen(right_of(ahead), YAW), Vec2{1, 0}), 1e-4F);
    EXPECT_EQ(bearing_on_screen({}, YAW), Vec2{});
}

TEST_F(Hud, AHintFollowsTheDevice) {
    hint("[{interact}] Open");
    EXPECT_THAT(labels(), Contains("[E] Open"));
    device = Device::Pad;
    frame();
    EXPECT_THAT(labels(), Contains("[A] Open"));
}

TEST_F(Hud, TwoHintsShowAtOnceAndTheOldestSoonGivesWayToAThird) {
    for (const char* text : {"First", "Second", "Third"}) {
        hint(text);
    }
    pass(2.5F);
    EXPECT_THAT(labels(), IsSupersetOf({"First", "Second"}));
    EXPECT_THAT(labels(), Not(Contains("Third")));
    pass(1);
    EXPECT_THAT(labels(), IsSupersetOf({"Second", "Third"}));
}

TEST_F(Hud, AHintOutlastsAScreenAndCanBeReadAgainInTheLog) {
    hint("[{jump}] Jump");
    interface.pause();
    pass(30);
    choose("Resume");
    EXPECT_THAT(labels(), Contains("[Space] Jump").Times(1));
    pass(10);
    EXPECT_THAT(labels(), Not(Contains("[Space] Jump")));
    press(Action::ScrollLogUp);
    EXPECT_THAT(labels(), Contains("[Space] Jump"));
}

TEST_F(Hud, AHintStaysNoLongerForTheLongIdOfAnAction) {
    hint("[{scroll_log_down}] [{scroll_log_up}] [{strafe_right}] Read");
    pass(4);
    EXPECT_THAT(labels(), Contains(testing::EndsWith("Read")));
    pass(1.2F);
    EXPECT_THAT(labels(), Not(Contains(testing::EndsWith("Read"))));
}

TEST_F(Hud, AQuestsBannerWaitsUntilATitleHasGone) {
    hear({.kind = EventKind::QuestBegun, .id = "errand", .text = "Go."});
    hear({.kind = EventKind::Say, .text = "The Cell", .voice = Voice::Title});
    pass(2.5F);
    EXPECT_THAT(labels(), Not(Contains("Go.")));
    pass(2.5F);
    EXPECT_THAT(labels(), Contains("Go."));
}

TEST_F(Hud, ANewTitleReplacesTheOldAtOnce) {
    hear({.kind = EventKind::Say, .text = "The Cell", .voice = Voice::Title});
    hear({.kind = EventKind::Say, .text = "The Crypt", .voice = Voice::Title});
    EXPECT_THAT(labels(), Contains("The Crypt"));
    EXPECT_THAT(labels(), Not(Contains("The Cell")));
}

TEST_F(Hud, TheStripShowsFiveTurnsWithTheActingMemberFirstAndLit) {
    spawn("ghoul", 6);
    spawn("ghoul", 8);
    game->choices.member = 2;
    EXPECT_THAT(strip(), ElementsAre("*Wren, 0.0 s", "Asha, 0.0 s", "Dorran, 0.0 s", "Oswin, 0.0 s",
                                     StartsWith("Ghoul")));
}

TEST_F(Hud, AMonsterThatActsIsLitInTheStripThoughItsNextTurnIsFarOff) {
    spawn("cultist", 6);
    const ActorId ghoul = spawn("ghoul", -2);
    game->world.find(ghoul)->recovery.end_in(Ticks::from_seconds(40), NORMAL_SPEED);
    hear({.kind = EventKind::Attack, .actor = ghoul});
    EXPECT_THAT(strip(), Contains("*Ghoul, 40.0 s"));
    pass(1);
    EXPECT_THAT(strip(), Not(Contains(EndsWith("40.0 s"))));
}

TEST_F(Hud, TheTurnControlsAreOffWhileTheClockPlays) {
    game->clock.running = false;
    frame();
    EXPECT_THAT(click("Wait"), ElementsAre(request::Tap{Press::Wait}));
    game->clock.stepped_rate = DEFAULT_PLAYBACK_RATE;
    frame();
    EXPECT_FALSE(widget("Wait").enabled);
    EXPECT_TRUE(widget("Leave").enabled);
}

} // namespace
} // namespace blobber::ui
