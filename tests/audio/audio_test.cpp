// Plays through SDL's disk driver, and measures the mix that would have reached the speakers.
#include "audio/audio.h"
#include "listening.h"

#include <SDL.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <fstream>
#include <functional>

namespace blobber {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr Uint32 PATIENCE_MILLISECONDS = 30'000;

class AudioTest : public testing::Test, public TwoHalls {
protected:
    AudioTest() {
        std::filesystem::create_directories(folder / "sounds");
        content.levels.at(world.level).atmosphere.music = {};
        SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
        SDL_setenv("SDL_DISKAUDIOFILE", (folder / "mix.raw").c_str(), 1);
        // Milliseconds a buffer: several times faster than life.
        SDL_setenv("SDL_DISKAUDIODELAY", "8", 1);
    }
    ~AudioTest() override { std::filesystem::remove_all(folder); }

    /// Everything played from `act` until the last sound has ended.
    Heard capture(const std::function<void(Audio&)>& act) const {
        {
            Audio audio{SOUND_ASSETS};
            EXPECT_TRUE(audio.open());
            act(audio);
            const Uint64 limit = SDL_GetTicks64() + PATIENCE_MILLISECONDS;
            while (audio.sounding() > 0 && SDL_GetTicks64() < limit) {
                SDL_Delay(2);
            }
            EXPECT_EQ(audio.sounding(), 0) << "a sound never ended";
            EXPECT_THAT(audio.take_faults(), IsEmpty());
        }
        const auto bytes = std::filesystem::file_size(folder / "mix.raw");
        std::vector<float> samples(bytes / sizeof(float));
        std::ifstream{folder / "mix.raw", std::ios::binary}.read(
            reinterpret_cast<char*>(samples.data()), static_cast<std::streamsize>(bytes));
        return Heard{samples};
    }

    [[nodiscard]] Event noise(const std::string& sound, float right, float ahead) const {
        return {.kind = EventKind::Noise, .position = from_party(right, ahead), .sound = {sound}};
    }

    [[nodiscard]] Heard capture_event(const Event& event) const {
        return capture([&](Audio& audio) { audio.hear(world, content, {event}, 0.0F); });
    }

    std::filesystem::path folder =
        std::filesystem::temp_directory_path() / ("blobber-audio-" + std::to_string(getpid()));
};

TEST_F(AudioTest, AnEventSoundsFromItsSideAndFainterFromAfar) {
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
    ASSERT_TRUE(audio.open());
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
    std::ofstream{folder / "sounds/broken-1.ogg"} << "not a sound";
    Audio audio{folder};
    ASSERT_TRUE(audio.open());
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
    SDL_setenv("SDL_DISKAUDIOFILE", (folder / "absent/mix.raw").c_str(), 1);
    for (const char* driver : {"no-such-driver", "disk"}) {
        SDL_setenv("SDL_AUDIODRIVER", driver, 1);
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
