// Captures the mix and measures it, and checks once that a device is given the very same.
#include "audio/channel_choice.h"
#include "audio/mix/shaping.h"
#include "listening.h"
#include "support/environment.h"
#include "support/fixtures.h"

#include <SDL.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fstream>
#include <functional>

namespace blobber {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr Uint32 PATIENCE_MILLISECONDS = 300'000;

class AudioTest : public testing::Test, public TwoHalls {
protected:
    AudioTest() { content.levels.at(world.level).atmosphere.music = {}; }

    /// Everything played from `act` until the last sound has ended.
    static std::vector<float> record(const std::function<void(Audio&)>& act) {
        Audio audio{SOUND_ASSETS};
        audio.capture();
        act(audio);
        std::vector<float> samples;
        for (int tenth = 0; audio.sounding() > 0 && tenth < 200; ++tenth) {
            std::ranges::copy(listen(audio, 0.1F), std::back_inserter(samples));
        }
        EXPECT_EQ(audio.sounding(), 0) << "a sound never ended";
        EXPECT_THAT(audio.take_faults(), IsEmpty());
        return samples;
    }
    static Heard capture(const std::function<void(Audio&)>& act) { return Heard{record(act)}; }

    /// The ring of a room differs between the ears, which would blur a measure of balance.
    void take_the_roof_off() {
        level().legend.at(".").ceiling.reset();
        rebuild();
    }

    [[nodiscard]] Event noise(const std::string& sound, float right, float ahead) const {
        return {.kind = EventKind::Noise, .position = from_party(right, ahead), .sound = {sound}};
    }

    [[nodiscard]] Heard capture_event(const Event& event) const {
        return capture([&](Audio& audio) { audio.hear(world, content, {event}, 0.0F); });
    }

