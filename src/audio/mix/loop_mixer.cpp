// Decodes each loop as it plays, so that starting one costs next to nothing.
#include "audio/mix/loop_mixer.h"

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include <algorithm>

namespace blobber {
namespace {

/// Slow enough that a doorway is a change of air and no switch; quick enough to follow a turn.
constexpr float LOOP_GLIDE_SECONDS = 0.2F;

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

void LoopMixer::use(Assets folder) {
    folder_ = std::move(folder);
    const std::scoped_lock lock{mutex_};
    std::erase_if(streams_, [](const auto& entry) { return entry.second.silent(); });
}

Result<LoopMixer::Decoder> LoopMixer::open(const std::string& name) const {
    const std::filesystem::path file = folder_.file(name + ".ogg");
    Decoder decoder{stb_vorbis_open_filename(file.c_str(), nullptr, nullptr), stb_vorbis_close};
    if (!decoder) {
        return failure(file.string() + " is missing, or is not Ogg Vorbis");
    }
    const stb_vorbis_info format = stb_vorbis_get_info(decoder.get());
    if (format.channels != 2 || format.sample_rate != SAMPLE_RATE) {
        return failure(file.string() + " must be stereo, at 44.1 kHz");
    }
    return decoder;
}

std::vector<std::string> LoopMixer::play(std::span<const Loop> loops, float fade_seconds) {
    std::vector<std::string> faults;
    for (const Loop& loop : loops) {
        if (streams_.contains(loop.name)) {
            continue;
        }
        // Opened first, so that the audio thread never waits for the disk on this one's account.
        Result<Decoder> opened = open(loop.name);
        if (!opened) {
            faults.push_back(opened.error());
        }
        const std::scoped_lock lock{mutex_};
        streams_.emplace(
            loop.name,
            Stream{std::move(opened).value_or(Decoder{nullptr, stb_vorbis_close}), Panner{}});
    }

    const std::scoped_lock lock{mutex_};
    fade_seconds_ = fade_seconds;
    for (auto& [name, stream] : streams_) {
        const auto loop = std::ranges::find(loops, name, &Loop::name);
        const bool was_silent = stream.silent();
        stream.wanted = loop != loops.end();
        if (!stream.wanted || !stream.decoder) {
            continue;
        }
        stream.target = loop->placement;
        if (was_silent) {
            stream.panner = Panner{loop->placement, LOOP_GLIDE_SECONDS};
            if (loop->from_the_top) {
                stb_vorbis_seek_start(stream.decoder.get());
            }
        }
    }
    return faults;
}

void LoopMixer::mix(std::span<float> samples) {
    const std::scoped_lock lock{mutex_};
    std::ranges::fill(samples, 0.0F);
    for (auto& [name, stream] : streams_) {
        if (!stream.silent()) {
            add(stream, samples);
        }
    }
}

void LoopMixer::add(Stream& stream, std::span<float> samples) {
    const float step = (stream.wanted ? 1.0F : -1.0F) * pace_of(fade_seconds_);
    // One that fades out is read only as far as it is heard, so that it goes on from there.
    levels_.clear();
    while (2 * levels_.size() + 1 < samples.size() && !stream.silent()) {
        stream.presence = std::clamp(stream.presence + step, 0.0F, 1.0F);
        // Two unrelated loops add by power, so the root keeps a crossfade level.
        levels_.push_back(std::sqrt(stream.presence));
    }
    decoded_.resize(2 * levels_.size());
    read_looping(stream.decoder.get(), decoded_);
    stream.panner.apply(decoded_, stream.target);
    for (std::size_t at = 0; at < decoded_.size(); ++at) {
        samples[at] += decoded_[at] * levels_[at / 2];
    }
}

} // namespace blobber
