// The shape in which open country is drawn: the cells of the rules, with their corners worn away.
#pragma once

#include "content/cells.h"
#include "content/content.h"

namespace blobber::render {

/// A cliff bends at every multiple of this height, and is straight between them.
inline constexpr float CLIFF_ROW = 2.4F;

/// The upright line at which four cells meet. Everything that touches it moves with it, so the
/// land stays whole however it is bent.
struct Post {
    /// The ground's, in the cells to its north-west, north-east, south-west and south-east.
    std::array<float, 4> heights{};
    float foot{};
    float top{};
    /// Across the plan, which turns a staircase of cells into a line.
    Vec2 shift{};
    /// The way that its cliff faces; zero if it has none.
    Vec2 outward{};
    /// From 0 to 1: how much rock stands behind its cliff to be carved.
    float bulk{};
    /// The parts of the cells round it that are under a liquid, and that grow grass.
    float wet{};
    float growth{};
    /// It touches something built, and stays where the rules have it.
    bool pinned = false;
};

/// A cell of natural ground under the sky, with nothing over or under it.
struct Wild {
    const Span* span{};
    const Tile* tile{};
    const Material* floor{};

    [[nodiscard]] bool wet() const { return !tile->liquid.empty(); }
    /// Its sides are a waterfall.
    [[nodiscard]] bool spills() const { return wet() && tile->wall_material == tile->liquid; }
};

struct Spot {
    Vec3 position{};
    Vec3 normal{};
};

class Terrain {
public:
    /// Both must outlive it.
    Terrain(const Level& level, const Content& content);

    [[nodiscard]] const Layout& layout() const { return layout_; }
    /// Null for a cell that is built on, is rock, or lies outside the level.
    [[nodiscard]] const Wild* wild(Cell cell) const {
        return layout_.contains(cell) && wilds_[cell.y * layout_.size.x + cell.x].span != nullptr
                   ? &wilds_[cell.y * layout_.size.x + cell.x]
                   : nullptr;
    }
    /// The one at the north-west corner of a cell.
    [[nodiscard]] const Post& post(Cell place) const { return posts_[index_of(place)]; }

    /// Where a post is drawn at a height.
    [[nodiscard]] Vec3 on_post(Cell place, float height) const;
    /// A wild cell's, at one of the posts round it.
    [[nodiscard]] float height(Cell cell, Cell place) const {
        const Cell quarter = cell - place + 1;
        return post(place).heights[quarter.x + 2 * quarter.y];
    }
    /// The ground at the corners of a wild cell.
    [[nodiscard]] std::array<Spot, 4> corners(Cell cell) const;
    /// Whether the side between two wild cells is carved, rather than left to the masons.
    [[nodiscard]] bool carves(Cell cell, Cell out) const;

private:
    [[nodiscard]] std::size_t index_of(Cell place) const {
        return place.y * (layout_.size.x + 1) + place.x;
    }
    [[nodiscard]] Vec3 normal(Cell cell, Cell place) const;
    [[nodiscard]] Post raise_post(Cell place, const Content& content) const;
    void smooth_outlines();
    void face_cliffs();
    void carve_cliffs(const Level& level, const Content& content);

    const Layout& layout_;
    std::vector<Wild> wilds_;
    std::vector<Post> posts_;
};

/// The posts at the left and right ends of a cell's side, as seen from inside it.
[[nodiscard]] std::array<Cell, 2> ends_of(Cell cell, Cell out);

/// Between the corners of a cell. `part` runs from 0 to 1 each way.
template <class Value>
[[nodiscard]] Value across_cell(const std::array<Value, 4>& corners, Vec2 part) {
    return glm::mix(glm::mix(corners[0], corners[1], part.x),
                    glm::mix(corners[2], corners[3], part.x), part.y);
}
[[nodiscard]] Spot across_cell(const std::array<Spot, 4>& corners, Vec2 part);

} // namespace blobber::render
