// The places of posts on the plan: the edges of cliffs, shores and roads are drawn out into curves.
#include "render/country/terrain.h"
#include "render/numbers.h"
#include "render/open_space.h"

namespace blobber::render {
namespace {

constexpr int SMOOTHINGS = 4;
/// In cells: just enough to straighten a staircase that runs at 45 degrees.
constexpr float FARTHEST_SHIFT = 0.37F;
constexpr float WANDER = 0.2F;
/// A cliff as high as this is carved in full.
constexpr float FULL_CLIFF = 5.0F;
/// In metres: how far its rim is worn down, and scree is heaped at its foot.
constexpr float WORN_RIM = 1.7F;
constexpr float SCREE = 0.55F;

/// Where several meet at a post, it follows the last.
enum class Outline : std::uint8_t { None, Ground, Shore, Cliff };

/// The side that runs from a post to the next, and the cells on its left and right.
struct Stretch {
    Cell from{};
    Cell to{};
    Cell left{};
    Cell right{};

    Stretch(Cell place, Cell way) : from{place}, to{place + way} {
        const Cell side{right_of(Vec2{way})};
        left = place + (way - side - 1) / 2;
        right = left + side;
    }

    /// How much higher the ground is on its left.
    [[nodiscard]] float drop(const Terrain& terrain) const {
        if (terrain.wild(left) == nullptr || terrain.wild(right) == nullptr) {
            return 0.0F;
        }
        return (terrain.height(left, from) + terrain.height(left, to) -
                terrain.height(right, from) - terrain.height(right, to)) /
               2;
    }

    [[nodiscard]] Outline outline(const Terrain& terrain) const {
        const Wild* one = terrain.wild(left);
        const Wild* other = terrain.wild(right);
        if (one == nullptr || other == nullptr || one->tile == other->tile) {
            return Outline::None;
        }
        if (std::abs(drop(terrain)) > 0.01F) {
            return Outline::Cliff;
        }
        if (one->wet() != other->wet()) {
            return Outline::Shore;
        }
        return one->floor == other->floor ? Outline::None : Outline::Ground;
    }
};

/// A post and its two neighbours along an outline.
struct Bend {
    Cell place{};
    std::array<Cell, 2> ways{};
    Vec2 next_shift{};
};

std::optional<Bend> bend_at(const Terrain& terrain, Cell place) {
    std::array<Outline, 4> outlines{};
    std::ranges::transform(CELL_SIDES, outlines.begin(), [&](Cell way) {
        return Stretch{place, way}.outline(terrain);
    });
    const Outline chief = std::ranges::max(outlines);
    if (terrain.post(place).pinned || chief == Outline::None ||
        std::ranges::count(outlines, chief) != 2) {
        return std::nullopt;
    }
    Bend bend{place};
    for (std::size_t side = 0, found = 0; side < CELL_SIDES.size(); ++side) {
        if (outlines[side] == chief) {
            bend.ways[found++] = CELL_SIDES[side];
        }
    }
    return bend;
}

/// Whether the ground behind a cliff's post stays high for two cells, as on no ridge or stack.
bool is_thick(const Terrain& terrain, Cell place) {
    const Post& post = terrain.post(place);
    const Layout& layout = terrain.layout();
    const Vec2 behind = layout.corner(place) - post.outward * (1.6F * layout.cell_size);
    const std::span<const Span> spans = layout.spans_in(layout.cell_at(behind));
    return spans.empty() || layout.floor_at(spans.back(), behind) > (post.foot + post.top) / 2;
}

void wear_down(Post& post, Vec3 point) {
    const float rim =
        WORN_RIM * post.bulk *
        glm::smoothstep(0.25F, 0.85F, 0.6F * noise(point * 0.17F) + 0.4F * noise(point * 0.6F));
    const float scree = SCREE * post.bulk * noise(point * 0.37F + 5.0F);
    // Water lies level, and must not be left hanging or buried.
    for (float& height : post.heights) {
        if (post.wet == 0.0F) {
            height += height == post.top ? -rim : (height == post.foot ? scree : 0.0F);
        }
    }
    post.foot = std::ranges::min(post.heights);
    post.top = std::ranges::max(post.heights);
}

} // namespace

void Terrain::smooth_outlines() {
    std::vector<Bend> bends;
    for (Cell place{1}; place.y < layout_.size.y; ++place.y) {
        for (place.x = 1; place.x < layout_.size.x; ++place.x) {
            if (const std::optional<Bend> bend = bend_at(*this, place)) {
                bends.push_back(*bend);
            }
        }
    }
    const float farthest = FARTHEST_SHIFT * layout_.cell_size;
    for (int pass = 1; pass <= SMOOTHINGS; ++pass) {
        for (Bend& bend : bends) {
            Vec2 shift = post(bend.place).shift / 2.0F;
            for (const Cell way : bend.ways) {
                shift += (layout_.corner(way) + post(bend.place + way).shift) / 4.0F;
            }
            if (pass == SMOOTHINGS - 1) {
                shift += flat(scatter(bend.place.x, bend.place.y)) * (WANDER * layout_.cell_size);
            }
            bend.next_shift = direction_of(shift) * std::min(glm::length(shift), farthest);
        }
        for (const Bend& bend : bends) {
            posts_[index_of(bend.place)].shift = bend.next_shift;
        }
    }
}

void Terrain::face_cliffs() {
    for (Cell place{}; place.y <= layout_.size.y; ++place.y) {
        for (place.x = 0; place.x <= layout_.size.x; ++place.x) {
            Post& own = posts_[index_of(place)];
            for (const Cell way : CELL_SIDES) {
                const Stretch stretch{place, way};
                const float drop = own.top > own.foot ? stretch.drop(*this) : 0.0F;
                if (drop != 0.0F && carves(stretch.left, stretch.right - stretch.left)) {
                    const Vec2 along = layout_.corner(way) + post(stretch.to).shift - own.shift;
                    own.outward += right_of(direction_of(along)) * drop;
                }
            }
            own.outward = direction_of(own.outward);
        }
    }
}

void Terrain::carve_cliffs(const Level& level, const Content& content) {
    // What stands by a cliff, and will not follow the ground, keeps it from wearing away.
    std::vector<bool> laden(posts_.size());
    const auto load = [&](Vec3 at) {
        for (const Cell corner : CELL_CORNERS) {
            laden[index_of(glm::clamp(layout_.cell_at(flat(at)) + corner, Cell{}, layout_.size))] =
                true;
        }
    };
    for (const Prop& prop : level.props) {
        if (content.props.at(prop.type).sway == 0.0F) {
            load(prop.at);
        }
    }
    for (const auto& [name, fixture] : level.fixtures) {
        load(fixture.at);
    }
    for (Cell place{}; place.y <= layout_.size.y; ++place.y) {
        for (place.x = 0; place.x <= layout_.size.x; ++place.x) {
            Post& own = posts_[index_of(place)];
            if (own.outward != Vec2{} && !own.pinned && !laden[index_of(place)]) {
                own.bulk = saturate((own.top - own.foot) / FULL_CLIFF) *
                           (is_thick(*this, place) ? 1.0F : 0.3F);
                wear_down(own, at_height(layout_.corner(place), 0.0F));
            }
        }
    }
}

} // namespace blobber::render
