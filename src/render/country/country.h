// A wide level under the sky, which is built at each Detail and drawn with no trace of its cells.
#pragma once

#include "render/architecture/architecture.h"
#include "render/country/terrain.h"

namespace blobber::render {

struct Site;

/// It is vast, or much of it is terrain in the open.
[[nodiscard]] bool is_country(const Level& level);

/// Const, so any number of threads may build at once.
class Country {
public:
    /// All three must outlive it.
    Country(const Level& level, const Content& content, const Art& art);

    [[nodiscard]] const Terrain& terrain() const { return terrain_; }
    /// Plots of `PLOT_CELLS` meet without a crack, whatever their Details. No chunk is empty.
    [[nodiscard]] std::vector<Chunk> build(const Plot& plot, Detail detail) const;

private:
    void build_ground(Site& site, const Plot& plot, Chunk& wilds) const;
    void build_props(Site& site, const Plot& plot) const;
    [[nodiscard]] Vec3 on_drawn_ground(Vec3 place) const;

    const Level& level_;
    const Content& content_;
    const Art& art_;
    Terrain terrain_;
    /// Each model that stands in the level, at every Detail but the first.
    std::map<ModelId, std::array<Mesh, DETAILS - 1>> likenesses_;
};

} // namespace blobber::render
