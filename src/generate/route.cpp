#include "generate/route.h"

#include <algorithm>

namespace blobber::generate {
namespace {

/// Metres of ramp for each metre of cliff.
constexpr float RAMP_RUN = 3.5F;
/// In cells: the dry land under each end of a bridge, and the straight road beyond a stretch.
constexpr int ABUTMENT = 2;
constexpr int LEAD = 2;
/// How far beyond its lead a stretch bends the road.
constexpr float APPROACH = 9.0F;

class Surveyor {
public:
    Surveyor(const Land& land, const Road& road)
        : land_{land}, road_{road}, spacing_{land.cell_size / 2},
          points_{curve_through(road.path, spacing_)}, lift_{plot(0).lift} {}

    Route survey() {
        for (std::size_t index = 0; index < points_.size();) {
            if (const std::optional<Stretch> stretch = stretch_at(index)) {
                index = pass_through(*stretch, index);
            } else {
                add({points_[index++]});
            }
        }
        return route_;
    }

private:
    [[nodiscard]] const Plot& plot(std::size_t index) const {
        return land_.plots[land_.cell_at(points_[std::min(index, points_.size() - 1)])];
    }

    void add(const Path& points) {
        for (const Vec2 point : points) {
            route_.course.push_back({.at = point, .lift = lift_, .half_width = road_.width / 2});
        }
    }

    [[nodiscard]] Vec2 heading_at(std::size_t index) const {
        return direction_of(points_[std::min(index + 1, points_.size() - 1)] -
                            points_[index > 0 ? index - 1 : 0]);
    }

    /// One cell long, and as wide as the road.
    [[nodiscard]] Stretch row_at(std::size_t index) const {
        const auto alignment = [&](Cell side) { return glm::dot(Vec2{side}, heading_at(index)); };
        const auto* side = std::ranges::max_element(CELL_SIDES, {}, alignment);
        const Cell across{side->y != 0, side->x != 0};
        const int width = std::max(2, static_cast<int>(std::lround(road_.width / land_.cell_size)));
        const Cell low = land_.cell_at(points_[index]) - across * (width / 2);
        return {low, low + across * (width - 1), static_cast<Compass>(side - CELL_SIDES.begin()),
                lift_};
    }

    [[nodiscard]] bool is_wet(Cell low, Cell high) const {
        bool wet = false;
        land_.plots.each_within(
            low, high, [&](Cell cell) { wet = wet || land_.plots[cell].use == Use::Water; });
        return wet;
    }

    [[nodiscard]] Stretch bridge_at(std::size_t index) const {
        std::size_t end = index;
        while (end + 1 < points_.size() && plot(end + 1).use == Use::Water) {
            ++end;
        }
        Stretch bridge = row_at((index + end) / 2);
        const Cell along = glm::abs(CELL_SIDES.at(static_cast<std::size_t>(bridge.toward)));
        const Cell across = bridge.high - bridge.low;
        while (is_wet(bridge.low - along, bridge.low - along + across)) {
            bridge.low -= along;
        }
        while (is_wet(bridge.high + along - across, bridge.high + along)) {
            bridge.high += along;
        }
        bridge.low -= along * ABUTMENT;
        bridge.high += along * ABUTMENT;
        return bridge;
    }

    /// None where the road only grazes a cliff: it is then cut in or built out at its own height.
    [[nodiscard]] std::optional<Stretch> ramp_at(std::size_t index) const {
        const float rise = plot(index).lift - lift_;
        const float length = std::abs(rise) * RAMP_RUN;
        const std::size_t ahead = index + static_cast<std::size_t>(length / spacing_);
        if (rise == 0 || plot(ahead).lift == lift_) {
            return std::nullopt;
        }
        Stretch ramp = row_at(index);
        const Cell half = glm::abs(CELL_SIDES.at(static_cast<std::size_t>(ramp.toward))) *
                          static_cast<int>(length / 2 / land_.cell_size);
        ramp.low -= half;
        ramp.high += half;
        ramp.rise = rise;
        return ramp;
    }

    [[nodiscard]] std::optional<Stretch> stretch_at(std::size_t index) const {
        const bool bridged = plot(index).use == Use::Water && !road_.bridge.empty();
        return bridged ? bridge_at(index) : ramp_at(index);
    }

    /// Answers the index of the point at which the road goes on.
    std::size_t pass_through(Stretch stretch, std::size_t index) {
        const Vec2 along{CELL_SIDES.at(static_cast<std::size_t>(stretch.toward))};
        const Vec2 middle = (land_.middle(stretch.low) + land_.middle(stretch.high)) / 2.0F;
        const float half = std::abs(glm::dot(land_.corner(stretch.high + 1) - middle, along)) +
                           LEAD * land_.cell_size;
        const auto is_bent = [&](Vec2 at) { return glm::distance(at, middle) < half + APPROACH; };
        const Vec2 entry = middle - along * half;
        const Vec2 exit = middle + along * half;

        Course& course = route_.course;
        const std::size_t kept = route_.stretches.empty() ? 1 : route_.stretches.back().last + 1;
        while (course.size() > kept && is_bent(course.back().at)) {
            course.pop_back();
        }
        if (!course.empty()) {
            const Vec2 from = course.back().at;
            const Vec2 before = course[course.size() - std::min<std::size_t>(course.size(), 2)].at;
            add(curve_between(from, direction_of(from - before), entry, along, spacing_));
        }
        stretch.first = course.size();
        add(curve_between(entry, along, middle, along, spacing_));
        lift_ = stretch.rise != 0 ? plot(index).lift : lift_;
        add(curve_between(middle, along, exit, along, spacing_));
        stretch.last = course.size() - 1;
        stretch.low = land_.plots.nearest(stretch.low);
        stretch.high = land_.plots.nearest(stretch.high);
        route_.stretches.push_back(stretch);

        while (index + 1 < points_.size() && (is_bent(points_[index]) || !is_past(index, middle))) {
            ++index;
        }
        add(curve_between(exit, along, points_[index], heading_at(index), spacing_));
        return index + 1;
    }

    [[nodiscard]] bool is_past(std::size_t index, Vec2 place) const {
        return glm::dot(points_[index] - place, heading_at(index)) > 0;
    }

    const Land& land_;
    const Road& road_;
    float spacing_;
    Path points_;
    float lift_;
    Route route_;
};

} // namespace

Route find_route(const Land& land, const Road& road) {
    return Surveyor{land, road}.survey();
}

} // namespace blobber::generate
