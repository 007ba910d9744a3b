// Reads an Ogg Vorbis file round and round.
#pragma once

#include "base/result.h"

#include <array>
#include <filesystem>
#include <memory>
#include <span>

struct stb_vorbis;

namespace blobber {

class LoopReader {
public:
    /// The file must be stereo, at the mix's rate.
    [[nodiscard]] static Result<LoopReader> open(const std::filesystem::path& file);

    /// Fills `samples`, going on from the end to the start. Silence if the file gives out.
    void read(std::span<float> samples);
    void rewind();

private:
    explicit LoopReader(stb_vorbis* decoder);
    void join(std::span<float> samples, bool gone_round);

    std::unique_ptr<stb_vorbis, void (*)(stb_vorbis*)> decoder_;
    /// For each side: the sample last given, and what is being added to meet it.
    std::array<float, 2> last_{};
    std::array<float, 2> offset_{};
};

} // namespace blobber
