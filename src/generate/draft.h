// A first draft of open land, from a seed: a sketch that nobody had to draw.
#pragma once

#include "base/result.h"
#include "base/value.h"
#include "content/content.h"

namespace blobber::generate {

/// In metres a side.
inline constexpr int SMALLEST_LAND = 150;
inline constexpr int LARGEST_LAND = 600;

struct LandBrief {
    int seed = 1;
    /// Empty to leave it to the seed.
    CountrysideId countryside;
    /// Of each side, in metres.
    int size = 240;
    /// These two are in percent.
    int relief = 50;
    int woods = 50;
    bool water = true;
    /// Empty for one of the countryside's.
    std::string name;
};

void describe(Fields& fields, LandBrief& brief);

/// A valley within mountains, with hills, crags, water, woods, and clearings that roads join. The
/// level has its layout, and passes every check of the loader. A failure names what is wrong.
[[nodiscard]] Result<Level> draft_land(const LandBrief& brief, const Content& content);

/// The sketch of that same level, for whoever would go on by hand. `id` is the level's.
[[nodiscard]] Result<Value> draft_sketch(const LandBrief& brief, const std::string& id,
                                         const Content& content);

} // namespace blobber::generate
