// Half an ellipse between two points: the curve of every vault, rib and archway.
#pragma once

#include "render/architecture/masonry.h"

namespace blobber::render {

struct Arch {
    /// Even, so that the crown is one of the stations.
    static constexpr int SEGMENTS = 12;

    Vec2 from{};
    Vec2 to{};
    float spring{};
    float crown{};

    /// From 0 to SEGMENTS. Its y points into the opening, and its x along the passage through.
    [[nodiscard]] Station station(int index) const;
    /// The length of the curve from `from` to a station.
    [[nodiscard]] float length_to(int index) const;
};

/// A band under an arch, `half_width` to either side and `depth` thick.
void add_rib(Mesh& mesh, const Surface& surface, const Arch& arch, float half_width, float depth);
/// The wall between an arch and the level `top`, seen from the side `facing`.
void add_spandrels(Mesh& mesh, const Surface& surface, const Arch& arch, float top, Vec2 facing);

} // namespace blobber::render
