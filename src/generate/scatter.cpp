#include "generate/scatter.h"

#include "generate/noise.h"
#include "generate/picking.h"
#include "generate/values.h"

#include <fmt/core.h>

#include <algorithm>

namespace blobber::generate {
namespace {

/// Tries for each square of the spacing; more would pack them ever more evenly.
constexpr float TRIES_PER_SQUARE = 2.5F;
/// A wood's edge strays, and thins out, over this many spacings.
constexpr float FRINGE = 1.5F;
constexpr float FRINGE_WAVELENGTH = 30.0F;
/// Between a prop that blocks and whatever it keeps off.
constexpr float VERGE = 1.5F;
/// How far out from a prop's middle the ground must still hide its base.
constexpr float LEAST_FOOT = 0.3F;
constexpr int FULL_TURN = 360;

class Sower {
public:
    Sower(const Land& land, const Content& content, std::span<const Area> taken)
        : land_{land}, content_{content}, taken_{taken}, sown_{land.plots.size(), -1} {}

    void sow(const Scatter& scatter, int seed, const std::string& stream) {
        Dice dice = Dice::seeded(seed, stream);
        const Noise stray{seed, stream, FRINGE_WAVELENGTH, 2};
        const Vec2 size = land_.corner(land_.plots.size());
        const float squares = size.x * size.y / (scatter.spacing * scatter.spacing);
        const std::size_t first = props_.size();
        for (int tries = static_cast<int>(squares * TRIES_PER_SQUARE); tries > 0; --tries) {
            // Every try rolls the same dice, so a change in one place leaves the rest as it was.
            const Vec2 point{to_centimetres(dice.between(0, size.x)),
                             to_centimetres(dice.between(0, size.y))};
            const PropTypeId& type = by_weight(dice, scatter.props, [](const auto& entry) {
                                         return entry.second;
                                     })->first;
            const int yaw = dice.below(FULL_TURN) - FULL_TURN / 2;
            const float thinning = dice.between(-1, 0);
            const bool inside = scatter.area.points.empty() ||
                                scatter.area.distance(point) <
                                    FRINGE * scatter.spacing * (stray.at(point) + thinning + 0.5F);
            if (inside && is_spaced(point, scatter.spacing, first)) {
                plant({type, at_height(point, 0), static_cast<float>(yaw)});
            }
        }
    }

    [[nodiscard]] const std::vector<Prop>& props() const { return props_; }

private:
    /// A cell holds one prop, and only those from `first` on keep the spacing.
    [[nodiscard]] bool is_spaced(Vec2 point, float spacing, std::size_t first) const {
        bool spaced = sown_[land_.cell_at(point)] < 0;
        for_cells(land_.cell_at(point - spacing), land_.cell_at(point + spacing), [&](Cell cell) {
            spaced = spaced && (sown_[cell] < static_cast<int>(first) ||
                                glm::distance(flat(props_[sown_[cell]].at), point) >= spacing);
        });
        return spaced;
    }

    [[nodiscard]] bool is_wild(Vec2 point, float radius) const {
        const Plot& own = land_.plots[land_.cell_at(point)];
        const Vec2 size = land_.corner(land_.plots.size());
        bool wild = own.cover == 0 && glm::clamp(point, Vec2{radius}, size - radius) == point;
        for_cells(land_.cell_at(point - radius), land_.cell_at(point + radius), [&](Cell cell) {
            wild = wild && land_.plots[cell].use == Use::Wild && land_.plots[cell].lift == own.lift;
        });
        return wild;
    }

    void plant(Prop prop) {
        const PropType& type = content_.props.at(prop.type);
        const Vec2 point = flat(prop.at);
        const Cell cell = land_.cell_at(point);
        const bool blocks = type.blocks != Blocks::Never;
        const float foot =
            blocks ? std::max({type.size.x / 2, type.size.z / 2, LEAST_FOOT}) : LEAST_FOOT;
        const float room = foot + (blocks ? VERGE : 0);
        if (!is_wild(point, room) || std::ranges::any_of(taken_, [&](const Area& area) {
                return area.distance(point) < room;
            })) {
            return;
        }
        prop.at.y = to_centimetres(land_.height_at(point) + land_.plots[cell].lift -
                                   land_.slope_of(cell) * foot);
        sown_[cell] = static_cast<int>(props_.size());
        props_.push_back(std::move(prop));
    }

    const Land& land_;
    const Content& content_;
    std::span<const Area> taken_;
    /// The index of the prop in each cell, or -1.
    Grid<int> sown_;
    std::vector<Prop> props_;
};

} // namespace

std::vector<Prop> scatter_props(const Land& land, const Sketch& sketch, const Content& content,
                                std::span<const Area> taken) {
    Sower sower{land, content, taken};
    for (std::size_t index = 0; index < sketch.scatters.size(); ++index) {
        sower.sow(sketch.scatters[index], sketch.seed, fmt::format("scatter {}", index));
    }
    std::vector<Prop> props = sower.props();
    // From north to south, like the rows. No two share a cell, so there are no ties.
    std::ranges::sort(props, {}, [](const Prop& prop) { return std::pair{prop.at.z, prop.at.x}; });
    return props;
}

} // namespace blobber::generate
