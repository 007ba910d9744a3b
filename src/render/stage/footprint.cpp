// Samples a Shelter on a grid that divides the level's cells, and finds its edge between samples.
#include "render/stage/footprint.h"

#include "render/numbers.h"
#include "render/stage/shelter.h"

namespace blobber::render {
namespace {

/// In metres. It is less than a pillar's width, so that no pillar's shadow slips through.
constexpr float WIDEST_SQUARE = 0.4F;
constexpr int EDGE_HALVINGS = 5;
/// A cell that is wholly struck is one square, if it is this many cells from the origin.
constexpr float PLAIN_FROM = 4.0F;
constexpr std::array<Cell, 4> SQUARE_CORNERS{Cell{0, 0}, Cell{1, 0}, Cell{1, 1}, Cell{0, 1}};

/// How far inside the struck floor each point of the grid is, worked out when first asked.
class Tracings {
public:
    Tracings(const Shelter& shelter, float step, Cell low, Cell high)
        : shelter_{shelter}, step_{step}, low_{low - 1}, size_{high - low + 3},
          exposed_(static_cast<std::size_t>(size_.x) * size_.y) {}

    [[nodiscard]] float inside(Cell point) {
        const float in_shape = shelter_.inside(Vec2{point} * step_);
        if (in_shape < -2 * step_) {
            return in_shape;
        }
        // The distance to a straight edge, from where it crosses the two axes.
        const float nearness = std::hypot(1 / to_edge(point, {1, 0}), 1 / to_edge(point, {0, 1}));
        return std::min(in_shape, std::min(1 / nearness, step_) * (exposed(point) ? 1.0F : -1.0F));
    }

private:
    bool exposed(Cell point) {
        std::optional<bool>& known = exposed_[(point.y - low_.y) * size_.x + point.x - low_.x];
        if (!known) {
            known = shelter_.exposed(Vec2{point} * step_);
        }
        return *known;
    }

    /// Along an axis, either way, to where a shadow begins or ends.
    float to_edge(Cell point, Cell axis) {
        float least = SKY;
        for (const Cell way : {axis, -axis}) {
            if (exposed(point + way) == exposed(point)) {
                continue;
            }
            float part = 0.5F;
            for (int halving = 2; halving <= EDGE_HALVINGS; ++halving) {
                const bool same =
                    shelter_.exposed((Vec2{point} + Vec2{way} * part) * step_) == exposed(point);
                part += std::ldexp(same ? 1.0F : -1.0F, -halving);
            }
            least = std::min(least, part * step_);
        }
        return least;
    }

    const Shelter& shelter_;
    float step_;
    Cell low_;
    Cell size_;
    std::vector<std::optional<bool>> exposed_;
};

void trace_outline(Footprint& footprint, const Footprint::Square& square) {
    std::optional<Vec3> begun;
    for (std::size_t side = 0; side < square.size(); ++side) {
        const Footprint::Corner& from = square[side];
        const Footprint::Corner& to = square[(side + 1) % square.size()];
        if ((from.inside > 0.0F) != (to.inside > 0.0F)) {
            const Vec3 crossing = glm::mix(from.at, to.at, from.inside / (from.inside - to.inside));
            if (begun) {
                footprint.outline.push_back({*begun, crossing});
            }
            begun = begun ? std::nullopt : std::optional{crossing};
        }
    }
}

struct Tracing {
    const Layout& layout;
    const Shelter& shelter;
    Tracings tracings;
    /// Squares along a cell's side.
    int divisions{};
    Footprint footprint;

    void add_cell(const Span& span, bool may_be_plain) {
        const float step = layout.cell_size / static_cast<float>(divisions);
        const int side = divisions + 1;
        std::vector<Footprint::Corner> corners;
        for (int index = 0; index < side * side; ++index) {
            const Cell point = span.cell * divisions + Cell{index % side, index / side};
            const Vec2 place = Vec2{point} * step;
            corners.push_back({at_height(place, layout.floor_at(span, place)),
                               tracings.inside(point), shelter.along(place)});
        }
        const bool plain = may_be_plain && std::ranges::all_of(corners, [&](const auto& corner) {
                               return corner.inside >= step;
                           });
        const int size = plain ? divisions : 1;
        for (Cell first{}; first.y < divisions; first.y += size) {
            for (first.x = 0; first.x < divisions; first.x += size) {
                Footprint::Square square;
                std::ranges::transform(SQUARE_CORNERS, square.begin(), [&](Cell corner) {
                    return corners[(first.y + corner.y * size) * side + first.x + corner.x * size];
                });
                if (std::ranges::max(square, {}, &Footprint::Corner::inside).inside > 0.0F) {
                    footprint.squares.push_back(square);
                    trace_outline(footprint, square);
                }
            }
        }
    }
};

} // namespace

Footprint footprint_of(const Danger& danger, Vec3 source, const Space& space) {
    const Layout& layout = space.layout();
    const Shelter shelter{danger, source, space};
    const Vec2 start = flat(danger.origin);
    const Vec2 end = start + danger.direction * danger.length;
    const Cell low =
        glm::clamp(layout.cell_at(glm::min(start, end) - danger.reach), {}, layout.size);
    const Cell high =
        glm::clamp(layout.cell_at(glm::max(start, end) + danger.reach) + 1, low, layout.size);
    const float divisions = std::ceil(layout.cell_size / WIDEST_SQUARE);
    const int whole = static_cast<int>(divisions);
    Tracing tracing{
        layout, shelter, {shelter, layout.cell_size / divisions, low * whole, high * whole}, whole};
    for (Cell cell = low; cell.y < high.y; ++cell.y) {
        for (cell.x = low.x; cell.x < high.x; ++cell.x) {
            const Vec2 middle = layout.middle(cell);
            const Span* span = shelter.span_in(cell);
            if (span != nullptr && shelter.inside(middle) > -layout.cell_size) {
                tracing.add_cell(*span,
                                 glm::distance(middle, start) > PLAIN_FROM * layout.cell_size);
            }
        }
    }
    return std::move(tracing.footprint);
}

} // namespace blobber::render
