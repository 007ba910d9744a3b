// A vast level as it is seen from afar: its ground, walls, water and tall props, in few triangles.
#pragma once

#include "render/architecture/architecture.h"

namespace blobber::render {

/// In cells: the side of the plots that a vast level is built in.
inline constexpr int PLOT_CELLS = 8;

struct FarPlot {
    Plot plot;
    /// Empty if the plot is all rock.
    Chunk chunk;
};

/// One for each plot, by row and then column.
[[nodiscard]] std::vector<FarPlot> build_backdrop(const Level& level, const Content& content,
                                                  const Art& art);

} // namespace blobber::render
