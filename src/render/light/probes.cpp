// Fills the probes, and blends between them.
#include "render/light/probes.h"

#include "render/light/occlusion.h"
#include "render/numbers.h"
#include "render/open_space.h"

namespace blobber::render {
namespace {

constexpr float PROBE_HEIGHT = 1.3F;
constexpr float BOUNCE = 0.14F;
constexpr int SPREADS = 4;
/// The part of the difference between neighbours that one spread evens out.
constexpr float FLOW = 0.2F;
/// A probe stands for a whole cell, so a lamp beside it counts as this far away.
constexpr float NEAREST_TO_PROBE = 1.1F;

Vec3 place_of(const Layout& layout, const Span& span) {
    const Vec3 floor = layout.middle(span);
    return raised(floor, std::min(PROBE_HEIGHT, (span.ceiling - floor.y) / 2));
}

} // namespace

Probes::Probes(const Level& level, const std::vector<Lamp>& lamps)
    : layout_{level.layout}, probes_(layout_.spans.size()) {
    for (const Lamp& lamp : lamps) {
        add_lamp(lamp);
    }
    if (std::ranges::any_of(layout_.spans, under_sky)) {
        for (const Span& span : layout_.spans) {
            const Patch patch{layout_, place_of(layout_, span), UP};
            probes_[layout_.index_of(span)].sky = {patch.sees_sky(), patch.sees_sun({})};
        }
    }
    for (int pass = 0; pass < SPREADS; ++pass) {
        spread_bounce();
    }
}

void Probes::add_lamp(const Lamp& lamp) {
    const Light& light = lamp.light;
    const Cell low = glm::max(layout_.cell_at(flat(light.at) - light.range), Cell{});
    const Cell high = glm::min(layout_.cell_at(flat(light.at) + light.range), layout_.size);
    for (Cell cell = low; cell.y <= high.y; ++cell.y) {
        for (cell.x = low.x; cell.x <= high.x; ++cell.x) {
            for (const Span& span : layout_.spans_in(cell)) {
                const Vec3 place = place_of(layout_, span);
                if (layout_.first_rock(place, light.at)) {
                    continue;
                }
                const Vec3 way = direction_of(light.at - place);
                const Colour arrives =
                    lamp.at_distance(std::max(glm::distance(light.at, place), NEAREST_TO_PROBE));
                Probe& probe = probes_[layout_.index_of(span)];
                probe.bounce += arrives * BOUNCE;
                for (int axis = 0; axis < 3; ++axis) {
                    probe.faces[axis + (way[axis] < 0 ? 3 : 0)] += arrives * std::abs(way[axis]);
                }
            }
        }
    }
}

void Probes::spread_bounce() {
    const std::vector<Probe> before = probes_;
    for (const Span& span : layout_.spans) {
        Probe& probe = probes_[layout_.index_of(span)];
        const Probe& own = before[layout_.index_of(span)];
        for (const Cell side : SIDES) {
            const NearSpan next = nearest_span(layout_, span.cell + side, place_of(layout_, span));
            if (next.gap <= 0.0F) {
                const Probe& other = before[layout_.index_of(*next.span)];
                probe.bounce += (other.bounce - own.bounce) * FLOW;
                probe.sky.x += (other.sky.x - own.sky.x) * FLOW;
            }
        }
    }
}

Probe Probes::at(Vec3 point) const {
    const Vec2 place = flat(point) / layout_.cell_size - 0.5F;
    Probe blended;
    float total = 1e-5F;
    for (const Cell corner : {Cell{0, 0}, Cell{1, 0}, Cell{0, 1}, Cell{1, 1}}) {
        const NearSpan nearest = nearest_span(layout_, Cell{glm::floor(place)} + corner, point);
        const Vec2 closeness = 1.0F - glm::abs(glm::fract(place) - Vec2{corner});
        const float weight = closeness.x * closeness.y * saturate(1.0F - nearest.gap * 2);
        if (weight > 0.0F) {
            const Probe& probe = probes_[layout_.index_of(*nearest.span)];
            total += weight;
            const float part = weight / total;
            for (std::size_t face = 0; face < probe.faces.size(); ++face) {
                blended.faces[face] = glm::mix(blended.faces[face], probe.faces[face], part);
            }
            blended.bounce = glm::mix(blended.bounce, probe.bounce, part);
            blended.sky = glm::mix(blended.sky, probe.sky, part);
        }
    }
    return blended;
}

} // namespace blobber::render
