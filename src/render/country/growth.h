// Grass, flowers and reeds: where their tufts stand, and the blades of each.
#pragma once

#include "render/art/art.h"
#include "render/country/terrain.h"

namespace blobber::render {

/// In cells: the side of the beds that tufts are sown in.
inline constexpr int BED_CELLS = 2;

struct Tuft {
    /// The ground at its foot, as a vertex of it.
    Vertex root;
    float height{};
    /// Which seed of its bed it grew from. The first are seen from the farthest.
    int seed{};
    /// Black for plain grass.
    Colour bloom{};
};

class Growth {
public:
    /// All four must outlive it.
    Growth(const Level& level, const Content& content, const Art& art, const Terrain& terrain);

    /// What comes up of so many seeds, in their order, in the bed whose first cell is `from`.
    [[nodiscard]] std::vector<Tuft> sow(Cell from, int seeds) const;

    /// `size` is from 0 to 1, and `breadth` thickens blades that would be lost in the distance.
    /// A blade that is not `curved` is one triangle.
    void add_tuft(Mesh& mesh, const Tuft& tuft, float size, float breadth, bool curved) const;

private:
    void add_bloom(Mesh& mesh, Vertex middle, const Tuft& tuft, float radius) const;

    const Art& art_;
    const Terrain& terrain_;
    /// Props that lie on the ground or are dug into it, and block nothing.
    std::vector<Solid> clearings_;
    float petal_layer_;
};

} // namespace blobber::render
