// Fills the probes, and blends between them.
#include "render/light/probes.h"

#include "render/in_parallel.h"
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
/// Air that sees this much of the sky is wholly out of doors.
constexpr float OPEN_AIR = 0.2F;

Vec3 place_of(const Layout& layout, const Span& span) {
    const Vec3 floor = layout.middle(span);
    return raised(floor, std::min(PROBE_HEIGHT, (span.ceiling - floor.y) / 2));
}

} // namespace

float Air::outdoors() const {
    return glm::smoothstep(0.0F, OPEN_AIR, sky);
}

Probes::Probes(const Level& level, const std::vector<Lamp>& lamps)
    : layout_{level.layout}, samples_(layout_.spans.size()) {
    for (const Lamp& lamp : lamps) {
        add_lamp(lamp);
    }
    if (std::ranges::any_of(layout_.spans, &Span::under_sky)) {
        const bool vast = is_vast(layout_);
        const PathView open_path = whole_path();
        in_parallel(samples_.size(), [&](std::size_t index) {
            const Span& span = layout_.spans[index];
            Sample& sample = samples_[index];
            if (vast && span.under_sky()) {
                // Rays for them all would take seconds, and nearly all would find the same.
                sample.air.sky = 1.0F;
                sample.path = open_path;
                return;
            }
            const Patch patch{layout_, place_of(layout_, span), UP};
            sample.air.sky = patch.sees_sky();
            if (sample.air.sky > 0.0F) {
                sample.path = patch.sees_path({});
            }
        });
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
                Sample& sample = samples_[layout_.index_of(span)];
                (lamp.nightly ? sample.air.nightly_bounce : sample.air.bounce) += arrives * BOUNCE;
                if (sample.lit == UNLIT) {
                    sample.lit = static_cast<std::uint32_t>(lamplights_.size());
                    lamplights_.emplace_back();
                }
                Lamplight& lit = lamplights_[sample.lit];
                auto& faces = lamp.nightly ? lit.nightly_faces : lit.faces;
                for (int axis = 0; axis < 3; ++axis) {
                    faces[axis + (way[axis] < 0 ? 3 : 0)] += arrives * std::abs(way[axis]);
                }
            }
        }
    }
}

void Probes::spread_bounce() {
    std::vector<Air> before(samples_.size());
    std::ranges::transform(samples_, before.begin(), &Sample::air);
    for (const Span& span : layout_.spans) {
        Air& air = samples_[layout_.index_of(span)].air;
        const Air& own = before[layout_.index_of(span)];
        for (const Cell side : CELL_SIDES) {
            const NearSpan next = nearest_span(layout_, span.cell + side, place_of(layout_, span));
            if (next.gap <= 0.0F) {
                const Air& other = before[layout_.index_of(*next.span)];
                air.bounce += (other.bounce - own.bounce) * FLOW;
                air.nightly_bounce += (other.nightly_bounce - own.nightly_bounce) * FLOW;
                air.sky += (other.sky - own.sky) * FLOW;
            }
        }
    }
}

template <class Mix>
void Probes::blend(Vec3 point, Mix mix_in) const {
    const Vec2 place = flat(point) / layout_.cell_size - 0.5F;
    float total = 1e-5F;
    for (const Cell corner : {Cell{0, 0}, Cell{1, 0}, Cell{0, 1}, Cell{1, 1}}) {
        const NearSpan nearest = nearest_span(layout_, Cell{glm::floor(place)} + corner, point);
        const Vec2 closeness = 1.0F - glm::abs(glm::fract(place) - Vec2{corner});
        const float weight = closeness.x * closeness.y * saturate(1.0F - nearest.gap * 2);
        if (weight > 0.0F) {
            total += weight;
            mix_in(samples_[layout_.index_of(*nearest.span)], weight / total);
        }
    }
}

Air Probes::air_at(Vec3 point) const {
    Air air;
    blend(point, [&](const Sample& sample, float part) {
        air.bounce = glm::mix(air.bounce, sample.air.bounce, part);
        air.nightly_bounce = glm::mix(air.nightly_bounce, sample.air.nightly_bounce, part);
        air.sky = glm::mix(air.sky, sample.air.sky, part);
    });
    return air;
}

PathView Probes::path_at(Vec3 point) const {
    const NearSpan nearest = nearest_span(layout_, point);
    return nearest.span == nullptr ? PathView{} : samples_[layout_.index_of(*nearest.span)].path;
}

Probe Probes::at(Vec3 point, const Daylight& daylight) const {
    const float station = daylight.shine.station();
    Probe probe;
    blend(point, [&](const Sample& sample, float part) {
        const Lamplight& lamps = lamplights_[sample.lit];
        for (std::size_t face = 0; face < probe.faces.size(); ++face) {
            const Colour lit = lamps.faces[face] + lamps.nightly_faces[face] * daylight.lamps;
            probe.faces[face] = glm::mix(probe.faces[face], lit, part);
        }
        const Air& air = sample.air;
        probe.bounce =
            glm::mix(probe.bounce, air.bounce + air.nightly_bounce * daylight.lamps, part);
        probe.sky = glm::mix(probe.sky, Vec2{air.sky, sample.path.at(station)}, part);
        probe.outdoors = glm::mix(probe.outdoors, air.outdoors(), part);
    });
    return probe;
}

} // namespace blobber::render
