// A loudness meter after ITU-R BS.1770, for the mix's rate.
#pragma once

#include <span>
#include <vector>

namespace blobber {

/// Levels are in LUFS.
class Meter {
public:
    explicit Meter(std::span<const float> stereo);

    /// Of the whole, with its rests left out.
    [[nodiscard]] double integrated() const;
    /// Of its loudest 0.4 s.
    [[nodiscard]] double loudest() const;
    /// In decibels from full scale.
    [[nodiscard]] double peak() const;

private:
    /// The weighted power of the 0.4 s from each tenth of a second.
    std::vector<double> powers_;
    float peak_{};
};

} // namespace blobber
