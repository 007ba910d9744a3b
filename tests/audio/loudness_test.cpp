// Holds the shipped sound to even levels on the captured mix, and prints what it measures.
#include "audio/mix/mixer.h"
#include "base/files.h"
#include "listening.h"
#include "meter.h"
#include "support/arena.h"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstring>
#include <set>

namespace blobber {
namespace {

std::set<std::string> stems_in(std::string_view folder) {
    std::set<std::string> stems;
    for (const auto& entry : std::filesystem::directory_iterator{SOUND_ASSETS / folder}) {
        stems.insert(entry.path().stem());
    }
    return stems;
}

/// The last page of an Ogg file has the count, six bytes in.
int frames_in(const std::filesystem::path& file) {
    const std::string bytes = read_file(file).value();
    int frames = 0;
    std::memcpy(&frames, &bytes.at(bytes.rfind("OggS") + 6), sizeof frames);
    return frames;
}

/// A loop alone, once round and a little way on.
struct Round {
    Round(std::string_view folder, const std::string& name)
        : frames{frames_in(SOUND_ASSETS / folder / (name + ".ogg"))},
          samples(2 * static_cast<std::size_t>(frames + SAMPLE_RATE)) {
        Mixer mixer{SOUND_ASSETS};
        LoopMixer& loops = folder == MusicId::KIND ? mixer.music() : mixer.ambience();
        EXPECT_THAT(loops.play(std::vector<Loop>{{name}}), testing::IsEmpty());
        mixer.mix(samples);
        const Meter meter{samples};
        level = meter.integrated();
        fmt::print("{:13} {:5.1f} s {:6.1f} LUFS, loudest {:5.1f}, peak {:5.1f} dB, seam {:.2f}\n",
                   name, seconds(), level, meter.loudest(), meter.peak(), seam());
    }

    [[nodiscard]] double seconds() const { return static_cast<double>(frames) / SAMPLE_RATE; }
    /// The largest step where it goes round, against that in the tenth of a second to each side.
    [[nodiscard]] float seam() const {
        const int joint = 2 * (frames + Limiter::LOOK_AHEAD);
        float at_joint = 0.0F;
        float elsewhere = 0.0F;
        for (int at = joint - SAMPLE_RATE / 5; at < joint + SAMPLE_RATE / 5; ++at) {
            float& largest = std::abs(at - joint) < 16 ? at_joint : elsewhere;
            largest = std::max(largest, std::abs(samples[at] - samples[at - 2]));
        }
        return at_joint / elsewhere;
    }

    int frames;
    std::vector<float> samples;
    double level{};
};

TEST(Loudness, TheMeterReadsTheStandardToneAtItsOwnLevel) {
    EXPECT_NEAR(Meter{test_tone(997.0F, 0.1F, 20.0F)}.integrated(), -20.0, 0.1);
}

TEST(Loudness, EveryPieceIsAMinuteLongSeamlessAndAsLoudAsItsKind) {
    const std::set<std::string> foreground{"title", "battle", "boss", "ending"};
    for (const std::string& name : stems_in(MusicId::KIND)) {
        const Round piece{MusicId::KIND, name};
        EXPECT_GE(piece.seconds(), 60.0) << name;
        EXPECT_NEAR(piece.level, foreground.contains(name) ? -18.5 : -24.0, 1.5) << name;
        // A piece may open on the stroke of a bell.
        EXPECT_LE(piece.seam(), 1.5F) << name;
    }
}

TEST(Loudness, EveryAmbienceIsSeamlessAndLiesUnderTheMusic) {
    for (const std::string& name : stems_in(AmbienceId::KIND)) {
        const Round loop{AmbienceId::KIND, name};
        EXPECT_NEAR(loop.level, -32.0, 5.0) << name;
        EXPECT_LE(loop.seam(), 1.0F) << name;
    }
}

TEST(Loudness, TheTakesOfAnEffectMatchAndNoneReachesTheLimiter) {
    std::map<std::string, std::set<double>> levels;
    for (const std::string& take : stems_in(SoundId::KIND)) {
        Mixer mixer{SOUND_ASSETS};
        const std::filesystem::path file = SOUND_ASSETS / SoundId::KIND / (take + ".ogg");
        ASSERT_TRUE(mixer.start(0, file, {}, false));
        std::vector<float> samples(2 * static_cast<std::size_t>(frames_in(file)) + SAMPLE_RATE / 2);
        mixer.mix(samples);
        const Meter meter{samples};
        EXPECT_LT(meter.peak(), 20 * std::log10(Limiter::CEILING) - 0.01) << take;
        levels[take.substr(0, take.rfind('-'))].insert(meter.loudest());
    }
    for (const auto& [name, takes] : levels) {
        fmt::print("{:20} {} takes, {:.1f} to {:.1f} LUFS\n", name, takes.size(), *takes.begin(),
                   *takes.rbegin());
        EXPECT_LT(*takes.rbegin() - *takes.begin(), 2.5) << name;
    }
}

/// Twenty seconds in a stone hall, with every `nth` monster of the game round the party.
struct Brawl {
    Brawl(int nth, int ticks_a_step, const MusicId& music) {
        Content content = test::content();
        content.levels.at({"proving-ground"}).atmosphere.battle_music = music;
        test::Arena arena{"proving-ground", content};
        arena.world.party.unharmable = true;
        int index = 0;
        for (const auto& [id, type] : content.monsters) {
            const auto turn = static_cast<float>(++index);
            const Vec2 at = flat(arena.position()) + heading(137.5F * turn) * (3.0F + turn / 7);
            if (index % nth == 0) {
                arena.spawn(id.text, at.x, at.y);
            }
        }
        fmt::print("{} monsters: ", arena.world.here().monsters.size());

        Audio audio{SOUND_ASSETS};
        audio.capture();
        for (int step = 0; step < 20 * TICKS_PER_SECOND; ++step) {
            arena.run(ticks_a_step);
            audio.hear(arena.world, content, std::exchange(arena.events, {}), 0.0F);
            most_at_once = std::max(most_at_once, audio.sounding());
            const std::vector<float> next = audio.take_mix(SAMPLE_RATE / TICKS_PER_SECOND);
            samples.insert(samples.end(), next.begin(), next.end());
        }
        EXPECT_THAT(audio.take_faults(), testing::IsEmpty());
    }

    [[nodiscard]] Meter measure() const {
        Meter meter{samples};
        fmt::print("{} channels, {:.1f} LUFS, loudest {:.1f}, peak {:.2f} dB\n", most_at_once,
                   meter.integrated(), meter.loudest(), meter.peak());
        return meter;
    }

    std::vector<float> samples;
    int most_at_once{};
};

TEST(Loudness, AnOrdinaryFightStandsOverItsMusicAndHasChannelsToSpare) {
    const Brawl fight{12, 1, {"battle"}};
    EXPECT_NEAR(fight.measure().integrated(), -15.0, 3.5);
    EXPECT_LT(fight.most_at_once, AUDIO_CHANNELS);
}

TEST(Loudness, EveryMonsterInTheGameAtOnceNeitherClipsNorDeafens) {
    // As fast as turn mode plays them back.
    const Brawl fight{1, 3, {"boss"}};
    const Meter meter = fight.measure();
    EXPECT_EQ(fight.most_at_once, AUDIO_CHANNELS);
    EXPECT_LT(meter.peak(), -1.0);
    EXPECT_LT(meter.loudest(), -6.0);
}

} // namespace
} // namespace blobber
