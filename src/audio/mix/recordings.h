// Effects, decoded once and kept.
#pragma once

#include "base/result.h"

#include <cstdint>
#include <filesystem>
#include <map>
#include <span>
#include <vector>

namespace blobber {

/// Mono, at the mix's rate.
using Recording = std::span<const std::int16_t>;

class Recordings {
public:
    /// Any Ogg Vorbis file. What it gives lasts as long as this does.
    [[nodiscard]] Result<Recording> of(const std::filesystem::path& file);

private:
    /// Empty for a file that could not be read.
    std::map<std::filesystem::path, std::vector<std::int16_t>> decoded_;
};

} // namespace blobber
