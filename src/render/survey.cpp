#include "render/survey.h"

#include "render/open_space.h"

namespace blobber::render {
namespace {

/// Along a side of a level that is all made in full: enough to share out among the cores.
constexpr int MOST_PLOTS = 16;

} // namespace

Survey::Survey(const Level& level, const Content& content, const Art& art)
    : level_{level}, content_{content}, art_{art}, lamps_{find_lamps(level, content, art)},
      baker_{level, lamps_.lamps}, fittings_{find_fittings(level, content, art)} {
    if (is_vast(level.layout)) {
        backdrop_ = build_backdrop(level, content, art);
    }
    for (const Fitting& fitting : fittings_) {
        // A lift is lit as it stands half way up.
        Mesh placed;
        placed.append(fitting.model->mesh,
                      placement(raised(fitting.at, fitting.rise() / 2), fitting.yaw));
        fitting_lights_.push_back(baker_.bake(placed));
    }
}

int Survey::plot_side() const {
    const int longest = std::max(level_.layout.size.x, level_.layout.size.y);
    return PLOT_CELLS * (is_country() ? 1 : 1 + longest / (PLOT_CELLS * MOST_PLOTS));
}

std::vector<BakedChunk> Survey::make(const Plot& plot, Detail detail) const {
    std::vector<BakedChunk> baked;
    if (detail == Detail::Full) {
        for (Chunk& chunk : build_architecture(level_, content_, art_, plot)) {
            baked.emplace_back(std::move(chunk),
                               [&](const Mesh& mesh) { return baker_.bake(mesh); });
        }
        return baked;
    }
    for (const FarPlot& far : backdrop_) {
        if (far.plot.from == plot.from && !far.chunk.bounds.empty()) {
            baked.emplace_back(far.chunk, open_air_light);
        }
    }
    return baked;
}

} // namespace blobber::render
