// stb_vorbis decodes, and SDL converts what a mod has made at another rate or in stereo.
#include "audio/mix/recordings.h"

#include "audio/mix/format.h"

#include <SDL_audio.h>
#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include <algorithm>
#include <cstdlib>
#include <span>

namespace blobber {
namespace {

constexpr int BYTES_A_SAMPLE = sizeof(std::int16_t);

std::vector<std::int16_t> converted(std::span<const std::int16_t> samples, int channels, int rate) {
    const std::unique_ptr<SDL_AudioStream, void (*)(SDL_AudioStream*)> stream{
        SDL_NewAudioStream(AUDIO_S16SYS, static_cast<Uint8>(channels), rate, AUDIO_S16SYS, 1,
                           SAMPLE_RATE),
        SDL_FreeAudioStream};
    const auto bytes = static_cast<int>(samples.size_bytes());
    if (!stream || SDL_AudioStreamPut(stream.get(), samples.data(), bytes) != 0 ||
        SDL_AudioStreamFlush(stream.get()) != 0) {
        return {};
    }
    std::vector<std::int16_t> mono(SDL_AudioStreamAvailable(stream.get()) / BYTES_A_SAMPLE);
    SDL_AudioStreamGet(stream.get(), mono.data(), static_cast<int>(mono.size()) * BYTES_A_SAMPLE);
    return mono;
}

std::vector<std::int16_t> decode_whole(const std::filesystem::path& file) {
    int channels = 0;
    int rate = 0;
    std::int16_t* first = nullptr;
    const int frames = stb_vorbis_decode_filename(file.string().c_str(), &channels, &rate, &first);
    if (frames < 0) {
        return {};
    }
    const std::unique_ptr<std::int16_t, void (*)(void*)> owner{first, std::free};
    const std::span<const std::int16_t> samples{first, static_cast<std::size_t>(frames) * channels};
    if (channels == 1 && rate == SAMPLE_RATE) {
        return {samples.begin(), samples.end()};
    }
    return converted(samples, channels, rate);
}

} // namespace

Result<Recording> Recordings::of(const std::filesystem::path& file) {
    Kept& kept = kept_[file];
    kept.asked_at = ++times_asked_;
    if (!kept.samples) {
        kept.samples = std::make_shared<std::vector<std::int16_t>>(decode_whole(file));
        bytes_ += kept.samples->size() * BYTES_A_SAMPLE;
    }
    if (kept.samples->empty()) {
        return failure(file.string() + " cannot be read as a sound");
    }
    Recording wanted = kept.samples;
    make_room();
    return wanted;
}

// One that is held is never let go, so the audio thread never frees memory.
void Recordings::make_room() {
    const auto held = [](const Kept& kept) { return kept.samples.use_count() > 1; };
    while (bytes_ > room_) {
        const auto stalest = std::ranges::min_element(kept_, {}, [&](const auto& entry) {
            return std::pair{held(entry.second), entry.second.asked_at};
        });
        if (held(stalest->second)) {
            return;
        }
        bytes_ -= stalest->second.samples->size() * BYTES_A_SAMPLE;
        kept_.erase(stalest);
    }
}

} // namespace blobber