    test::Folder folder;
};

TEST_F(AudioTest, ADeviceIsGivenTheSamplesThatACaptureIs) {
    const std::filesystem::path mix = folder.path() / "mix.raw";
    {
        const test::Environment driver{"SDL_AUDIODRIVER", "disk"};
        const test::Environment file{"SDL_DISKAUDIOFILE", mix.c_str()};
        // Milliseconds a buffer. The samples are the same at any pace.
        const test::Environment pace{"SDL_DISKAUDIODELAY", "4"};
        Audio audio{SOUND_ASSETS};
        ASSERT_TRUE(audio.open());
        audio.play({"clock-start"});
        const Uint64 limit = SDL_GetTicks64() + PATIENCE_MILLISECONDS;
        while (audio.sounding() > 0 && SDL_GetTicks64() < limit) {
            SDL_Delay(2);
        }
    }
    const auto bytes = std::filesystem::file_size(mix);
    std::vector<float> played(bytes / sizeof(float));
    std::ifstream{mix, std::ios::binary}.read(reinterpret_cast<char*>(played.data()),
                                              static_cast<std::streamsize>(bytes));
    const auto first_second = [](std::vector<float> samples) {
        samples.erase(samples.begin(),
                      std::ranges::find_if(samples, [](float sample) { return sample > 0.01F; }));
        samples.resize(2 * SAMPLE_RATE);
        return samples;
    };
    const auto captured = first_second(record([](Audio& audio) { audio.play({"clock-start"}); }));
    EXPECT_GT(Heard{captured}.energy(), 1.0);
    EXPECT_THAT(first_second(played), testing::Pointwise(testing::FloatNear(1e-9F), captured));
}

TEST_F(AudioTest, TheMixIsTheSameHoweverItIsCutUp) {
    const auto in_pieces_of = [&](int frames) {
        Audio audio{SOUND_ASSETS};
        audio.capture();
        std::vector<float> samples;
        for (const std::string music : {"boss", "town", "boss"}) {
            level().atmosphere.music = {music};
            audio.hear(world, content, Events(6, noise("toll", 2.0F, 1.0F)), 0.0F);
            for (int done = 0; done < 4 * SAMPLE_RATE; done += frames) {
                std::ranges::copy(audio.take_mix(frames), std::back_inserter(samples));
            }
        }
        return samples;
    };
    EXPECT_THAT(in_pieces_of(SAMPLE_RATE / 60),
                testing::Pointwise(testing::FloatNear(1e-6F), in_pieces_of(SAMPLE_RATE)));
}

TEST_F(AudioTest, AShotThatEndsOnSceneryAddsTheSoundOfItsMaterial) {
    const auto impact = [&](float right) {
        return capture_event({.kind = EventKind::Impact, .position = from_party(right, 2.0F)});
    };
    content.materials.at({"boards"}).struck_sound = {"lever"};
    EXPECT_EQ(impact(WALL_TO_THE_RIGHT).energy(), 0.0);
    content.materials.at({"bricks"}).struck_sound = {"lever"};
    EXPECT_GT(impact(WALL_TO_THE_RIGHT).energy(), 1.0);
    EXPECT_EQ(impact(WALL_TO_THE_RIGHT - 1.0F).energy(), 0.0);
}

TEST_F(AudioTest, AStoppedClockLowersAndDullsTheMusicALittle) {
    level().atmosphere.music = {"boss"};
    const auto music = [&](bool stopped) {
        Audio audio{SOUND_ASSETS};
        audio.capture();
        audio.set_clock_stopped(stopped);
        audio.hear(world, content, {}, 0.0F);
        return Heard{listen(audio, 5.0F)};
    };
    const Heard running = music(false);
    const Heard stopped = music(true);
    EXPECT_NEAR(stopped.energy() / running.energy(), 0.5, 0.15);
    EXPECT_LT(stopped.brightness, 0.8 * running.brightness);
}

TEST_F(AudioTest, AnEventSoundsFromItsSideAndFainterFromAfar) {
    take_the_roof_off();
    const Heard left = capture_event(noise("lever", -3.0F, 0.0F));
    const Heard far = capture_event(noise("lever", 0.0F, 20.0F));
    EXPECT_GT(left.left, 10.0 * left.right);
    EXPECT_GT(far.energy(), 0.0);
    EXPECT_LT(far.energy(), left.energy() / 10.0);
    EXPECT_NEAR(far.left / far.right, 1.0, 0.01);
}

TEST_F(AudioTest, AnEventBehindAWallIsFainterAndDuller) {
    const Heard open = capture_event(noise("trap-click", 0.0F, 9.0F));
    const Heard hidden = capture_event(noise("trap-click", 9.0F, 0.0F));
    EXPECT_GT(hidden.energy(), 0.0);
    EXPECT_LT(hidden.energy(), open.energy() / 4.0);
    EXPECT_LT(hidden.brightness, open.brightness / 4.0);
}

TEST_F(AudioTest, ALongSoundChangesEarsWhenThePartyTurnsRound) {
    const Heard heard = capture([&](Audio& audio) {
        audio.hear(world, content, {noise("lift", -3.0F, 0.0F)}, 0.0F);
        audio.hear(world, content, {}, 180.0F);
    });
    EXPECT_GT(heard.right, heard.left);
}

TEST_F(AudioTest, ThePartyCarriesItsOwnSounds) {
    take_the_roof_off();
    const Heard heard = capture([&](Audio& audio) {
        audio.hear(world, content, {noise("lift", 0.0F, 0.0F)}, 0.0F);
        world.party.body.position.x += 3.0F;
        audio.hear(world, content, {}, 0.0F);
    });
    EXPECT_GT(heard.left, 0.0);
    EXPECT_EQ(heard.left, heard.right);
}

TEST_F(AudioTest, ADinNeitherClipsNorTakesEveryChannel) {
    const Heard heard = capture([&](Audio& audio) {
        Events din(500, noise("toll", 1.0F, 1.0F));
        din.insert(din.end(), 500, noise("flame-hit", -1.0F, 1.0F));
        audio.hear(world, content, din, 0.0F);
        EXPECT_LE(audio.sounding(), 2 * MOST_OF_ONE_SOUND);
    });
    EXPECT_NEAR(heard.peak, Limiter::CEILING, 1e-3F);
}

TEST_F(AudioTest, MasterAndEffectsVolumesScaleEffectsAndTheMusicVolumeDoesNot) {
    const auto energy = [&](const Volumes& volumes) {
        const Heard heard = capture([&](Audio& audio) {
            audio.set_volumes(volumes);
            audio.play({"ready"});
        });
        return heard.energy();
    };
    const double full = energy({});
    EXPECT_NEAR(energy({.music = 0.0F}) / full, 1.0, 0.01);
    EXPECT_NEAR(energy({.effects = 0.5F}) / full, 1.0 / 16.0, 0.01);
    EXPECT_EQ(energy({.master = 0.0F}), 0.0);
}

TEST_F(AudioTest, TheLevelsMusicPlaysAtTheMusicVolume) {
    content.levels.at(world.level).atmosphere.music = {"boss"};
    const auto energy = [&](float music) {
        const Heard heard = capture([&](Audio& audio) {
            audio.set_volumes({.music = music, .effects = 0.0F});
            audio.hear(world, content, {noise("lever", 0.0F, 0.0F)}, 0.0F);
        });
        return heard.energy();
    };
    EXPECT_GT(energy(1.0F), 1.0);
    EXPECT_EQ(energy(0.0F), 0.0);
}

TEST_F(AudioTest, NothingRingsOnIntoAnotherLevelOrGame) {
    Audio audio{SOUND_ASSETS};
    audio.capture();
    audio.hear(world, content, {noise("toll", 0.0F, 5.0F)}, 0.0F);
    EXPECT_EQ(audio.sounding(), 1);
    content.levels[{"other"}] = content.levels.at(world.level);
    world.level = {"other"};
    world.levels[world.level] = {};
    audio.hear(world, content, {}, 0.0F);
    EXPECT_EQ(audio.sounding(), 0);

    audio.play({"defeat"});
    audio.forget();
    EXPECT_EQ(audio.sounding(), 0);
}

TEST_F(AudioTest, AMissingOrBrokenFileIsReportedOnce) {
    folder.write("sounds/broken-1.ogg", "not a sound");
    Audio audio{folder.path()};
    audio.capture();
    for (const std::string sound : {"absent", "broken", "absent", "broken"}) {
        audio.play({sound});
    }
    EXPECT_THAT(audio.take_faults(), ElementsAre(HasSubstr("absent-1.ogg is missing"),
                                                 HasSubstr("broken-1.ogg cannot be read")));
    EXPECT_THAT(audio.missing(std::vector<SoundId>{{"absent"}, {"broken"}}),
                ElementsAre(SoundId{"absent"}));
}

TEST_F(AudioTest, WithNoDeviceTheGamePlaysSilently) {
    // With the first SDL's audio fails to start; with the second it starts, and no device opens.
    const test::Environment file{"SDL_DISKAUDIOFILE", (folder.path() / "absent/mix.raw").c_str()};
    for (const char* driver : {"no-such-driver", "disk"}) {
        const test::Environment chosen{"SDL_AUDIODRIVER", driver};
        Audio audio{SOUND_ASSETS};
        EXPECT_THAT(audio.open().error(), HasSubstr("No sound"));
        audio.set_volumes({});
        audio.play_music({"title"});
        audio.play({"ready"});
        audio.hear(world, content, {noise("toll", 0.0F, 5.0F)}, 0.0F);
        audio.forget();
        EXPECT_EQ(audio.sounding(), 0);
    }
}

} // namespace
} // namespace blobber
