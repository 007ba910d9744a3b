// Draws floors in runs, and from afar in blocks, so that the cost follows the picture's size.
#include "ui/map/chart.h"

#include <algorithm>
#include <climits>

namespace blobber::ui {
namespace {

constexpr Tint FLOOR = Tint::of(0xFBF0D2);
constexpr Tint WATER = Tint::of(0x8FB8C4);
constexpr Tint DOOR = Tint::of(0x8A4A1C);
constexpr float WALL_WIDTH = 2.2F;
/// A floor is this much darker for each metre that it lies from the party's own.
constexpr float SHADE_A_METRE = 0.045F;
constexpr float DARKEST = 0.76F;
/// Open country is lit from the north-west instead: this much for a slope of one in one.
constexpr float SHADE_A_SLOPE = 0.3F;
/// Shades are rounded to this, so that neighbours can be drawn as one.
constexpr float SHADE_STEP = 0.03F;
/// In units. Smaller cells are drawn as blocks of several, without walls.
constexpr float LEAST_CELL = 3;
/// A block is looked into at no more than so many cells each way.
constexpr int LOOKS_A_BLOCK = 3;
/// In metres. A greater step between two floors is drawn as a wall.
constexpr float LEDGE = 2.5F;

Tint wash_of(const Tile& tile, const Content& content) {
    const bool dry = tile.liquid.empty();
    const std::optional<Colour>& own =
        content.materials.at(dry ? tile.floor_material : tile.liquid).map_colour;
    if (own) {
        return {own->r, own->g, own->b};
    }
    return dry ? FLOOR : WATER;
}

class Chart {
public:
    Chart(Canvas& canvas, const ChartView& view, const Content& content, const World& world)
        : canvas_{canvas}, view_{view}, content_{content}, world_{world},
          level_{level_of(world, content)}, layout_{level_.layout},
          explored_{world.here().explored} {
        for (const auto& [key, tile] : level_.legend) {
            tiles_.at(static_cast<unsigned char>(key.front())) = {&tile, wash_of(tile, content)};
        }
        for (const auto& [name, fixture] : level_.fixtures) {
            const FixtureState& state = world.here().fixtures.at(name);
            if (content.props.at(fixture.type).hidden && !state.spotted && !state.open) {
                secrets_.push_back(layout_.cell_at(flat(fixture.at)));
            }
        }
    }

    void draw() {
        const Cell low = glm::max(layout_.cell_at(view_.point_at({view_.rect.x, view_.rect.y})), 0);
        const Cell high =
            glm::min(layout_.cell_at(view_.point_at({view_.rect.right(), view_.rect.bottom()})),
                     layout_.size - 1);
        const auto block =
            static_cast<int>(std::ceil(LEAST_CELL / (layout_.cell_size * view_.units_a_metre)));
        for (int row = low.y / block * block; row <= high.y; row += block) {
            draw_floors({low.x / block * block, row}, high.x, block);
        }
        if (block > 1) {
            return;
        }
        for (Cell cell = low; cell.y <= high.y; ++cell.y) {
            for (cell.x = low.x; cell.x <= high.x; ++cell.x) {
                if (known(cell)) {
                    draw_stairs(cell);
                    draw_walls(cell);
                }
            }
        }
        draw_obstacles();
    }

private:
    struct Ground {
        const Tile* tile{};
        Tint wash;
    };

    [[nodiscard]] bool solid(Cell cell) const {
        return layout_.spans_in(cell).empty() || std::ranges::count(secrets_, cell) > 0;
    }
    [[nodiscard]] bool known(Cell cell) const { return explored_.has(cell) && !solid(cell); }
    [[nodiscard]] Rect rect_of(Cell cell) const {
        return Rect::around(view_.place_of(layout_.middle(cell)),
                            Vec2{layout_.cell_size * view_.units_a_metre});
    }

    void fill(Rect rect, Tint tint) {
        const Vec2 from = glm::max(Vec2{rect.x, rect.y}, {view_.rect.x, view_.rect.y});
        const Vec2 to =
            glm::min(Vec2{rect.right(), rect.bottom()}, {view_.rect.right(), view_.rect.bottom()});
        if (to.x > from.x && to.y > from.y) {
            canvas_.fill({from.x, from.y, to.x - from.x, to.y - from.y}, tint);
        }
    }

    /// The one nearest to a height. The cell must not be solid.
    [[nodiscard]] const Span& span_of(Cell cell, float height) const {
        return *std::ranges::min_element(layout_.spans_in(cell), {}, [&](const Span& span) {
            return std::abs(layout_.middle(span).y - height);
        });
    }
    [[nodiscard]] const Span& span_of(Cell cell) const {
        return span_of(cell, world_.party.body.position.y);
    }
    [[nodiscard]] const Ground& ground_of(const Span& span) const {
        return tiles_.at(static_cast<unsigned char>(span.tile));
    }

