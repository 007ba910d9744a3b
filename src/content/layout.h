// A level's shape, derived from its file: a grid of cells that hold open spans, solids and links.
#pragma once

#include "content/ids.h"
#include "content/solid.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace blobber {

/// Column (x) and row (z).
using Cell = glm::ivec2;

/// The ceiling of a span under open sky.
inline constexpr float SKY = 1e6F;
/// The highest ledge that a walker takes in its stride, up or down.
inline constexpr float STEP_HEIGHT = 0.45F;
/// A liquid any deeper drowns the party.
inline constexpr float DROWNING_DEPTH = 1.6F;
inline constexpr float PILLAR_RADIUS = 0.36F;

/// Open space in a cell, from a floor up to a ceiling. All else is solid.
struct Span {
    Cell cell{};
    /// Heights at the north-west, north-east, south-west and south-east corners.
    std::array<float, 4> floor{};
    float ceiling = SKY;
    /// Its key in the level's legend, which has its materials. Stairs are a slope to the rules.
    char tile{};
    /// Its liquid is over the party's head, so no path leads through it.
    bool deep = false;

    [[nodiscard]] bool under_sky() const { return ceiling >= SKY; }
    /// The floor's height at the point of its cell nearest to `point`, which is measured in cells.
    [[nodiscard]] float floor_at(Vec2 point) const {
        const float east = std::min(std::max(point.x - static_cast<float>(cell.x), 0.0F), 1.0F);
        const float south = std::min(std::max(point.y - static_cast<float>(cell.y), 0.0F), 1.0F);
        const float north_edge = floor[0] + (floor[1] - floor[0]) * east;
        const float south_edge = floor[2] + (floor[3] - floor[2]) * east;
        return north_edge + (south_edge - north_edge) * south;
    }
};

/// Stands from `base` to the spring of the level's vault number `vault`.
struct Pillar {
    Vec3 base{};
    std::size_t vault{};
};

/// A solid of the level. A fixture's is given as it stands when shut.
struct Obstacle {
    Solid solid;
    /// Empty for what never moves.
    FixtureId fixture;
    bool gives_way = false;
    float rise{};
    /// The ticks that its fixture takes to open.
    std::int64_t travel = 1;
};

/// A way on foot from the middle of one span to the middle of a neighbour.
struct Link {
    int from{};
    /// In centimetres.
    int length{};
    /// The tallest and the widest (as a radius) that can pass.
    float headroom{};
    float clearance{};
    /// How far the walker falls; zero for a way that can be walked back.
    float drop{};
    /// The door in the way, as an index of `obstacles`, or -1.
    int door = -1;
};

using LinksBySpan = std::vector<std::vector<Link>>;
struct LinkCache;

struct Layout {
    struct Contents {
        /// Its spans are `spans[first_span]` and on, from the lowest up.
        int first_span{};
        int span_count{};
        /// Indexes of the obstacles that reach into it.
        std::vector<int> obstacles;
    };

    Cell size{};
    float cell_size = 1.0F;
    std::vector<Contents> cells;
    std::vector<Span> spans;
    std::vector<Pillar> pillars;
    std::vector<Obstacle> obstacles;
    /// Copies share it.
    std::shared_ptr<LinkCache> link_cache;

    /// For each span, the links that arrive at it. They are most of a layout's time and memory, so
    /// they are found when any thread first asks.
    [[nodiscard]] const LinksBySpan& links() const;
    /// Likewise, the way back up each drop, for what flies.
    [[nodiscard]] const LinksBySpan& climbs() const;

    [[nodiscard]] bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < size.x && cell.y < size.y;
    }
    [[nodiscard]] Cell cell_at(Vec2 point) const { return Cell{glm::floor(point / cell_size)}; }
    /// Its north-west corner.
    [[nodiscard]] Vec2 corner(Cell cell) const { return Vec2{cell} * cell_size; }
    [[nodiscard]] Vec2 middle(Cell cell) const { return (Vec2{cell} + 0.5F) * cell_size; }

    /// Both are empty outside the level.
    [[nodiscard]] std::span<const Span> spans_in(Cell cell) const {
        if (!contains(cell)) {
            return {};
        }
        const Contents& contents = cells[cell.y * size.x + cell.x];
        return std::span{spans}.subspan(contents.first_span, contents.span_count);
    }
    [[nodiscard]] std::span<const int> obstacles_in(Cell cell) const {
        return contains(cell) ? cells[cell.y * size.x + cell.x].obstacles : std::span<const int>{};
    }

    /// The floor's height at the point of the span's cell nearest to `point`.
    [[nodiscard]] float floor_at(const Span& span, Vec2 point) const {
        return span.floor_at(point / cell_size);
    }
    /// The middle of its floor.
    [[nodiscard]] Vec3 middle(const Span& span) const {
        return at_height(middle(span.cell), floor_at(span, middle(span.cell)));
    }
    /// The span that holds a point, give or take a step under its floor; null in rock.
    [[nodiscard]] const Span* span_at(Vec3 point) const;
    [[nodiscard]] int index_of(const Span& span) const {
        return static_cast<int>(&span - spans.data());
    }

    /// The part of the way, from 0 to 1, at which a line first meets a wall, floor or ceiling.
    [[nodiscard]] std::optional<float> first_rock(Vec3 from, Vec3 to) const;
};

} // namespace blobber
