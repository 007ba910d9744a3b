// All that is worked out once for a whole level, and from which each plot is then made.
#pragma once

#include "render/architecture/backdrop.h"
#include "render/light/bake.h"
#include "render/stage/stage.h"

namespace blobber::render {

struct BakedChunk {
    Chunk chunk;
    std::vector<BakedLight> masonry;
    std::vector<BakedLight> props;
    std::vector<BakedLight> liquid;

    template <class Light>
    BakedChunk(Chunk built, Light light_of)
        : chunk{std::move(built)}, masonry{light_of(chunk.masonry)}, props{light_of(chunk.props)},
          liquid{light_of(chunk.liquid)} {}
};

/// Const, so any number of threads may use it at once.
class Survey {
public:
    /// All three must outlive it.
    Survey(const Level& level, const Content& content, const Art& art);

    /// Only such a level has plots at less than full detail.
    [[nodiscard]] bool is_country() const { return !backdrop_.empty(); }
    /// In cells.
    [[nodiscard]] int plot_side() const;
    [[nodiscard]] std::vector<BakedChunk> make(const Plot& plot, Detail detail) const;

    [[nodiscard]] const Baker& baker() const { return baker_; }
    [[nodiscard]] const std::vector<Fire>& fires() const { return lamps_.fires; }
    [[nodiscard]] const std::vector<Fitting>& fittings() const { return fittings_; }
    [[nodiscard]] std::span<const BakedLight> light_of_fitting(std::size_t index) const {
        return fitting_lights_[index];
    }

private:
    const Level& level_;
    const Content& content_;
    const Art& art_;
    std::vector<FarPlot> backdrop_;
    Lamps lamps_;
    Baker baker_;
    std::vector<Fitting> fittings_;
    std::vector<std::vector<BakedLight>> fitting_lights_;
};

} // namespace blobber::render
