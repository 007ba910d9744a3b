#include "render/survey.h"

#include "render/architecture/site.h"
#include "render/in_parallel.h"

namespace blobber::render {
namespace {

/// Along a side of a level that is all made in full: enough to share out among the cores.
constexpr int MOST_PLOTS = 16;
/// In metres: more than any trim stands out.
constexpr float TRIM_DEPTH = 1.0F;

} // namespace

Survey::Survey(const Level& level, const Content& content, const Art& art)
    : level_{level}, content_{content}, art_{art},
      outdoors_{render::is_country(level) ? std::make_unique<Outdoors>(level, content, art)
                                          : nullptr},
      lamps_{find_lamps(level, content, art)},
      baker_{level, lamps_.lamps, outdoors_ ? &outdoors_->skyline : nullptr},
      fittings_{find_fittings(level, content, art)} {}

std::vector<std::vector<BakedLight>> Survey::light_fittings() const {
    std::vector<std::vector<BakedLight>> lights(fittings_.size());
    in_parallel(fittings_.size(), [&](std::size_t index) {
        const Fitting& fitting = fittings_[index];
        // A lift is lit as it stands half way up.
        Mesh placed;
        placed.append(fitting.model->mesh,
                      placement(raised(fitting.at, fitting.rise() / 2), fitting.yaw));
        // People turn about, so close shadows would be wasted on them.
        const bool turns = fitting.fixture != nullptr && !fitting.fixture->person.empty();
        lights[index] = baker_.bake(placed, turns && is_country());
    });
    return lights;
}

int Survey::plot_side() const {
    const int longest = std::max(level_.layout.size.x, level_.layout.size.y);
    return PLOT_CELLS * (is_country() ? 1 : 1 + longest / (PLOT_CELLS * MOST_PLOTS));
}

Bounds Survey::reach_of(const Plot& plot) const {
    const Layout& layout = level_.layout;
    Bounds reach;
    const auto include = [&](Vec2 low, Vec2 high, float margin) {
        reach.include(at_height(low - margin, -SKY));
        reach.include(at_height(high + margin, SKY));
    };
    // An opening's trim stands on the far side of the wall too.
    const float trim = layout.cell_size + TRIM_DEPTH;
    include(layout.corner(plot.from), layout.corner(plot.from + plot.size), trim);
    for (const Vault& vault : level_.vaults) {
        if (plot.contains(vault.from)) {
            include(layout.corner(vault.from), layout.corner(vault.from + vault.size), trim);
        }
    }
    for (const Prop& prop : level_.props) {
        if (stands_on(layout, plot, prop.at)) {
            const Bounds& model = art_.model(content_.props.at(prop.type).model).bounds;
            include(flat(prop.at), flat(prop.at),
                    glm::length(flat(glm::max(-model.low, model.high))));
        }
    }
    return reach;
}

std::vector<BakedChunk> Survey::make(const Plot& plot, Detail detail) const {
    std::vector<BakedChunk> baked;
    for (Chunk& chunk : outdoors_ ? outdoors_->country.build(plot, detail)
                                  : build_architecture(level_, content_, art_, plot)) {
        baked.emplace_back(std::move(chunk), [&](const Mesh& mesh) {
            return baker_.bake(mesh, detail != Detail::Full);
        });
    }
    return baked;
}

} // namespace blobber::render
