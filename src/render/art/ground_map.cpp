// A value for each cell, then smoothed, and looked up at places that noise has shifted.
#include "render/art/ground_map.h"

#include "render/numbers.h"
#include "render/open_space.h"

namespace blobber::render {
namespace {

constexpr int TEXELS_A_CELL = 2;
/// In cells: how far an edge strays, and about how long its bends are.
constexpr float WANDER = 0.45F;
constexpr float BEND = 2.3F;
/// Ground no higher than this over water beside it is its bank.
constexpr float HIGHEST_BANK = 0.5F;
/// The share of the bed's material in a bank.
constexpr float BED_IN_BANK = 0.3F;
/// The slope of a surface that runs as fast as can be drawn.
constexpr float SWIFTEST_SLOPE = 0.25F;
constexpr float DEEPEST = 4.0F;
constexpr GroundKind NO_KIND{1.0F, 1.0F, 1.0F, -1.0F};

using CellValues = std::vector<glm::vec4>;

/// What the map needs of one cell.
struct Acre {
    /// Of its floor under the sky, if it has one.
    const Material* ground{};
    float height{};
    /// Its highest span that holds a liquid.
    const Span* pool{};
    const Tile* pool_tile{};
    float surface{};
    /// It is natural ground beside water, and just above it.
    bool bank = false;

    [[nodiscard]] bool natural() const { return ground != nullptr && ground->natural; }
};

class Acres {
public:
    Acres(const Level& level, const Content& content) : size_{level.layout.size} {
        const Layout& layout = level.layout;
        all_.resize(layout.cells.size());
        for (const Span& span : layout.spans) {
            Acre& acre = all_[span.cell.y * size_.x + span.cell.x];
            const Tile& tile = level.tile_of(span);
            if (span.under_sky()) {
                acre.ground = &content.materials.at(tile.floor_material);
                acre.height = tile.floor;
            }
            if (!tile.liquid.empty()) {
                acre.pool = &span;
                acre.pool_tile = &tile;
                acre.surface = tile.surface();
            }
        }
        for (int index = 0; index < std::ssize(all_); ++index) {
            Acre& acre = all_[index];
            for (int near = 0; near < 9 && acre.natural() && acre.pool == nullptr; ++near) {
                const Acre& other = at(cell_of(index) + Cell{near % 3, near / 3} - 1);
                acre.bank = acre.bank || (other.pool != nullptr &&
                                          std::abs(acre.height - other.surface) < HIGHEST_BANK);
            }
        }
    }

    [[nodiscard]] const std::vector<Acre>& all() const { return all_; }
    /// Outside the level, the nearest inside it.
    [[nodiscard]] const Acre& at(Cell cell) const {
        cell = glm::clamp(cell, Cell{}, size_ - 1);
        return all_[cell.y * size_.x + cell.x];
    }
    template <class ValueAt>
    [[nodiscard]] CellValues values(ValueAt value_at) const {
        CellValues made;
        for (int index = 0; index < std::ssize(all_); ++index) {
            made.push_back(value_at(cell_of(index)));
        }
        return made;
    }

private:
    [[nodiscard]] Cell cell_of(int index) const { return {index % size_.x, index / size_.x}; }

