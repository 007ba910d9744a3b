// Only the loops that are heard are decoded.
#include "audio/mix/loop_mixer.h"

#include <algorithm>

namespace blobber {
namespace {

/// Slow enough that a doorway is a change of air and no switch; quick enough to follow a turn.
constexpr float LOOP_GLIDE_SECONDS = 0.2F;

} // namespace

void LoopMixer::use(Assets folder) {
    const Assets before = std::exchange(folder_, std::move(folder));
    std::vector<std::string> replaced;
    for (const auto& [name, stream] : streams_) {
        if (before.file(name + ".ogg") != folder_.file(name + ".ogg")) {
            replaced.push_back(name);
        }
    }
    const std::scoped_lock lock{mutex_};
    std::erase_if(streams_, [&](const auto& entry) {
        return entry.second.silent() || std::ranges::count(replaced, entry.first) > 0;
    });
}

std::vector<std::string> LoopMixer::play(std::span<const Loop> loops, float fade_seconds) {
    std::vector<std::string> faults;
    for (const Loop& loop : loops) {
        if (streams_.contains(loop.name)) {
            continue;
        }
        // Opened first, so that the audio thread never waits for the disk on this one's account.
        Stream stream;
        if (Result<LoopReader> opened = LoopReader::open(folder_.file(loop.name + ".ogg"))) {
            stream.reader = std::move(*opened);
        } else {
            faults.push_back(opened.error());
        }
        const std::scoped_lock lock{mutex_};
        streams_.emplace(loop.name, std::move(stream));
    }

    const std::scoped_lock lock{mutex_};
    fade_seconds_ = fade_seconds;
    ++plays_;
    for (auto& [name, stream] : streams_) {
        const auto loop = std::ranges::find(loops, name, &Loop::name);
        const bool was_silent = stream.silent();
        stream.wanted = loop != loops.end();
        if (!stream.wanted || !stream.reader) {
            continue;
        }
        stream.wanted_at = plays_;
        stream.target = loop->placement;
        if (was_silent) {
            stream.panner = Panner{loop->placement, LOOP_GLIDE_SECONDS};
            if (loop->from_the_top) {
                stream.reader->rewind();
            }
        }
    }
    close_the_longest_silent();
    return faults;
}

void LoopMixer::close_the_longest_silent() {
    const auto paused = [](const auto& entry) {
        return entry.second.reader && entry.second.silent();
    };
    while (std::ranges::count_if(streams_, paused) > MOST_LOOPS_PAUSED) {
        streams_.erase(std::ranges::min_element(streams_, {}, [&](const auto& entry) {
            return std::pair{!paused(entry), entry.second.wanted_at};
        }));
    }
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
    stream.reader->read(decoded_);
    stream.panner.apply(decoded_, stream.target);
    for (std::size_t at = 0; at < decoded_.size(); ++at) {
        samples[at] += decoded_[at] * levels_[at / 2];
    }
}

} // namespace blobber
