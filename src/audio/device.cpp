// Hands the Mixer's samples to SDL, untouched.
#include "audio/device.h"

#include "audio/mix/mixer.h"

#include <SDL.h>

namespace blobber {
namespace {

/// 23 ms: short enough to seem instant, long enough for a machine busy drawing in software.
constexpr int BUFFER_FRAMES = 1024;

void fill_buffer(void* mixer, Uint8* stream, int bytes) {
    static_cast<Mixer*>(mixer)->mix(
        {reinterpret_cast<float*>(stream), static_cast<std::size_t>(bytes) / sizeof(float)});
}

} // namespace

Result<std::unique_ptr<AudioDevice>> AudioDevice::open(Mixer& mixer) {
    const bool had_events = SDL_WasInit(SDL_INIT_EVENTS) != 0;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        const std::string why = SDL_GetError();
        if (!had_events) { // SDL 2.32 leaves them running, and with them its hold on Ctrl+C.
            SDL_QuitSubSystem(SDL_INIT_EVENTS);
        }
        return failure(why);
    }
    const SDL_AudioSpec format{.freq = SAMPLE_RATE,
                               .format = AUDIO_F32SYS,
                               .channels = 2,
                               .samples = BUFFER_FRAMES,
                               .callback = fill_buffer,
                               .userdata = &mixer};
    // No change of format is allowed: SDL converts afterwards if the device needs it.
    const SDL_AudioDeviceID id = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
    if (id == 0) {
        const std::string why = SDL_GetError();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return failure(why);
    }
    SDL_PauseAudioDevice(id, 0);
    return std::unique_ptr<AudioDevice>{new AudioDevice{id}};
}

AudioDevice::~AudioDevice() {
    SDL_CloseAudioDevice(id_);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

} // namespace blobber
