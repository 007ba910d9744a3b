// Decodes each piece as it plays, so that starting one costs next to nothing.
#include "audio/music_mixer.h"

#include "audio/shaping.h"

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include <algorithm>

namespace blobber {
namespace {

/// Fills `samples`, going round from the end to the start. Silence if the file gives out.
void read_looping(stb_vorbis* decoder, std::span<float> samples) {
    bool rewound = false;
    while (samples.size() >= 2) {
        const int frames = stb_vorbis_get_samples_float_interleaved(
            decoder, 2, samples.data(), static_cast<int>(samples.size()));
        if (frames == 0 && rewound) {
            break;
        }
        rewound = frames == 0;
        if (rewound) {
            stb_vorbis_seek_start(decoder);
        }
        samples = samples.subspan(2 * static_cast<std::size_t>(frames));
    }
    std::ranges::fill(samples, 0.0F);
}

} // namespace

Result<> MusicMixer::fade_in(const std::filesystem::path& file) {
    // Opened first, so that the audio thread never waits for the disk on this one's account.
    Piece piece{file, {stb_vorbis_open_filename(file.c_str(), nullptr, nullptr), stb_vorbis_close}};
    if (!piece.decoder) {
        return failure(file.string() + " is missing, or is not Ogg Vorbis");
    }
    const stb_vorbis_info format = stb_vorbis_get_info(piece.decoder.get());
    if (format.channels != 2 || format.sample_rate != SAMPLE_RATE) {
        return failure(file.string() + " must be stereo, at 44.1 kHz");
    }

    const std::scoped_lock lock{mutex_};
    if (const auto same = std::ranges::find(pieces_, file, &Piece::file); same != pieces_.end()) {
        same->wanted = true;
    } else {
        pieces_.push_back(std::move(piece));
    }
    return {};
}

void MusicMixer::fade_out() {
    const std::scoped_lock lock{mutex_};
    for (Piece& piece : pieces_) {
        piece.wanted = false;
    }
}

void MusicMixer::set_gain(float gain) {
    const std::scoped_lock lock{mutex_};
    gain_ = gain;
}

void MusicMixer::mix(std::span<float> samples) {
    const std::scoped_lock lock{mutex_};
    std::ranges::fill(samples, 0.0F);
    for (Piece& piece : pieces_) {
        add(piece, samples);
    }
    std::erase_if(pieces_, [](const Piece& piece) { return !piece.wanted && piece.presence <= 0; });
}

void MusicMixer::add(Piece& piece, std::span<float> samples) {
    decoded_.resize(samples.size());
    read_looping(piece.decoder.get(), decoded_);
    const float step = (piece.wanted ? 1.0F : -1.0F) / (CROSSFADE_SECONDS * SAMPLE_RATE);
    for (std::size_t at = 0; at + 1 < samples.size(); at += 2) {
        piece.presence = std::clamp(piece.presence + step, 0.0F, 1.0F);
        // Two unrelated pieces add by power, so the root keeps a crossfade level.
        const float gain = gain_ * std::sqrt(piece.presence);
        samples[at] += decoded_[at] * gain;
        samples[at + 1] += decoded_[at + 1] * gain;
    }
}

} // namespace blobber
