// Effects, decoded when they are first played, and kept while there is room.
#pragma once

#include "base/result.h"

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <vector>

namespace blobber {

/// Mono, at the mix's rate.
using Recording = std::shared_ptr<const std::vector<std::int16_t>>;

class Recordings {
public:
    /// Over two minutes of sound, which is more than one place and its fights use.
    static constexpr std::size_t USUAL_ROOM = std::size_t{12} << 20U;

    /// `room` is in bytes. Past it, those played longest ago are let go, once nobody holds them.
    explicit Recordings(std::size_t room = USUAL_ROOM) : room_{room} {}

    /// Any Ogg Vorbis file.
    [[nodiscard]] Result<Recording> of(const std::filesystem::path& file);

private:
    struct Kept {
        /// Empty for a file that could not be read.
        Recording samples;
        /// Rises with each that is asked for.
        std::int64_t asked_at{};
    };

    void make_room();

    std::size_t room_;
    std::size_t bytes_{};
    std::int64_t times_asked_{};
    std::map<std::filesystem::path, Kept> kept_;
};

} // namespace blobber
