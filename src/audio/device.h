// The sound device and its channels: the one place that calls SDL_mixer.
#pragma once

#include "audio/music_mixer.h"
#include "audio/shaping.h"

#include <array>
#include <map>

struct Mix_Chunk;

namespace blobber {

inline constexpr int AUDIO_CHANNELS = 32;

/// It cannot move, since the audio thread holds its address.
class AudioDevice {
public:
    [[nodiscard]] static Result<std::unique_ptr<AudioDevice>> open();
    ~AudioDevice();

    /// Cuts off whatever the channel was playing. A file is decoded once, and kept.
    [[nodiscard]] Result<> start(int channel, const std::filesystem::path& file,
                                 const Placement& placement);
    void move(int channel, const Placement& placement);
    void stop(int channel);
    [[nodiscard]] bool busy(int channel) const;

    void set_effects_gain(float gain);
    [[nodiscard]] MusicMixer& music() { return music_; }

private:
    struct Channel {
        Panner panner;
        Placement target;
    };

    AudioDevice();
    void shape(int channel, std::span<float> samples);

    /// Null for a file that could not be read.
    std::map<std::filesystem::path, Mix_Chunk*> chunks_;
    MusicMixer music_;
    Limiter limiter_;

    /// Guards what follows. SDL_mixer calls back under its own lock, so never call it under this.
    std::mutex mutex_;
    std::array<Channel, AUDIO_CHANNELS> channels_;
    float effects_gain_ = 1.0F;
};

} // namespace blobber
