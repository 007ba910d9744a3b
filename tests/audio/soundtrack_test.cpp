// Which piece plays: by day and night, in and out of a fight, and at the end.
#include "audio/soundtrack.h"
#include "base/calendar.h"
#include "listening.h"

#include <gtest/gtest.h>

namespace blobber {
namespace {

class SoundtrackTest : public testing::Test, public TwoHalls {
protected:
    SoundtrackTest() {
        level().atmosphere.battle_music = {"battle"};
        content.monsters[{"king"}].boss = true;
        content.monsters[{"pawn"}].boss = false;
        world.here().monsters = {{.type = {"king"}}, {.type = {"pawn"}}};
        pawn().body.position = from_party(0.0F, 10.0F);
    }

    Monster& king() { return world.here().monsters.front(); }
    Monster& pawn() { return world.here().monsters.back(); }
    std::string at(double seconds) { return soundtrack.follow(world, content, seconds).music.text; }

    Soundtrack soundtrack;
};

TEST_F(SoundtrackTest, AFightComesInAtOnceAndALullDoesNotEndIt) {
    EXPECT_EQ(at(0), "undercroft");
    for (int second = 1; second <= 21; ++second) {
        pawn().mood = second % 5 == 1 ? Mood::Hunting : Mood::Idle;
        EXPECT_EQ(at(second), "battle") << second;
    }
    pawn().mood = Mood::Idle;
    EXPECT_EQ(at(21 + BATTLE_LINGERS_SECONDS - 0.1), "battle");
    EXPECT_EQ(at(21 + BATTLE_LINGERS_SECONDS), "undercroft");
}

TEST_F(SoundtrackTest, AHunterOutOfEarshotIsNoFight) {
    pawn().mood = Mood::Hunting;
    pawn().body.position = from_party(0.0F, 50.0F);
    EXPECT_EQ(at(0), "undercroft");
}

TEST_F(SoundtrackTest, BossMusicPlaysWhileABossHuntsAndGivesWayToItsSurvivors) {
    king().mood = pawn().mood = Mood::Hunting;
    EXPECT_EQ(at(0), "boss");
    king().mood = Mood::Idle;
    EXPECT_EQ(at(1), "boss");
    EXPECT_EQ(at(BATTLE_LINGERS_SECONDS), "battle");
}

TEST_F(SoundtrackTest, TheNightHasItsOwnPieceWhereThereIsOne) {
    world.now = next_strike_of(23, {});
    EXPECT_EQ(at(0), "undercroft");
    level().atmosphere.night_music = {"nocturne"};
    for (const int hour : {21, 0, 5, 7, 12, 19}) {
        world.now = next_strike_of(hour, {});
        EXPECT_EQ(at(0), hour > 6 && hour < 20 ? "undercroft" : "nocturne") << hour;
    }
}

TEST_F(SoundtrackTest, VictoryBringsTheEndingAtOnceAndDefeatSilence) {
    content.rules.ending_music = {"ending"};
    king().mood = Mood::Hunting;
    EXPECT_EQ(at(0), "boss");
    world.outcome = Outcome::Victory;
    EXPECT_EQ(at(0), "ending");
    world.outcome = Outcome::Defeat;
    EXPECT_EQ(at(0), "");
}

} // namespace
} // namespace blobber
