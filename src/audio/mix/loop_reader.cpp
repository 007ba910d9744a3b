// Decodes as it plays, so that starting a loop costs next to nothing.
#include "audio/mix/loop_reader.h"

#include "audio/mix/shaping.h"

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include <algorithm>

namespace blobber {
namespace {

constexpr float JOINT_PACE = pace_of(0.004F);

} // namespace

LoopReader::LoopReader(stb_vorbis* decoder) : decoder_{decoder, stb_vorbis_close} {}

Result<LoopReader> LoopReader::open(const std::filesystem::path& file) {
    LoopReader reader{stb_vorbis_open_filename(file.string().c_str(), nullptr, nullptr)};
    if (!reader.decoder_) {
        return failure(file.string() + " is missing, or is not Ogg Vorbis");
    }
    const stb_vorbis_info format = stb_vorbis_get_info(reader.decoder_.get());
    if (format.channels != 2 || format.sample_rate != SAMPLE_RATE) {
        return failure(file.string() + " must be stereo, at 44.1 kHz");
    }
    return reader;
}

void LoopReader::read(std::span<float> samples) {
    bool gone_round = false;
    while (samples.size() >= 2) {
        const std::size_t frames = stb_vorbis_get_samples_float_interleaved(
            decoder_.get(), 2, samples.data(), static_cast<int>(samples.size()));
        if (frames == 0 && gone_round) {
            break;
        }
        join(samples.first(2 * frames), gone_round);
        gone_round = frames == 0;
        if (gone_round) {
            rewind();
        }
        samples = samples.subspan(2 * frames);
    }
    std::ranges::fill(samples, 0.0F);
}

void LoopReader::rewind() {
    stb_vorbis_seek_start(decoder_.get());
}

// Compression moves the two ends of a perfect loop apart, and in a dark sound the step is a tick.
void LoopReader::join(std::span<float> samples, bool gone_round) {
    for (std::size_t at = 0; at < samples.size(); ++at) {
        const std::size_t side = at % 2;
        if (gone_round && at < 2) {
            offset_[side] = last_[side] - samples[at];
        }
        samples[at] += offset_[side];
        last_[side] = samples[at];
        glide(offset_[side], 0.0F, JOINT_PACE);
    }
}

} // namespace blobber
