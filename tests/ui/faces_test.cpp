// Which expression a member's portrait takes, and which pictures it has for them.
#include "ui/hud/faces.h"
#include "ui/kit/mark.h"
#include "ui/rig.h"

namespace blobber::ui {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;
using testing::SizeIs;

constexpr Reflexes ALL_AT_ONCE{.struck = true, .striking = true, .blinking = true};
constexpr std::size_t EVERY_EXPRESSION = 9;

class Faces : public testing::Test {
protected:
    void afflict(const std::string& id) {
        const AfflictionType& type = test::content().afflictions.at({id});
        actor.afflictions.push_back({.type = {id}});
        actor.speed.percent = std::min(actor.speed.percent, type.speed);
        actor.frightened |= type.frightens;
    }
    [[nodiscard]] Expression shown(Reflexes reflexes = {}) const {
        return expression_of(test::content(), actor, reflexes);
    }

    Actor actor{.health = 30, .max_health = 30};
};

TEST_F(Faces, ABlowTakenComesBeforeOneGivenAndThatBeforeABlink) {
    EXPECT_EQ(shown(), Expression::Calm);
    EXPECT_EQ(shown({.blinking = true}), Expression::Blink);
    EXPECT_EQ(shown({.striking = true, .blinking = true}), Expression::Fierce);
    EXPECT_EQ(shown(ALL_AT_ONCE), Expression::Wince);
}

TEST_F(Faces, AThirdOfHealthIsBloodiedEvenInAnAttack) {
    actor.health = 11;
    EXPECT_EQ(shown(), Expression::Calm);
    actor.health = 10;
    afflict("poisoned");
    EXPECT_EQ(shown({.striking = true, .blinking = true}), Expression::Worn);
}

TEST_F(Faces, AHarmSickensAndAWardDoesNot) {
    afflict("blessed");
    EXPECT_EQ(shown(), Expression::Calm);
    afflict("poisoned");
    afflict("cursed");
    afflict("hasted");
    EXPECT_EQ(shown({.blinking = true}), Expression::Sick);
    EXPECT_EQ(ailment_of(test::content(), actor)->name, "cursed");
}

TEST_F(Faces, TheFrightenedStare) {
    afflict("afraid");
    EXPECT_EQ(shown(), Expression::Afraid);
}

TEST_F(Faces, TheParalysedStareAndSleepersDoNot) {
    afflict("paralysed");
    EXPECT_EQ(shown(), Expression::Afraid);
    afflict("asleep");
    EXPECT_EQ(shown(), Expression::Asleep);
}

TEST_F(Faces, TheFelledWinceAndThenLieStillButTheDeadFeelNothing) {
    actor.health = 0;
    afflict("unconscious");
    EXPECT_EQ(shown(ALL_AT_ONCE), Expression::Wince);
    EXPECT_EQ(shown(), Expression::Senseless);
    afflict("dead");
    EXPECT_EQ(shown(ALL_AT_ONCE), Expression::Dead);
}

TEST_F(Faces, BlinksAreBriefAndSeldomTogether) {
    constexpr int FRAMES = 3600;
    int shut = 0;
    int together = 0;
    for (int frame = 0; frame < FRAMES; ++frame) {
        shut += static_cast<int>(blinks(0, frame / 60.0));
        together += static_cast<int>(blinks(0, frame / 60.0) && blinks(1, frame / 60.0));
    }
    EXPECT_GT(shut, FRAMES / 100);
    EXPECT_LT(shut, FRAMES / 20);
    EXPECT_LT(together, shut / 5);
}

TEST_F(Faces, EveryFaceOfAHeroHasEveryExpression) {
    for (const PortraitId& portrait : test::content().rules.portraits) {
        EXPECT_THAT(repertoire_of(shipped_folders().assets, portrait), SizeIs(EVERY_EXPRESSION));
    }
    for (const auto& [id, hero] : test::content().heroes) {
        EXPECT_THAT(repertoire_of(shipped_folders().assets, hero.portrait),
                    SizeIs(EVERY_EXPRESSION));
    }
}

TEST_F(Faces, ATownsmansPortraitHasNoneWhoeverWearsIt) {
    EXPECT_THAT(repertoire_of(shipped_folders().assets, {"smith"}), IsEmpty());
}

TEST_F(Faces, AModsPortraitHasOnlyTheExpressionsBesideIt) {
    const test::Folder mod;
    for (const std::string name : {"asha", "fox", "fox-wince"}) {
        mod.write("assets/portraits/" + name + ".png", "");
    }
    Content content = test::content();
    content.mods.push_back({"mod", mod.path().string()});
    const Assets assets{shipped_folders().assets, content};
    EXPECT_THAT(repertoire_of(assets, {"asha"}), IsEmpty());
    EXPECT_THAT(repertoire_of(assets, {"fox"}),
                ElementsAre(Pair(Expression::Wince, "portraits/fox-wince")));
    EXPECT_THAT(repertoire_of(assets, {"wren"}), SizeIs(EVERY_EXPRESSION));
}

} // namespace
} // namespace blobber::ui
