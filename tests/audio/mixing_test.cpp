// The parts of the mix that need no device: placing, shaping, priorities, takes and loops.
#include "audio/channel_choice.h"
#include "audio/mix/mixer.h"
#include "audio/takes.h"
#include "listening.h"
#include "support/fixtures.h"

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

TEST(Placement, SoundGetsRoundAPillar) {
    TwoHalls halls;
    halls.content.props[{"pillar"}] = {.size = {1.0F, 4.0F, 1.0F}, .blocks = Blocks::Always};
    halls.level().props = {{{"pillar"}, at_height(flat(halls.from_party(0.0F, 3.0F)), 0.0F)}};
    halls.rebuild();
    const float in_the_way = obstruction(halls.world.party.eye(), halls.from_party(0.0F, 8.0F),
                                         {halls.world, halls.content});
    EXPECT_GT(in_the_way, 0.0F);
    EXPECT_LT(in_the_way, 0.6F);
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
    std::vector<float> delayed = test_tone(200.0F, 0.5F, 0.1F);
    delayed.insert(delayed.begin(), 2 * Limiter::LOOK_AHEAD, 0.0F);
    delayed.resize(quiet.size());
    EXPECT_EQ(quiet, delayed);
}

TEST(Limiter, TurnsDownAheadOfASuddenPeakAndDoesNotFlattenIt) {
    std::vector<float> samples = test_tone(2205.0F, 0.1F, 0.05F);
    std::ranges::copy(test_tone(2205.0F, 4.0F, 4 / 2205.0F), std::back_inserter(samples));
    samples.resize(SAMPLE_RATE);
    Limiter{}.apply(samples);
    EXPECT_NEAR(Heard{samples}.peak, Limiter::CEILING, 1e-4F);
    // Four cycles have eight crests, each one sample wide on each side.
    EXPECT_LE(
        std::ranges::count_if(
            samples, [](float sample) { return std::abs(sample) > 0.99F * Limiter::CEILING; }),
        16);
}

TEST(Reverb, RingsAsLongAndAsLoudAsItIsTold) {
    for (const float seconds : {0.6F, 1.2F, 2.4F}) {
        Reverb reverb;
        reverb.set({.wet = 0.4F, .seconds = seconds});
        std::vector<float> samples(8 * SAMPLE_RATE);
        reverb.apply(samples);
        // One cycle, which has all of the low notes in it.
        const std::vector<float> knock = test_tone(441.0F, 1.0F, 1 / 441.0F);
        std::ranges::copy(knock, samples.begin());
        reverb.apply(samples);

        const auto left_after = [&](float time) {
            const std::size_t frame = static_cast<std::size_t>(time * SAMPLE_RATE);
            return 10 * std::log10(Heard{std::span{samples}.subspan(2 * frame)}.energy());
        };
        EXPECT_NEAR(left_after(0.1F) - left_after(0.1F + seconds / 2), 30.0, 4.0) << seconds;
        EXPECT_NEAR(left_after(0.01F) - 10 * std::log10(Heard{knock}.energy()),
                    20 * std::log10(0.4), 2.0)
            << seconds;
    }
}

TEST(Reverb, StopsWorkOnceTheRoomIsQuiet) {
    Reverb reverb;
    reverb.set({.wet = 0.4F, .seconds = 2.8F});
    std::vector<float> samples = test_tone(441.0F, 1.0F, 0.1F);
    samples.resize(9 * SAMPLE_RATE);
    reverb.apply(samples);
    EXPECT_GT(Heard{std::span{samples}.subspan(4 * SAMPLE_RATE, 1000)}.peak, 0.0F);
    EXPECT_EQ(Heard{std::span{samples}.last(1000)}.peak, 0.0F);
}

TEST(Recordings, ThosePlayedLongestAgoAreLetGoButNeverOneThatIsHeld) {
    const test::Folder folder;
    for (const char* name : {"a", "b", "c", "d"}) {
        std::filesystem::copy_file(SOUND_ASSETS / "sounds/lever-1.ogg", folder.path() / name);
    }
    const std::size_t samples = Recordings{}.of(folder.path() / "a").value()->size();
    Recordings room_for_three{3 * samples * sizeof(std::int16_t)};
    const auto play = [&](const char* name) {
        return room_for_three.of(folder.path() / name).value();
    };
    const Recording held = play("a");
    const std::weak_ptr again = play("b");
    const std::weak_ptr once = play("c");
    play("b");
    play("d");
    EXPECT_TRUE(once.expired());
    EXPECT_FALSE(again.expired());
    EXPECT_EQ(play("a"), held);
    EXPECT_TRUE(*play("c") == *held);
}

