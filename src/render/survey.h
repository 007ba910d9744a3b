// All that is worked out once for a whole level, and from which each plot is then made.
#pragma once

#include "render/art/ground_map.h"
#include "render/country/country.h"
#include "render/country/growth.h"
#include "render/light/bake.h"
#include "render/light/skyline.h"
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

    /// In any other, a plot at less than full detail differs only in its rougher light.
    [[nodiscard]] bool is_country() const { return outdoors_ != nullptr; }
    /// In cells.
    [[nodiscard]] int plot_side() const;
    /// It holds all that is built for the plot, of which vaults and props may reach beyond it.
    [[nodiscard]] Bounds reach_of(const Plot& plot) const;
    [[nodiscard]] std::vector<BakedChunk> make(const Plot& plot, Detail detail) const;

    [[nodiscard]] const Layout& layout() const { return level_.layout; }
    /// Only in open country.
    [[nodiscard]] const Growth& growth() const { return outdoors_->growth; }
    [[nodiscard]] const GroundMap& ground() const { return ground_; }
    /// As a Sight takes them.
    [[nodiscard]] std::span<const float> solid() const { return solid_; }
    [[nodiscard]] const Baker& baker() const { return baker_; }
    [[nodiscard]] const std::vector<Fire>& fires() const { return lamps_.fires; }
    [[nodiscard]] const std::vector<Fitting>& fittings() const { return fittings_; }
    /// For each of those.
    [[nodiscard]] std::vector<std::vector<BakedLight>> light_fittings() const;

private:
    struct Outdoors {
        Country country;
        Skyline skyline;
        Growth growth;

        Outdoors(const Level& level, const Content& content, const Art& art)
            : country{level, content, art}, skyline{level, content, art, country.terrain()},
              growth{level, content, art, country.terrain()} {}
    };

    const Level& level_;
    const Content& content_;
    const Art& art_;
    GroundMap ground_ = map_ground(level_, content_, art_);
    std::vector<float> solid_ = solid_heights(level_, content_);
    std::unique_ptr<Outdoors> outdoors_;
    Lamps lamps_;
    Baker baker_;
    std::vector<Fitting> fittings_;
};

} // namespace blobber::render
