#include "render/light/skyline.h"

#include "render/architecture/architecture.h"
#include "render/in_parallel.h"
#include "render/numbers.h"
#include "render/open_space.h"

namespace blobber::render {
namespace {

constexpr int SAMPLES_A_CELL = 2;
/// A wider level gets one sample to a cell.
constexpr int MOST_SAMPLES_ACROSS = 512;
/// The lowest sun shades as though it stood this steep, or dawn would never reach a valley's floor.
constexpr float LEAST_SUN_SLOPE = 0.25F;
/// In metres: the height over which a shadow's edge fades, and how far a point is moved off its
/// own surface, which the map has only roughly.
constexpr float PENUMBRA = 0.9F;
constexpr float STAND_OFF = 1.3F;
/// A narrower solid is too fine for the map.
constexpr float LEAST_SOLID = 0.5F;
constexpr int SURROUND_SAMPLES = 3;
/// What sways and is as tall as this has a crown, from that part of its height up.
constexpr float LEAST_TREE = 3.0F;
constexpr float CROWN_FROM = 0.35F;
constexpr int CROWN_SLICES = 4;
constexpr float LEAVES_STOP = 0.8F;
constexpr float LEAVES_HIDE = 0.42F;
constexpr float WHOLLY_STOPPED = 255.0F;
/// In metres: what the heights of shadows are counted in.
constexpr float SHADE_STEP = 1.0F / 32;
constexpr float MOST_STEPS = std::numeric_limits<std::int16_t>::max();

float slope_of(Vec3 way) {
    return std::max(way.y / glm::length(flat(way)), LEAST_SUN_SLOPE);
}

int samples_a_cell(const Layout& layout) {
    return std::max(layout.size.x, layout.size.y) * SAMPLES_A_CELL > MOST_SAMPLES_ACROSS
               ? 1
               : SAMPLES_A_CELL;
}

/// Of what is uppermost in a cell that is not wild. Rock stands as high as it is drawn.
float built_height(const Layout& layout, Cell cell, Vec2 point) {
    if (const std::span<const Span> spans = layout.spans_in(cell); !spans.empty()) {
        return spans.back().under_sky() ? layout.floor_at(spans.back(), point)
                                        : spans.back().ceiling;
    }
    float height = -SKY;
    for (const Cell side : CELL_SIDES) {
        for (const Span& span : layout.spans_in(cell + side)) {
            height = std::max(height, layout.floor_at(span, point) + CLIFF_HEIGHT);
        }
    }
    return height > -SKY ? height : 0.0F;
}

} // namespace

template <class Action>
void Skyline::around(Vec2 middle, float reach, Action action) {
    const Cell low = glm::max(Cell{glm::ceil((middle - reach) / spacing_ - 0.5F)}, 0);
    const Cell high = glm::min(Cell{glm::floor((middle + reach) / spacing_ - 0.5F)}, size_ - 1);
    for (Cell place = low; place.y <= high.y; ++place.y) {
        for (place.x = low.x; place.x <= high.x; ++place.x) {
            action(sample(place), (Vec2{place} + 0.5F) * spacing_);
        }
    }
}

Skyline::Skyline(const Level& level, const Content& content, const Art& art, const Terrain& terrain)
    : terrain_{terrain},
      spacing_{level.layout.cell_size / static_cast<float>(samples_a_cell(level.layout))},
      size_{level.layout.size * samples_a_cell(level.layout)},
      samples_(static_cast<std::size_t>(size_.x) * size_.y) {
    measure_ground();
    for (const Obstacle& obstacle : level.layout.obstacles) {
        const Solid& solid = obstacle.solid;
        if (obstacle.fixture.empty() &&
            solid.radius + std::min(solid.half.x, solid.half.y) >= LEAST_SOLID) {
            around(solid.centre, solid.radius + glm::length(solid.half),
                   [&](Sample& at, Vec2 point) {
                       at.height = solid.distance(point) <= 0.01F ? std::max(at.height, solid.top)
                                                                  : at.height;
                   });
        }
    }
    measure_surrounds();
    in_parallel(STATIONS, [&](std::size_t station) { cast_shade(static_cast<int>(station)); });
    for (const Prop& prop : level.props) {
        const PropType& type = content.props.at(prop.type);
        const Bounds& model = art.model(type.model).bounds;
        if (type.sway > 0.0F && model.high.y - model.low.y >= LEAST_TREE && is_rooted(model)) {
            add_crown(prop.at, model);
        }
    }
}

void Skyline::measure_ground() {
    const Layout& layout = terrain_.layout();
    for (Cell place{}; place.y < size_.y; ++place.y) {
        for (place.x = 0; place.x < size_.x; ++place.x) {
            const Vec2 point = (Vec2{place} + 0.5F) * spacing_;
            const Cell cell = layout.cell_at(point);
            if (terrain_.wild(cell) == nullptr) {
                sample(place).height = built_height(layout, cell, point);
                continue;
            }
            std::array<float, 4> heights{};
            std::ranges::transform(CELL_CORNERS, heights.begin(), [&](Cell corner) {
                return terrain_.height(cell, cell + corner);
            });
            sample(place).height = across_cell(heights, point / layout.cell_size - Vec2{cell});
        }
    }
}

void Skyline::measure_surrounds() {
    std::vector<float> means;
    std::ranges::transform(samples_, std::back_inserter(means), &Sample::height);
    for (const Cell way : {Cell{1, 0}, Cell{0, 1}}) {
        const std::vector<float> before = means;
        for (Cell place{}; place.y < size_.y; ++place.y) {
            for (place.x = 0; place.x < size_.x; ++place.x) {
                float sum = 0.0F;
                for (int step = -SURROUND_SAMPLES; step <= SURROUND_SAMPLES; ++step) {
                    const Cell other = glm::clamp(place + way * step, Cell{}, size_ - 1);
                    sum += before[other.y * size_.x + other.x];
                }
                means[place.y * size_.x + place.x] = sum / (2 * SURROUND_SAMPLES + 1);
            }
        }
    }
    for (std::size_t index = 0; index < means.size(); ++index) {
        samples_[index].surround = means[index];
    }
}

/// Line by line away from the sun: each takes its shade from the one before.
void Skyline::cast_shade(int station) {
    const Vec3 way = toward_station(station);
    const int axis = std::abs(way.x) > std::abs(way.z) ? 0 : 1;
    const Vec2 step = flat(way) / std::abs(flat(way)[axis]);
    const float fall = slope_of(way) * glm::length(step) * spacing_;
    const float aside = step[1 - axis];
    const int width = size_[1 - axis];
    std::vector<float> before(width, -SKY);
    std::vector<float> line(width);
    for (int count = 0; count < size_[axis]; ++count, std::swap(before, line)) {
        Cell place{step[axis] > 0.0F ? size_[axis] - 1 - count : count};
        for (int across = 0; across < width; ++across) {
            const int next = std::clamp(across + (aside > 0.0F ? 1 : -1), 0, width - 1);
            place[1 - axis] = across;
            Sample& here = sample(place);
            // Far under the ground it means nothing, and would only spoil the blend.
            const float shade = std::max(
                glm::mix(before[across], before[next], std::abs(aside)) - fall, here.height - 4);
            here.shade[station] =
                static_cast<std::int16_t>(std::clamp(shade / SHADE_STEP, -MOST_STEPS, MOST_STEPS));
            line[across] = std::max(shade, here.height);
        }
    }
}

void Skyline::add_crown(Vec3 foot, const Bounds& model) {
    const float radius = (model.high.x - model.low.x + model.high.z - model.low.z) / 4;
    around(flat(foot), 2 * radius, [&](Sample& at, Vec2 point) {
        const float away = glm::distance(point, flat(foot)) / radius;
        at.unroofed *= 1.0F - LEAVES_HIDE * (1.0F - glm::smoothstep(0.3F, 2.0F, away));
    });
    for (int station = 0; station < STATIONS; ++station) {
        const Vec3 way = toward_station(station);
        const Vec2 reach = -direction_of(flat(way)) * (model.high.y / slope_of(way));
        const int slices =
            std::max(CROWN_SLICES, static_cast<int>(glm::length(reach) / radius * 1.3F));
        for (int slice = 0; slice < slices; ++slice) {
            const float part = share(slice, slices);
            const Vec2 middle = flat(foot) + reach * glm::mix(CROWN_FROM, 1.0F, part);
            const float width = radius * (1.1F - 0.7F * part * part);
            around(middle, width, [&](Sample& at, Vec2 point) {
                const float cover =
                    1.0F - glm::smoothstep(0.5F, 1.0F, glm::distance(point, middle) / width);
                at.leaves[station] =
                    std::max(at.leaves[station],
                             static_cast<std::uint8_t>(cover * LEAVES_STOP * WHOLLY_STOPPED));
            });
        }
    }
}

Skyline::Exposure Skyline::at(Vec3 position, Vec3 normal) const {
    const Vec3 point = position + Vec3{normal.x, 0.45F, normal.z} * STAND_OFF;
    const Vec2 place = glm::clamp(flat(point) / spacing_ - 0.5F, Vec2{}, Vec2{size_ - 1});
    Exposure exposure;
    for (const Cell corner : CELL_CORNERS) {
        const Cell index = glm::min(Cell{place} + corner, size_ - 1);
        const Sample& at = samples_[index.y * size_.x + index.x];
        const Vec2 closeness = 1.0F - glm::abs(glm::fract(place) - Vec2{corner});
        const float weight = closeness.x * closeness.y;
        // Leaves are mapped as they shade the ground, and a crown stands clear of that.
        const float beneath = 1.0F - glm::smoothstep(1.5F, 5.5F, point.y - at.height);
        for (std::size_t station = 0; station < STATIONS; ++station) {
            exposure.path[station] +=
                weight *
                saturate((point.y - SHADE_STEP * static_cast<float>(at.shade[station])) / PENUMBRA +
                         0.35F) *
                (1.0F - beneath / WHOLLY_STOPPED * static_cast<float>(at.leaves[station]));
        }
        const float sunken = std::max(at.surround - position.y, 0.0F);
        exposure.openness += weight * glm::mix(1.0F, at.unroofed, beneath) *
                             (1.0F - 0.65F * sunken / (sunken + 1.5F));
    }
    return exposure;
}

} // namespace blobber::render
