#include "render/gl/meadow.h"

#include "render/numbers.h"

namespace blobber::render {
namespace {

/// A bed is made anew each time that its distance changes by this factor.
constexpr float REGROWN = 1.05F;
/// A tuft grows over this part of the distance from which it is first seen.
constexpr float GROWING = 0.35F;
/// At this distance a blade is drawn twice as broad.
constexpr float BROADENING = 9.0F;

} // namespace

Meadow::Meadow(const Survey& survey, const Lushness& lushness)
    : survey_{survey}, lushness_{lushness}, side_{BED_CELLS * survey.layout().cell_size},
      seeds_{static_cast<int>(lushness.tufts * side_ * side_)} {}

Meadow::Bed Meadow::sow(Cell from) const {
    Bed bed{.tufts = survey_.growth().sow(from, seeds_)};
    Mesh roots;
    for (const Tuft& tuft : bed.tufts) {
        roots.vertices.push_back(tuft.root);
        bed.bounds.include(tuft.root.position - tuft.height);
        bed.bounds.include(tuft.root.position + tuft.height);
    }
    bed.lights = survey_.baker().bake(roots);
    return bed;
}

void Meadow::grow(Bed& bed, float distance) const {
    BakedChunk baked{{.bounds = bed.bounds}, [](const Mesh&) { return std::vector<BakedLight>{}; }};
    Mesh& mesh = baked.chunk.props;
    for (std::size_t index = 0; index < bed.tufts.size(); ++index) {
        const Tuft& tuft = bed.tufts[index];
        const float seen_from =
            std::min(lushness_.thick_to / std::sqrt(share(tuft.seed + 1, seeds_)), lushness_.reach);
        if (distance >= seen_from) {
            break;
        }
        survey_.growth().add_tuft(mesh, tuft, saturate((1.0F - distance / seen_from) / GROWING),
                                  1.0F + distance / BROADENING, distance < lushness_.curved_to);
        baked.props.resize(mesh.vertices.size(), bed.lights[index]);
    }
    bed.blades.emplace(baked);
    bed.distance = distance;
}

std::vector<const LitChunk*> Meadow::look(const Sight& sight, Vec3 eye) {
    const auto middle_of = [&](int row, int column) {
        return (Vec2{Cell{column, row}} + 0.5F) * side_;
    };
    std::erase_if(beds_, [&](const auto& entry) {
        return glm::distance(middle_of(entry.first.first, entry.first.second), flat(eye)) >
               lushness_.reach + 2 * side_;
    });
    std::vector<const LitChunk*> seen;
    const Cell low = glm::max(Cell{(flat(eye) - lushness_.reach) / side_}, 0);
    const Cell high{(flat(eye) + lushness_.reach) / side_};
    for (int row = low.y; row <= high.y; ++row) {
        for (int column = low.x; column <= high.x; ++column) {
            const float away = glm::distance(middle_of(row, column), flat(eye));
            if (away >= lushness_.reach) {
                continue;
            }
            const auto [entry, is_new] = beds_.try_emplace({row, column});
            Bed& bed = entry->second;
            if (is_new) {
                bed = sow(Cell{column, row} * BED_CELLS);
            }
            if (bed.tufts.empty() || !sight.sees(bed.bounds)) {
                continue;
            }
            const float whole = std::max(away, lushness_.thick_to * (1.0F - GROWING));
            const float distance =
                std::pow(REGROWN, std::ceil(std::log(whole) / std::log(REGROWN)));
            if (distance != bed.distance) {
                grow(bed, distance);
            }
            seen.push_back(&bed.blades.value());
        }
    }
    return seen;
}

} // namespace blobber::render
