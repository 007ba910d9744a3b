// SDL_mixer decodes and sums the channels; its callbacks place each one and limit the whole.
#include "audio/device.h"

#include <SDL.h>
#include <SDL_mixer.h>

namespace blobber {
namespace {

/// 23 ms: short enough to seem instant, long enough for a machine busy drawing in software.
constexpr int BUFFER_FRAMES = 1024;

std::span<float> as_samples(void* stream, int bytes) {
    return {static_cast<float*>(stream), static_cast<std::size_t>(bytes) / sizeof(float)};
}

} // namespace

Result<std::unique_ptr<AudioDevice>> AudioDevice::open() {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return failure(SDL_GetError());
    }
    // Floats, so that the sum can pass full scale and reach the limiter whole. No change of format
    // is allowed: SDL converts afterwards if the device needs it.
    if (Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_F32SYS, 2, BUFFER_FRAMES, nullptr, 0) != 0) {
        const std::string why = Mix_GetError();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return failure(why);
    }
    return std::unique_ptr<AudioDevice>{new AudioDevice};
}

AudioDevice::AudioDevice() {
    Mix_AllocateChannels(AUDIO_CHANNELS);
    Mix_HookMusic(
        [](void* music, Uint8* stream, int bytes) {
            static_cast<MusicMixer*>(music)->mix(as_samples(stream, bytes));
        },
        &music_);
    Mix_SetPostMix(
        [](void* limiter, Uint8* stream, int bytes) {
            static_cast<Limiter*>(limiter)->apply(as_samples(stream, bytes));
        },
        &limiter_);
}

AudioDevice::~AudioDevice() {
    Mix_HookMusic(nullptr, nullptr);
    Mix_SetPostMix(nullptr, nullptr);
    Mix_HaltChannel(-1);
    for (const auto& [file, chunk] : chunks_) {
        Mix_FreeChunk(chunk);
    }
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

Result<> AudioDevice::start(int channel, const std::filesystem::path& file,
                            const Placement& placement) {
    const auto [entry, fresh] = chunks_.try_emplace(file);
    if (fresh) {
        entry->second = Mix_LoadWAV(file.c_str());
    }
    if (entry->second == nullptr) {
        return failure(file.string() + " cannot be read as a sound");
    }

    // Stopping drops the channel's effect. The new one goes on before the first sample is mixed.
    stop(channel);
    {
        const std::scoped_lock lock{mutex_};
        channels_.at(channel) = {Panner{placement}, placement};
    }
    const Mix_EffectFunc_t effect = [](int index, void* stream, int bytes, void* device) {
        static_cast<AudioDevice*>(device)->shape(index, as_samples(stream, bytes));
    };
    Mix_RegisterEffect(channel, effect, nullptr, this);
    if (Mix_PlayChannel(channel, entry->second, 0) < 0) {
        Mix_UnregisterAllEffects(channel);
        return failure(file.string() + ": " + Mix_GetError());
    }
    return {};
}

void AudioDevice::shape(int channel, std::span<float> samples) {
    const std::scoped_lock lock{mutex_};
    channels_[channel].panner.apply(samples, channels_[channel].target);
    for (float& sample : samples) {
        sample *= effects_gain_;
    }
}

void AudioDevice::move(int channel, const Placement& placement) {
    const std::scoped_lock lock{mutex_};
    channels_.at(channel).target = placement;
}

void AudioDevice::stop(int channel) {
    Mix_HaltChannel(channel);
}

bool AudioDevice::busy(int channel) const {
    return Mix_Playing(channel) != 0;
}

void AudioDevice::set_effects_gain(float gain) {
    const std::scoped_lock lock{mutex_};
    effects_gain_ = gain;
}

} // namespace blobber
