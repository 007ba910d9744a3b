// Sums effects, ambience and music into the one mix. It knows no device and no clock.
#pragma once

#include "audio/mix/loop_mixer.h"
#include "audio/mix/recordings.h"
#include "audio/mix/reverb.h"

namespace blobber {

/// `mix()` may be called from another thread than the rest. The same calls at the same frames give
/// the same samples, however many are asked for at a time.
class Mixer {
public:
    /// `assets` holds music/ and ambience/.
    explicit Mixer(const Assets& assets);
    void use(const Assets& assets);

    /// Takes the place of whatever the channel was playing. One that is `in_the_room` rings there.
    [[nodiscard]] Result<> start(int channel, const std::filesystem::path& file,
                                 const Placement& placement, bool in_the_room);
    void move(int channel, const Placement& placement);
    void stop(int channel);
    [[nodiscard]] bool busy(int channel) const;

    [[nodiscard]] LoopMixer& music() { return music_; }
    [[nodiscard]] LoopMixer& ambience() { return ambience_; }
    void set_echo(const Echo& echo);
    /// Ambience counts among the effects.
    void set_gains(float music, float effects);

    /// Fills `samples` with the next of the mix.
    void mix(std::span<float> samples);
    /// How much has been mixed: the only time that sound knows.
    [[nodiscard]] double seconds() const;

private:
    struct Sounding {
        Recording recording;
        /// What is still to come of it.
        std::span<const std::int16_t> rest;
        Panner panner;
        Placement target;
        bool in_the_room = false;
        bool begun = false;
        bool fading = false;
    };

    void release(Sounding& sounding);
    void add_effects(std::span<float> samples, bool in_the_room);
    void add(Sounding& sounding, std::span<float> samples);

    Recordings recordings_;
    LoopMixer music_;
    LoopMixer ambience_;

    /// Guards what follows.
    mutable std::mutex mutex_;
    std::array<Sounding, AUDIO_CHANNELS> channels_;
    /// Those that have lost their channel, for the moment in which they fade.
    std::vector<Sounding> released_;
    Reverb reverb_;
    Limiter limiter_;
    float music_gain_ = 1.0F;
    float effects_gain_ = 1.0F;
    std::int64_t frames_mixed_{};
    std::vector<float> part_;
};

} // namespace blobber