    Cell size_;
    std::vector<Acre> all_;
};

/// A quadratic B-spline, which rounds a staircase of cells into a slope. `place` is in cells.
glm::vec4 smoothed(const CellValues& values, Cell size, Vec2 place) {
    const Cell middle{glm::floor(place)};
    const Vec2 part = glm::fract(place);
    const std::array<Vec2, 3> weights{(1.0F - part) * (1.0F - part) / 2.0F,
                                      0.5F + part * (1.0F - part), part * part / 2.0F};
    glm::vec4 sum{};
    for (int near = 0; near < 9; ++near) {
        const Cell cell = glm::clamp(middle + Cell{near % 3, near / 3} - 1, Cell{}, size - 1);
        sum += values[cell.y * size.x + cell.x] * weights[near % 3].x * weights[near / 3].y;
    }
    return sum;
}

/// `colour_at` takes a place in cells, and gives channels from 0 to 1.
template <class ColourAt>
Image picture_of(Cell size, ColourAt colour_at) {
    Image picture{size * TEXELS_A_CELL, {}};
    for (glm::ivec2 at{}; at.y < picture.size.y; ++at.y) {
        for (at.x = 0; at.x < picture.size.x; ++at.x) {
            const glm::vec4 colour = colour_at((Vec2{at} + 0.5F) / float{TEXELS_A_CELL});
            picture.pixels.emplace_back(glm::clamp(colour, 0.0F, 1.0F) * 255.0F + 0.5F);
        }
    }
    return picture;
}

/// From 0 to 1 in each.
Vec2 strayed(Vec2 place) {
    return {noise(at_height(place / BEND, 0.0F)), noise(at_height(place / BEND, 7.0F))};
}

/// The materials of the natural floors that pass, from the most common, one for each texture.
template <class Passes>
std::vector<GroundKind> commonest(const Acres& acres, const Art& art, Passes passes) {
    std::vector<std::pair<const Material*, int>> counts;
    for (const Acre& acre : acres.all()) {
        if (acre.natural() && passes(acre)) {
            const auto found =
                std::ranges::find(counts, acre.ground, &std::pair<const Material*, int>::first);
            ++(found == counts.end() ? counts.emplace_back(acre.ground, 0) : *found).second;
        }
    }
    std::ranges::stable_sort(counts, std::greater{}, &std::pair<const Material*, int>::second);
    std::vector<GroundKind> kinds;
    for (const auto& [material, count] : counts) {
        const float layer = art.layer(material->texture.text);
        if (std::ranges::none_of(kinds, [&](GroundKind kind) { return kind.w == layer; })) {
            kinds.emplace_back(glm::max(material->tint, 0.01F), layer);
        }
    }
    return kinds;
}

/// All of the kind that has that layer, if one has.
std::optional<glm::vec4> shares_of(const GroundMap& map, float layer) {
    const auto* found = std::ranges::find(map.kinds, layer, [](GroundKind kind) { return kind.w; });
    if (found == map.kinds.end()) {
        return std::nullopt;
    }
    return glm::vec4{glm::equal(glm::ivec4{0, 1, 2, 3},
                                glm::ivec4{static_cast<int>(found - map.kinds.begin())})};
}

Image map_shares(const GroundMap& map, const Acres& acres, Cell size, const Art& art) {
    const auto own = [&](Cell cell) {
        const Material* ground = acres.at(cell).ground;
        return ground == nullptr ? std::nullopt : shares_of(map, art.layer(ground->texture.text));
    };
    const std::vector<GroundKind> beds =
        commonest(acres, art, [](const Acre& acre) { return acre.pool != nullptr; });
    const auto bed = beds.empty() ? std::nullopt : shares_of(map, beds.front().w);
    const CellValues values = acres.values([&](Cell cell) {
        if (const auto shares = own(cell)) {
            return bed && acres.at(cell).bank ? glm::mix(*shares, *bed, BED_IN_BANK) : *shares;
        }
        // Paving and rock take after their neighbours, so that nothing else creeps out of them.
        glm::vec4 sum{1e-3F, 0.0F, 0.0F, 0.0F};
        float count = 1e-3F;
        for (const Cell side : CELL_SIDES) {
            if (const auto shares = own(cell + side)) {
                sum += *shares;
                ++count;
            }
        }
        return sum / count;
    });
    return picture_of(size, [&](Vec2 place) {
        return smoothed(values, size, place + (strayed(place) * 2.0F - 1.0F) * WANDER);
    });
}

/// Downhill, and at most 1 long. A gentle slope is made the most of.
Vec2 flow_over(const Acre& acre, float cell_size) {
    if (acre.pool == nullptr || !acre.pool_tile->on_terrain) {
        return {};
    }
    const std::array<float, 4>& floor = acre.pool->floor;
    const Vec2 fall =
        Vec2{floor[0] + floor[2] - floor[1] - floor[3], floor[0] + floor[1] - floor[2] - floor[3]} /
        (2 * cell_size);
    const float slope = glm::length(fall);
    return slope > 0.0F ? fall / slope * std::sqrt(saturate(slope / SWIFTEST_SLOPE)) : Vec2{};
}

Image map_waters(const Acres& acres, const Layout& layout) {
    const CellValues values = acres.values([&](Cell cell) {
        const Acre& acre = acres.at(cell);
        return glm::vec4{flow_over(acre, layout.cell_size) / 2.0F + 128.0F / 255.0F,
                         acre.pool == nullptr ? 0.0F : acre.pool_tile->liquid_depth / DEEPEST,
                         0.0F};
    });
    return picture_of(layout.size,
                      [&](Vec2 place) { return smoothed(values, layout.size, place); });
}

} // namespace

GroundMap map_ground(const Level& level, const Content& content, const Art& art) {
    const Acres acres{level, content};
    GroundMap map;
    std::vector<GroundKind> kinds = commonest(acres, art, [](const Acre&) { return true; });
    kinds.resize(GROUND_KINDS, NO_KIND);
    std::ranges::copy(kinds, map.kinds.begin());
    map.shares = map_shares(map, acres, level.layout.size, art);
    map.waters = map_waters(acres, level.layout);
    return map;
}

LayerBits loose_layers(const Content& content, const Art& art) {
    constexpr unsigned BITS = 32;
    LayerBits bits{};
    for (const auto& [id, material] : content.materials) {
        const std::optional<float> in_use = art.layer_in_use(material.texture.text);
        if (in_use && (material.natural || material.roughness > 0.0F)) {
            const auto layer = static_cast<unsigned>(*in_use);
            bits.at(layer / BITS) |= static_cast<int>(1U << (layer % BITS));
        }
    }
    return bits;
}

} // namespace blobber::render
