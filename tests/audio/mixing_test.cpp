// The parts of the mix that need no device: placing, shaping, priorities, takes and music.
#include "audio/channel_choice.h"
#include "audio/music_mixer.h"
#include "audio/shaping.h"
#include "audio/soundtrack.h"
#include "audio/takes.h"
#include "listening.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

namespace blobber {
namespace {

using testing::HasSubstr;

TEST(Placement, ASoundIsLouderInTheNearerEarAndTurnsWithTheListener) {
    const Vec3 east{4.0F, 0.0F, 0.0F};
    const Placement on_the_right = place({.yaw = 0.0F}, east);
    const Placement ahead = place({.yaw = -90.0F}, east);
    const Placement behind = place({.yaw = 90.0F}, east);
    EXPECT_GT(on_the_right.right, 3.0F * on_the_right.left);
    EXPECT_GT(on_the_right.left, 0.0F);
    EXPECT_NEAR(ahead.left, ahead.right, 1e-4F);
    EXPECT_NEAR(ahead.gain(), on_the_right.gain(), 1e-4F);
    EXPECT_GT(behind.muffling, ahead.muffling);
}

TEST(Placement, ASoundFadesWithDistanceToNothingAtEarshot) {
    float nearer = place({}, {}).gain();
    EXPECT_FLOAT_EQ(nearer, 1.0F);
    for (int metres = 1; metres <= static_cast<int>(EARSHOT); ++metres) {
        const float gain = place({}, {0.0F, 0.0F, -static_cast<float>(metres)}).gain();
        EXPECT_LT(gain, nearer) << metres;
        nearer = gain;
    }
    EXPECT_FALSE(place({}, {0.0F, 0.0F, -EARSHOT}).audible());
}

TEST(Placement, AWallMufflesWhatIsBehindItButNotWhatIsSetInIt) {
    const TwoHalls halls;
    const Space space{halls.world, halls.content};
    const Listener listener{halls.world.party.eye()};
    const Vec3 behind = halls.from_party(TwoHalls::WALL_TO_THE_RIGHT + 4.0F, 0.0F);
    const Vec3 set_in = halls.from_party(TwoHalls::WALL_TO_THE_RIGHT + 0.2F, 0.0F);
    EXPECT_EQ(place(listener, behind, space).muffling, 1.0F);
    EXPECT_LT(place(listener, behind, space).gain(), place(listener, behind).gain());
    EXPECT_EQ(place(listener, set_in, space).gain(), place(listener, set_in).gain());
}

TEST(Panner, MufflingTakesTheTrebleAndLeavesTheBass) {
    const auto kept = [](float hertz) {
        std::vector<float> samples = test_tone(hertz, 0.5F, 0.2F);
        const double before = Heard{samples}.energy();
        Panner{{.muffling = 1.0F}}.apply(samples, {.muffling = 1.0F});
        return Heard{samples}.energy() / before;
    };
    EXPECT_GT(kept(150.0F), 0.9);
    EXPECT_LT(kept(4000.0F), 0.01);
}

TEST(Panner, ASuddenTurnGlidesAndDoesNotClick) {
    std::vector<float> samples(SAMPLE_RATE, 1.0F);
    Panner{{1.0F, 0.0F}}.apply(samples, {0.0F, 1.0F});
    EXPECT_NEAR(samples.front(), 1.0F, 0.01F);
    EXPECT_NEAR(samples[samples.size() - 2], 0.0F, 0.01F);
    EXPECT_LT(Heard{samples}.brightness, 1e-6);
}

TEST(Limiter, HoldsALoudMixUnderFullScaleAndLeavesAQuietOneAlone) {
    std::vector<float> loud = test_tone(200.0F, 5.0F, 0.1F);
    Limiter{}.apply(loud);
    EXPECT_NEAR(Heard{loud}.peak, Limiter::CEILING, 1e-4F);

    std::vector<float> quiet = test_tone(200.0F, 0.5F, 0.1F);
    Limiter{}.apply(quiet);
    EXPECT_EQ(quiet, test_tone(200.0F, 0.5F, 0.1F));
}

TEST(ChannelChoice, AFreeChannelComesFirstThenTheLightestThenTheOldest) {
    std::vector<Claim> channels{{{"a"}, 2.0F, 1}, {{"b"}, 1.0F, 3}, {{"c"}, 1.0F, 2}, {}};
    EXPECT_EQ(choose_channel(channels, {{"new"}, 4.0F}), 3);
    channels.pop_back();
    EXPECT_EQ(choose_channel(channels, {{"new"}, 4.0F}), 2);
}

TEST(ChannelChoice, AFootstepNeverCutsOffAWarning) {
    const Claim step{{"step"}, importance(EventKind::Noise)};
    const Claim warning{{"wind-up"}, importance(EventKind::WindUp)};
    EXPECT_EQ(choose_channel(std::vector{warning}, step), std::nullopt);
    EXPECT_EQ(choose_channel(std::vector{step}, warning), 0);
}

TEST(ChannelChoice, AnAmbushAnAlarmAndANewPhaseAreNotCutOffByBlows) {
    const Claim blow{{"hit"}, importance(EventKind::Hit)};
    for (const EventKind kind : {EventKind::Ambush, EventKind::Alarm, EventKind::Phase}) {
        EXPECT_EQ(choose_channel(std::vector{Claim{{"warning"}, importance(kind)}}, blow),
                  std::nullopt);
    }
}

TEST(ChannelChoice, ACrowdOfOneSoundReplacesItselfAndLeavesChannelsFree) {
    std::vector<Claim> channels(MOST_OF_ONE_SOUND, {{"growl"}, 1.0F, 5});
    channels[1].serial = 1;
    channels.emplace_back();
    EXPECT_EQ(choose_channel(channels, {{"growl"}, 1.0F}), 1);
    EXPECT_EQ(choose_channel(channels, {{"growl"}, 0.5F}), std::nullopt);
}

TEST(Takes, EveryTakeIsUsedAndNoneTwiceRunning) {
    Takes takes{SOUND_ASSETS / "sounds"};
    const SoundId swing{"swing"};
    std::set<std::filesystem::path> used;
    std::filesystem::path last;
    for (int pick = 0; pick < 100; ++pick) {
        const std::filesystem::path file = takes.pick(swing).value();
        EXPECT_NE(file, std::exchange(last, file));
        used.insert(file);
    }
    EXPECT_EQ(std::ssize(used), takes.count(swing));
}

TEST(Soundtrack, BossMusicPlaysWhileABossHuntsAndAllMusicEndsWithTheGame) {
    TwoHalls halls;
    halls.content.monsters[{"king"}].boss = true;
    halls.content.monsters[{"pawn"}].boss = false;
    auto& monsters = halls.world.here().monsters;
    monsters = {{.type = {"king"}}, {.type = {"pawn"}, .mood = Mood::Hunting}};
    EXPECT_EQ(music_for(halls.world, halls.content).text, "undercroft");
    monsters.front().mood = Mood::Hunting;
    EXPECT_EQ(music_for(halls.world, halls.content).text, "boss");
    halls.world.outcome = Outcome::Defeat;
    EXPECT_TRUE(music_for(halls.world, halls.content).empty());
}

std::vector<float> listen(MusicMixer& mixer, float seconds) {
    std::vector<float> samples(2 * static_cast<std::size_t>(seconds * SAMPLE_RATE));
    mixer.mix(samples);
    return samples;
}

TEST(MusicMixer, OnePieceCrossfadesIntoAnotherAndIsThenGone) {
    MusicMixer both;
    ASSERT_TRUE(both.fade_in(SOUND_ASSETS / "music/title.ogg"));
    listen(both, CROSSFADE_SECONDS);
    both.fade_out();
    MusicMixer alone;
    for (MusicMixer* mixer : {&both, &alone}) {
        ASSERT_TRUE(mixer->fade_in(SOUND_ASSETS / "music/boss.ogg"));
    }
    EXPECT_GT(Heard{listen(both, 0.1F)}.energy(), 3.0 * Heard{listen(alone, 0.1F)}.energy());
    listen(both, CROSSFADE_SECONDS);
    listen(alone, CROSSFADE_SECONDS);
    EXPECT_TRUE(listen(both, 0.5F) == listen(alone, 0.5F));
}

TEST(MusicMixer, APieceGoesRoundWithNoGap) {
    MusicMixer mixer;
    ASSERT_TRUE(mixer.fade_in(SOUND_ASSETS / "music/boss.ogg"));
    listen(mixer, CROSSFADE_SECONDS);
    for (int hundredth = 0; hundredth < 9000; ++hundredth) {
        ASSERT_GT(Heard{listen(mixer, 0.01F)}.peak, 0.005F) << hundredth;
    }
}

TEST(MusicMixer, AFileOfTheWrongKindIsRefusedWithTheReason) {
    MusicMixer mixer;
    EXPECT_THAT(mixer.fade_in(SOUND_ASSETS / "absent.ogg").error(), HasSubstr("is missing"));
    EXPECT_THAT(mixer.fade_in(SOUND_ASSETS / "sounds/toll-1.ogg").error(), HasSubstr("stereo"));
}

} // namespace
} // namespace blobber