    [[nodiscard]] Tint floor_tint(const Span& span) const {
        const auto& [tile, wash] = ground_of(span);
        const float slope = (span.floor.back() - span.floor.front()) / layout_.cell_size;
        const float apart = std::abs(layout_.middle(span).y - world_.party.body.position.y);
        const float shade = tile->on_terrain ? 1 - 2 * SHADE_STEP + slope * SHADE_A_SLOPE
                                             : 1 - apart * SHADE_A_METRE;
        return wash.shaded(std::round(std::clamp(shade, DARKEST, 1.0F) / SHADE_STEP) * SHADE_STEP);
    }

    /// Of the first cell in it that is known; nothing if none is.
    [[nodiscard]] std::optional<Tint> block_tint(Cell corner, int block) const {
        const int stride = (block + LOOKS_A_BLOCK - 1) / LOOKS_A_BLOCK;
        for (int down = 0; down < block; down += stride) {
            for (int across = 0; across < block; across += stride) {
                if (const Cell cell = corner + Cell{across, down}; known(cell)) {
                    return floor_tint(span_of(cell));
                }
            }
        }
        return {};
    }

    /// One row of blocks, from `start` to the column `last`.
    void draw_floors(Cell start, int last, int block) {
        std::optional<Tint> run;
        for (Cell cell = start; run || cell.x <= last; cell.x += block) {
            const std::optional<Tint> next =
                cell.x <= last ? block_tint(cell, block) : std::nullopt;
            if (next == run) {
                continue;
            }
            if (run) {
                const Vec2 from = view_.place_of(layout_.corner(start));
                const Vec2 size = view_.place_of(layout_.corner(cell + Cell{0, block})) - from;
                fill({from.x, from.y, size.x, size.y}, *run);
            }
            start = cell;
            run = next;
        }
    }

    void draw_stairs(Cell cell) {
        const Tile& tile = *ground_of(span_of(cell)).tile;
        if (!tile.stairs) {
            return;
        }
        const Rect rect = rect_of(cell);
        const bool across = tile.toward == Compass::North || tile.toward == Compass::South;
        for (const float part : {-0.25F, 0.25F}) {
            const Vec2 offset = across ? Vec2{0, part * rect.height} : Vec2{part * rect.width, 0};
            fill(Rect::around(rect.centre() + offset,
                              across ? Vec2{rect.width, 1} : Vec2{1, rect.height}),
                 tint::INK.faded(0.55F));
        }
    }

    void draw_walls(Cell cell) {
        const Rect rect = rect_of(cell);
        const float height = layout_.middle(span_of(cell)).y;
        for (const Cell side : {Cell{0, -1}, Cell{0, 1}, Cell{-1, 0}, Cell{1, 0}}) {
            if (solid(cell + side) ||
                layout_.middle(span_of(cell + side, height)).y > height + LEDGE) {
                const Vec2 along = Vec2{std::abs(side.y), std::abs(side.x)} * rect.width;
                fill(Rect::around(rect.centre() + Vec2{side} * rect.width / 2.0F,
                                  along + WALL_WIDTH),
                     tint::INK);
            }
        }
    }

    void draw_obstacles() {
        for (const Pillar& pillar : layout_.pillars) {
            const Vec2 place = view_.place_of(flat(pillar.base));
            if (known(layout_.cell_at(flat(pillar.base))) && view_.rect.contains(place)) {
                canvas_.disc(place, PILLAR_RADIUS * view_.units_a_metre, tint::INK.faded(0.7F));
            }
        }
        for (const auto& [name, fixture] : level_.fixtures) {
            const PropType& type = content_.props.at(fixture.type);
            if (type.blocks == Blocks::UntilOpen && known(layout_.cell_at(flat(fixture.at)))) {
                const Vec2 along = glm::abs(right_of(heading(fixture.yaw))) * type.size.x;
                fill(Rect::around(view_.place_of(flat(fixture.at)),
                                  along * view_.units_a_metre + 2 * WALL_WIDTH),
                     DOOR.faded(world_.here().fixtures.at(name).open ? 0.3F : 1.0F));
            }
        }
    }

    Canvas& canvas_;
    const ChartView& view_;
    const Content& content_;
    const World& world_;
    const Level& level_;
    const Layout& layout_;
    const Explored& explored_;
    /// By the character in the legend.
    std::array<Ground, UCHAR_MAX + 1> tiles_{};
    std::vector<Cell> secrets_;
};

} // namespace

void draw_chart(Canvas& canvas, const ChartView& view, const Content& content, const World& world) {
    Chart{canvas, view, content, world}.draw();
}

} // namespace blobber::ui
