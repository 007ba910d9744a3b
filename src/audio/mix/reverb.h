// The ring of the room that the party stands in.
#pragma once

#include <array>
#include <span>
#include <vector>

namespace blobber {

struct Echo {
    /// The level of the ring against that of the sound itself.
    float wet{};
    /// In which its low notes fall by 60 dB. Its high notes go sooner.
    float seconds = 1.0F;

    bool operator==(const Echo&) const = default;
};

/// Eight delays that feed one another.
class Reverb {
public:
    Reverb();

    void set(const Echo& echo);
    /// Adds their ring to `samples`.
    void apply(std::span<float> samples);

private:
    struct Line {
        std::vector<float> delayed;
        std::size_t at{};
        /// What is left of a sound after one trip.
        float kept{};
        float dulled{};
    };

    std::array<Line, 8> lines_;
    float feed_{};
    float wanted_feed_{};
    int frames_to_ring_{};
};

} // namespace blobber
