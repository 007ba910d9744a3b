#include "ui/party/chart.h"

#include <algorithm>

namespace blobber::ui {
namespace {

constexpr Tint FLOOR = Tint::of(0xFBF0D2);
constexpr Tint WATER = Tint::of(0x8FB8C4);
constexpr Tint DOOR = Tint::of(0x8A4A1C);
constexpr float WALL_WIDTH = 2.2F;
/// A floor is this much darker for each metre that it lies from the party's own.
constexpr float SHADE_A_METRE = 0.045F;
constexpr float DARKEST = 0.76F;

class Chart {
public:
    Chart(Canvas& canvas, const ChartView& view, const Content& content, const World& world)
        : canvas_{canvas}, view_{view}, content_{content}, world_{world},
          level_{content.levels.at(world.level)}, layout_{level_.layout} {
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
        for (const auto part : {&Chart::draw_floor, &Chart::draw_walls}) {
            for (Cell cell = low; cell.y <= high.y; ++cell.y) {
                for (cell.x = low.x; cell.x <= high.x; ++cell.x) {
                    if (known(cell)) {
                        (this->*part)(cell);
                    }
                }
            }
        }
        draw_obstacles();
    }

private:
    [[nodiscard]] bool solid(Cell cell) const {
        return layout_.spans_in(cell).empty() || std::ranges::count(secrets_, cell) > 0;
    }
    [[nodiscard]] bool known(Cell cell) const {
        return world_.here().explored.has(cell) && !solid(cell);
    }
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

    void draw_floor(Cell cell) {
        const float feet = world_.party.body.position.y;
        const auto apart = [&](const Span& span) {
            return std::abs(layout_.middle(span).y - feet);
        };
        const Span& span = *std::ranges::min_element(layout_.spans_in(cell), {}, apart);
        const Tile& tile = level_.legend.at(std::string{span.tile});
        const float shade = std::max(1 - apart(span) * SHADE_A_METRE, DARKEST);
        const Rect rect = rect_of(cell);
        fill(rect, (tile.liquid.empty() ? FLOOR : WATER).shaded(shade));
        if (!tile.stairs) {
            return;
        }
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
        for (const Cell side : {Cell{0, -1}, Cell{0, 1}, Cell{-1, 0}, Cell{1, 0}}) {
            if (solid(cell + side)) {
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
    std::vector<Cell> secrets_;
};

} // namespace

void draw_chart(Canvas& canvas, const ChartView& view, const Content& content, const World& world) {
    Chart{canvas, view, content, world}.draw();
}

} // namespace blobber::ui
