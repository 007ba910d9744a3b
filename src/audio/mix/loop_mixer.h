// Streams loops of music or ambience, and crossfades them as they come and go.
#pragma once

#include "audio/mix/loop_reader.h"
#include "audio/mix/shaping.h"
#include "content/assets.h"

#include <map>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

namespace blobber {

inline constexpr float CROSSFADE_SECONDS = 2.0F;
/// So many loops that have fallen silent are kept open, to go on from where they stopped.
inline constexpr int MOST_LOOPS_PAUSED = 4;

struct Loop {
    /// Its file is NAME.ogg.
    std::string name;
    Placement placement;
    /// After a silence it starts again, rather than going on from where it was.
    bool from_the_top = false;
};

/// `mix()` may be called from another thread than the rest.
class LoopMixer {
public:
    explicit LoopMixer(Assets folder) : folder_{std::move(folder)} {}
    /// For the loops that are not sounding now.
    void use(Assets folder);

    /// Brings in these, and lets go of all others. Answers why any new one cannot be played.
    [[nodiscard]] std::vector<std::string> play(std::span<const Loop> loops,
                                                float fade_seconds = CROSSFADE_SECONDS);
    /// Fills `samples`.
    void mix(std::span<float> samples);

private:
    struct Stream {
        /// None for a file that could not be read.
        std::optional<LoopReader> reader;
        Panner panner;
        Placement target;
        bool wanted = false;
        /// From 0 to 1.
        float presence{};
        /// The last call of `play()` that wanted it, by count.
        std::int64_t wanted_at{};

        [[nodiscard]] bool silent() const { return !reader || (!wanted && presence <= 0); }
    };

    void close_the_longest_silent();
    void add(Stream& stream, std::span<float> samples);

    Assets folder_;
    /// Guards what follows. `mix()` never adds or removes a stream.
    std::mutex mutex_;
    std::map<std::string, Stream> streams_;
    std::int64_t plays_{};
    float fade_seconds_ = CROSSFADE_SECONDS;
    std::vector<float> decoded_;
    std::vector<float> levels_;
};

} // namespace blobber
