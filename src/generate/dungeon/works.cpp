#include "generate/dungeon/works.h"

namespace blobber::generate {
namespace {

/// Between a prop's back and the wall.
constexpr float SKIRTING = 0.08F;

bool joins_its_like(char mark) {
    return (mark >= 'A' && mark <= 'Z') || mark == room_sign::FOCUS || mark == room_sign::NOOK;
}

/// The cells beside it and before it are floor of the same height, and nothing stands before it.
bool can_be_gone_round(const Works& works, const WallSpot& spot) {
    const Cell along{spot.facing.y, spot.facing.x};
    const Cell before = spot.cell + spot.facing;
    return std::ranges::all_of(
        std::array{spot.cell + along, spot.cell - along, before, before + along, before - along},
        [&](Cell cell) {
            return works.is_level(cell) && works.middle(cell).y == spot.at.y &&
                   works.taken[before] == 0;
        });
}

} // namespace

Prop WallSpot::backing(const PropTypeId& type, const Content& content) const {
    const PropType& prop = content.props.at(type);
    const float out = prop.blocks == Blocks::Never ? 0 : prop.size.z / 2 + SKIRTING;
    return {type, at + at_height(Vec2{facing} * out, 0), yaw_along(facing)};
}

Works::Works(const DungeonBrief& asked, const Theme& look, const Content& definitions,
             const Plan& planned, Level carved, Dice& rolls)
    : brief{asked}, theme{look}, content{definitions}, kit{content.kits.at(theme.kit)},
      plan{planned}, dice{rolls}, level{std::move(carved)}, taken{plan.size}, hung{plan.size} {
    for (const Passage& passage : plan.passages) {
        for (const Doorway& way : {passage.near, passage.far}) {
            const Cell inside = way.cell - way.outward();
            take(inside, inside + way.along());
            take(way.cell, way.cell + way.along());
            visits.push_back(inside);
        }
    }
    for (const Span& each : level.layout.spans) {
        if (!is_level(each.cell)) {
            const Tile& tile = level.tile_of(each);
            const Cell uphill = glm::abs(CELL_SIDES.at(static_cast<std::size_t>(tile.toward)));
            take(each.cell - uphill, each.cell + uphill);
        }
    }
    for (const Chamber& chamber : plan.chambers) {
        for (const Marked& marked : marks_of(chamber)) {
            take(marked.low, marked.high);
        }
    }
}

int grade_of(const DungeonBrief& brief, const DungeonKit& kit) {
    return std::min(brief.difficulty, static_cast<int>(kit.loot.size()));
}

const Span* Works::span(Cell cell) const {
    const std::span<const Span> spans = level.layout.spans_in(cell);
    return spans.empty() ? nullptr : &spans.front();
}

bool Works::is_level(Cell cell) const {
    const Span* open = span(cell);
    return open != nullptr && open->floor.front() == open->floor.back();
}

void Works::take(Cell low, Cell high) {
    taken.each_within(low, high, [&](Cell cell) { taken[cell] = 1; });
}

std::optional<WallSpot> Works::wall_behind(Cell low, Cell high) const {
    std::optional<WallSpot> best;
    int longest = 0;
    for (const Cell side : CELL_SIDES) {
        const Cell first = glm::mix(low, high, glm::greaterThan(side, Cell{}));
        const Cell last = glm::mix(high, low, glm::lessThan(side, Cell{}));
        bool solid = true;
        int length = 0;
        for_cells(first, last, [&](Cell cell) {
            solid = solid && span(cell) != nullptr && span(cell + side) == nullptr &&
                    span(cell - side) != nullptr;
            ++length;
        });
        if (solid && length > longest) {
            longest = length;
            const Vec2 face = (Vec2{first + last + 1 + side} / 2.0F) * level.cell_size;
            best = {first, at_height(face, middle(first).y), -side};
        }
    }
    return best;
}

std::optional<WallSpot> Works::claim_wall(const Chamber& chamber, char mark, Vec2 near) {
    std::optional<WallSpot> best;
    for (const Marked& marked : marks_of(chamber)) {
        if (!best && marked.mark == mark && hung[marked.low] == 0) {
            best = wall_behind(marked.low, marked.high);
            for_cells(marked.low, marked.high, [&](Cell cell) { hung[cell] = 1; });
        }
    }
    const bool is_marked = best.has_value();
    const auto distance = [&](Cell cell) { return glm::distance(Vec2{cell} + 0.5F, near); };
    chamber.each_cell([&](Cell cell, Cell /*own*/) {
        if (is_marked || !is_free(cell) || (best && distance(cell) >= distance(best->cell))) {
            return;
        }
        if (const auto spot = wall_behind(cell, cell); spot && can_be_gone_round(*this, *spot)) {
            best = spot;
        }
    });
    if (best) {
        const Cell before = best->cell + best->facing;
        take(glm::min(best->cell, before), glm::max(best->cell, before));
        hung[best->cell] = 1;
        visits.push_back(before);
    }
    return best;
}

std::vector<Marked> marks_of(const Chamber& chamber) {
    const RoomDesign& design = *chamber.design;
    std::vector<Marked> marks;
    chamber.each_cell([&](Cell cell, Cell own) {
        const char mark = design.mark(own);
        const auto goes_on = [&](Cell next) {
            return joins_its_like(mark) && design.mark(next) == mark;
        };
        if (mark == ' ' || goes_on(own - Cell{1, 0}) || goes_on(own - Cell{0, 1})) {
            return;
        }
        Cell last = own;
        for (const Cell step : {Cell{1, 0}, Cell{0, 1}}) {
            while (goes_on(last + step)) {
                last += step;
            }
        }
        const Cell other = chamber.placement.cell_of(last);
        marks.push_back({mark, glm::min(cell, other), glm::max(cell, other)});
    });
    return marks;
}

float yaw_along(Cell step) {
    constexpr std::array<float, 4> YAWS{0, -90, 180, 90};
    return YAWS.at(std::ranges::find(CELL_SIDES, step) - CELL_SIDES.begin());
}

Cell step_toward(Vec2 direction) {
    return std::abs(direction.x) > std::abs(direction.y) ? Cell{direction.x > 0 ? 1 : -1, 0}
                                                         : Cell{0, direction.y > 0 ? 1 : -1};
}

} // namespace blobber::generate
