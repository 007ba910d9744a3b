#include "render/country/growth.h"

#include "render/art/gltf.h"
#include "render/country/wilds.h"

namespace blobber::render {
namespace {

constexpr int BLADES = 6;
constexpr int PETALS = 5;
/// In metres. Grass stays low enough to show a rat or a purse.
constexpr float SHORTEST_GRASS = 0.13F;
constexpr float TALLEST_GRASS = 0.36F;
constexpr float REED_HEIGHT = 1.05F;
constexpr float BLADE_WIDTH = 0.016F;
constexpr float BLOOM_RADIUS = 0.034F;
constexpr float TUFT_RADIUS = 0.15F;
/// How far the strongest wind moves a tip, as a part of its height.
constexpr float GIVE = 0.55F;
/// So many repeats of a texture along a blade leave only its mean colour, which is the ground's.
constexpr float BLUR = 60.0F;
constexpr Colour AT_ROOT{0.72F, 0.78F, 0.72F};
constexpr Colour AT_TIP{1.75F, 1.6F, 1.25F};
/// Over the grey of grime.
constexpr std::array BLOOMS{Colour{3.6F, 3.5F, 3.0F}, Colour{3.8F, 2.5F, 0.2F},
                            Colour{0.9F, 0.8F, 3.2F}, Colour{3.2F, 0.35F, 0.2F}};
constexpr float HIGHEST_CLEARING = 1.2F;

/// Its root's place and colour are known; this chooses what kind of plant it is.
void choose_plant(Tuft& tuft, float wet, Vec3 rolls) {
    const Vec3 plan{tuft.root.position.x, 0.0F, tuft.root.position.z};
    const float rankness = glm::smoothstep(0.2F, 0.8F, noise(plan * 0.45F + 2.0F));
    tuft.height = glm::mix(SHORTEST_GRASS, TALLEST_GRASS, 0.65F * rankness + 0.35F * rolls.x);
    tuft.root.colour *= 0.85F + 0.3F * rolls.z;
    if (wet > 0.25F && noise(plan * 0.2F) > 0.5F) {
        tuft.height = REED_HEIGHT * (0.6F + 0.4F * rolls.x);
    } else if (rolls.y <
               0.012F + 0.3F * glm::smoothstep(0.62F, 0.85F, noise(plan * 0.11F + 9.0F))) {
        const float kind = noise(plan * 0.05F + 17.0F) * 7 + rolls.z;
        tuft.bloom = BLOOMS.at(static_cast<std::size_t>(kind) % BLOOMS.size());
    }
}

void add_corners(Mesh& mesh, std::size_t first, std::initializer_list<int> corners) {
    for (const int corner : corners) {
        mesh.fine.push_back(static_cast<std::uint32_t>(first) + corner);
    }
}

} // namespace

Growth::Growth(const Level& level, const Content& content, const Art& art, const Terrain& terrain)
    : art_{art}, terrain_{terrain}, petal_layer_{art.layer(GRIME)} {
    for (const Prop& prop : level.props) {
        const PropType& type = content.props.at(prop.type);
        const Bounds& model = art.model(type.model).bounds;
        if (type.sway == 0.0F && model.high.y < HIGHEST_CLEARING) {
            clearings_.push_back({.centre = flat(carry(placement(prop.at, prop.yaw),
                                                       (model.low + model.high) / 2.0F)),
                                  .across = right_of(heading(prop.yaw)),
                                  .half = flat(model.high - model.low) / 2.0F});
        }
    }
}

std::vector<Tuft> Growth::sow(Cell from, int seeds) const {
    const Layout& layout = terrain_.layout();
    std::vector<Tuft> tufts;
    for (int index = 0; index < BED_CELLS * BED_CELLS; ++index) {
        const Cell cell = from + Cell{index % BED_CELLS, index / BED_CELLS};
        const Wild* wild = terrain_.wild(cell);
        if (wild == nullptr || wild->floor->growth == 0.0F || wild->wet()) {
            continue;
        }
        std::vector<Solid> bare;
        std::ranges::copy_if(clearings_, std::back_inserter(bare), [&](const Solid& solid) {
            return solid.distance(layout.middle(cell)) < layout.cell_size;
        });
        for (const int obstacle : layout.obstacles_in(cell)) {
            bare.push_back(layout.obstacles[obstacle].solid);
        }
        const std::array<Spot, 4> corners = terrain_.corners(cell);
        const auto blend = [&](float Post::*field, Vec2 part) {
            std::array<float, 4> values{};
            std::ranges::transform(CELL_CORNERS, values.begin(), [&](Cell corner) {
                return terrain_.post(cell + corner).*field;
            });
            return across_cell(values, part);
        };
        const int key = cell.y * layout.size.x + cell.x;
        for (int seed = index; seed < seeds; seed += BED_CELLS * BED_CELLS) {
            const Vec2 part{chance(key, seed, 4), chance(key, seed, 5)};
            const auto [position, normal] = across_cell(corners, part);
            const float wet = blend(&Post::wet, part);
            if (chance(key, seed, 6) > blend(&Post::growth, part) + wet ||
                std::ranges::any_of(bare, [point = flat(position)](const Solid& solid) {
                    return solid.distance(point) <= 0.0F;
                })) {
                continue;
            }
            Tuft& tuft = tufts.emplace_back(
                Tuft{.root = {.position = position,
                              .normal = normal,
                              .colour = wild->floor->tint * ground_tint(position),
                              .layer = art_.layer(wild->floor->texture.text)},
                     .seed = seed});
            choose_plant(tuft, wet, scatter(key, seed) / 2.0F + 0.5F);
        }
    }
    std::ranges::sort(tufts, {}, &Tuft::seed);
    return tufts;
}

void Growth::add_bloom(Mesh& mesh, Vertex middle, const Tuft& tuft, float radius) const {
    const std::size_t first = mesh.vertices.size();
    const Vec3 face = direction_of(at_height(sunflower(tuft.seed), 1.1F));
    const Vec3 side = beside(face);
    middle.layer = petal_layer_;
    middle.colour = BLOOMS[1] * 0.5F;
    middle.uv = {};
    mesh.vertices.push_back(middle);
    for (int petal = 0; petal < PETALS; ++petal) {
        const Vec2 way = on_circle(2 * PI * share(petal, PETALS));
        Vertex& tip = mesh.vertices.emplace_back(middle);
        tip.position += (side * way.x + glm::cross(face, side) * way.y + face * 0.3F) * radius;
        tip.colour = tuft.bloom;
        tip.uv = way * BLUR;
        add_corners(mesh, first, {0, 1 + petal, 1 + (petal + 1) % PETALS});
    }
}

void Growth::add_tuft(Mesh& mesh, const Tuft& tuft, float size, float breadth, bool curved) const {
    const int key = static_cast<int>(tuft.root.position.x * 97 + tuft.root.position.z * 1009);
    for (int blade = 0; blade < BLADES; ++blade) {
        const Vec3 rolls = scatter(key, blade);
        const bool flowers = blade < 2 && tuft.bloom != Colour{};
        const float height = tuft.height * size * (flowers ? 1.25F : 0.8F + 0.25F * rolls.y);
        const Vec3 aside{rolls.x, 0.0F, rolls.z};
        const Vec3 foot = raised(tuft.root.position + aside * TUFT_RADIUS, -0.03F * size);
        const Vec3 bow = aside * std::min(height, TALLEST_GRASS) * (flowers ? 0.2F : 0.7F);
        const Vec3 half =
            at_height(sunflower(key % 64 + blade), 0.0F) * (BLADE_WIDTH * breadth * size);
        const std::size_t first = mesh.vertices.size();
        const auto add = [&](float along, float across) {
            Vertex& vertex = mesh.vertices.emplace_back(tuft.root);
            vertex.position = raised(foot, height * along) + bow * along * along + half * across;
            // Leaning every way, some tips catch a low sun that the ground misses.
            vertex.normal = direction_of(vertex.normal + aside * along);
            vertex.uv = Vec2{across, along * 4} * BLUR;
            vertex.colour *= glm::mix(AT_ROOT, AT_TIP, along * (0.8F + 0.2F * rolls.x));
            vertex.sway = GIVE * std::min(height, 2 * TALLEST_GRASS) * along * along;
        };
        add(0.0F, -1.0F);
        add(0.0F, 1.0F);
        if (curved) {
            add(0.6F, -0.7F);
            add(0.6F, 0.7F);
            add_corners(mesh, first, {1, 3, 2, 2, 3, 4});
        }
        add(1.0F, 0.0F);
        add_corners(mesh, first, {0, 1, 2});
        if (flowers) {
            add_bloom(mesh, mesh.vertices.back(), tuft, BLOOM_RADIUS * size * std::sqrt(breadth));
        }
    }
}

} // namespace blobber::render