TEST(Mixer, ASoundThatIsCutShortFadesAndDoesNotClick) {
    Mixer mixer{SOUND_ASSETS};
    ASSERT_TRUE(mixer.start(0, SOUND_ASSETS / "sounds/toll-1.ogg", {}, false));
    std::vector<float> samples(SAMPLE_RATE);
    mixer.mix(samples);
    mixer.stop(0);
    mixer.mix(samples);
    const auto peak = [&](std::size_t from, std::size_t to) {
        return Heard{std::span{samples}.subspan(2 * from, 2 * (to - from))}.peak;
    };
    EXPECT_GT(peak(100, 300), 0.01F);
    EXPECT_LT(peak(480, 600), peak(100, 300) / 5);
    EXPECT_LT(peak(600, 2000), 1e-9F);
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

/// Music, and nothing else.
struct Jukebox {
    void play(const std::string& name, bool from_the_top = false) {
        EXPECT_THAT(mixer.play(std::vector<Loop>{{name, {}, from_the_top}}), testing::IsEmpty());
    }
    std::vector<float> listen(float seconds) {
        std::vector<float> samples(2 * static_cast<std::size_t>(seconds * SAMPLE_RATE));
        mixer.mix(samples);
        return samples;
    }

    LoopMixer mixer{SOUND_ASSETS / "music"};
};

TEST(LoopMixer, OnePieceCrossfadesIntoAnotherAndIsThenGone) {
    Jukebox both;
    both.play("title");
    both.listen(CROSSFADE_SECONDS);
    Jukebox alone;
    both.play("boss");
    alone.play("boss");
    EXPECT_GT(Heard{both.listen(0.1F)}.energy(), 3.0 * Heard{alone.listen(0.1F)}.energy());
    both.listen(CROSSFADE_SECONDS);
    alone.listen(CROSSFADE_SECONDS);
    EXPECT_TRUE(both.listen(0.5F) == alone.listen(0.5F));
}

TEST(LoopMixer, APieceThatWasLeftGoesOnFromThereUnlessItIsToStartAgain) {
    const auto after_a_break = [](float seconds, bool from_the_top) {
        Jukebox jukebox;
        jukebox.play("town");
        jukebox.listen(3.0F);
        jukebox.play("boss");
        jukebox.listen(seconds);
        jukebox.play("town", from_the_top);
        jukebox.listen(3.0F);
        return jukebox.listen(0.1F);
    };
    Jukebox fresh;
    fresh.play("town");
    fresh.listen(3.0F);
    const std::vector<float> opening = fresh.listen(0.1F);
    EXPECT_TRUE(after_a_break(3.0F, true) == opening);
    EXPECT_TRUE(after_a_break(3.0F, false) != opening);
    EXPECT_TRUE(after_a_break(3.0F, false) == after_a_break(5.0F, false));
}

TEST(LoopMixer, OnlyThePiecesLeftLastKeepTheirPlace) {
    const auto town_after = [](int others) {
        const std::array names{"boss", "title", "battle", "ending", "undercroft"};
        Jukebox jukebox;
        jukebox.play("town");
        for (int other = 0; other < others; ++other) {
            jukebox.listen(0.1F);
            jukebox.play(names.at(other));
        }
        EXPECT_THAT(jukebox.mixer.play({}), testing::IsEmpty());
        jukebox.listen(0.3F);
        EXPECT_THAT(jukebox.mixer.play({}), testing::IsEmpty());
        jukebox.play("town");
        return jukebox.listen(0.1F);
    };
    EXPECT_TRUE(town_after(MOST_LOOPS_PAUSED - 1) != town_after(0));
    EXPECT_TRUE(town_after(MOST_LOOPS_PAUSED) == town_after(0));
}

TEST(LoopMixer, APieceGoesRoundWithNoGap) {
    Jukebox jukebox;
    jukebox.play("boss");
    jukebox.listen(CROSSFADE_SECONDS);
    for (int hundredth = 0; hundredth < 9000; ++hundredth) {
        ASSERT_GT(Heard{jukebox.listen(0.01F)}.peak, 0.005F) << hundredth;
    }
}

TEST(LoopMixer, AFileOfTheWrongKindIsRefusedOnceWithTheReason) {
    LoopMixer mixer{SOUND_ASSETS / "sounds"};
    const std::vector<Loop> loops{{"absent"}, {"toll-1"}};
    EXPECT_THAT(mixer.play(loops),
                testing::ElementsAre(HasSubstr("is missing"), HasSubstr("stereo")));
    EXPECT_THAT(mixer.play(loops), testing::IsEmpty());
}

} // namespace
} // namespace blobber
