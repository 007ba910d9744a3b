// A level's fixed scenery as triangles, in chunks that are lit and culled apart.
#pragma once

#include "render/art/art.h"

namespace blobber::render {

/// How finely a plot is built, from the nearest.
enum class Detail : std::uint8_t { Full, Middle, Far };
inline constexpr std::array EVERY_DETAIL{Detail::Full, Detail::Middle, Detail::Far};
inline constexpr std::size_t DETAILS = EVERY_DETAIL.size();

struct Chunk {
    /// Seen from the front only.
    Mesh masonry;
    /// When near, seen from both sides.
    Mesh props;
    /// Seen through.
    Mesh liquid;
    Bounds bounds;
    Detail detail = Detail::Full;

    /// Sets `bounds`, and answers whether it holds anything.
    bool measure();
};

/// In cells: the side of the plots that open country is built in.
inline constexpr int PLOT_CELLS = 8;

/// A rectangle of cells.
struct Plot {
    Cell from{};
    Cell size{};

    [[nodiscard]] bool contains(Cell cell) const {
        return glm::clamp(cell, from, from + size - 1) == cell;
    }
};

/// Squares of `side` cells that cover the level, by row and then column.
[[nodiscard]] std::vector<Plot> plots_of(const Layout& layout, int side);

/// A model that sways is a plant if it reaches the ground, and otherwise hangs from its top.
[[nodiscard]] inline bool is_rooted(const Bounds& model) {
    return model.low.y < 0.05F;
}

/// What stands on a plot, or begins there.
[[nodiscard]] std::vector<Chunk> build_architecture(const Level& level, const Content& content,
                                                    const Art& art, const Plot& plot);

/// None of them is empty.
[[nodiscard]] std::vector<Chunk> build_architecture(const Level& level, const Content& content,
                                                    const Art& art);

} // namespace blobber::render
