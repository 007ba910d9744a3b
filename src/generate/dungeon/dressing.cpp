// What no design asks for: lamps, hangings, railings, litter, and the tells of secrets.
#include "generate/dungeon/carving.h"
#include "generate/dungeon/ornaments.h"
#include "generate/picking.h"

namespace blobber::generate {
namespace {

/// In metres: no lamp is hung nearer than this to another of its room.
constexpr float LAMP_SPACING = 7.4F;
constexpr float ORNAMENT_SPACING = 5.9F;
/// A drop any lower needs no railing.
constexpr float RAILED_DROP = 1.0F;
constexpr float RAILING_INSET = 0.11F;
constexpr int FRAME_EVERY = 3;
/// In percent, of cells.
constexpr int LITTER_BY_A_WALL = 11;
constexpr int LITTER_IN_THE_OPEN = 3;
constexpr int CLUTTER_IN_A_CORNER = 65;
/// A glow is as strong as its finish says in a room of this many cells.
constexpr float COMMON_AREA = 100;

int walls_round(const Works& works, Cell cell) {
    return static_cast<int>(std::ranges::count_if(
        CELL_SIDES, [&](Cell side) { return works.span(cell + side) == nullptr; }));
}

/// Rock on two sides, and free floor on the others and between them, so nothing passes through it.
bool is_a_corner(const Works& works, Cell cell) {
    Cell inward{};
    for (const Cell side : CELL_SIDES) {
        inward += works.span(cell + side) != nullptr ? side : Cell{};
    }
    return inward.x != 0 && inward.y != 0 &&
           std::ranges::all_of(std::array{Cell{}, inward, Cell{inward.x, 0}, Cell{0, inward.y}},
                               [&](Cell step) {
                                   return works.is_free(cell + step) &&
                                          works.middle(cell + step).y == works.middle(cell).y;
                               });
}

/// An ornament may be wider than its cell.
bool has_bare_wall_beside(const Works& works, Cell cell) {
    return walls_round(works, cell) == 1 && std::ranges::count_if(CELL_SIDES, [&](Cell side) {
                                                const Cell beside = cell + side;
                                                return works.is_level(beside) &&
                                                       works.hung[beside] == 0 &&
                                                       walls_round(works, beside) > 0;
                                            }) >= 2;
}

/// Hangs one of the set wherever it has hung none within `spacing`.
void hang_along(Works& works, Dresser& dresser, const std::string& set, std::vector<Cell> cells,
                float spacing) {
    std::vector<Vec3> placed;
    // In a corner only if no straight wall will do, as in a cave.
    std::erase_if(cells, [&](Cell cell) { return walls_round(works, cell) == 0; });
    std::ranges::stable_sort(cells, {}, [&](Cell cell) { return walls_round(works, cell); });
    for (const Cell cell : cells) {
        const auto is_near = [&](Vec3 other) {
            return glm::distance(other, works.middle(cell)) < spacing;
        };
        if (works.is_level(cell) && works.hung[cell] == 0 &&
            std::ranges::none_of(placed, is_near) && dresser.put(set, cell, cell, {})) {
            placed.push_back(works.middle(cell));
        }
    }
}

void strew(Works& works, Dresser& dresser, std::span<const Cell> cells) {
    for (const Cell cell : cells) {
        const int chance = walls_round(works, cell) > 0 ? LITTER_BY_A_WALL : LITTER_IN_THE_OPEN;
        if (works.is_free(cell) && works.dice.percent(chance)) {
            dresser.put("litter", cell, cell, {});
        }
    }
}

void rail(Works& works, Dresser& dresser, Cell cell) {
    const Layout& layout = works.level.layout;
    const Ornament* railing = dresser.pick("railing");
    for (const Cell side : CELL_SIDES) {
        const Vec3 feet = works.middle(cell);
        const Span* below = works.span(cell + side);
        const Vec2 edge = flat(feet) + Vec2{side} * (layout.cell_size / 2 - RAILING_INSET);
        if (railing != nullptr && below != nullptr &&
            layout.floor_at(*below, edge) < feet.y - RAILED_DROP) {
            works.level.props.push_back({railing->type, at_height(edge, feet.y), yaw_along(side)});
        }
    }
}

void set_aglow(Works& works, const Chamber& room, std::span<const Cell> cells) {
    if (room.finish->glow == Colour{}) {
        return;
    }
    const Cell heart = std::ranges::min(
        cells, {}, [&](Cell cell) { return glm::distance(Vec2{cell} + 0.5F, room.middle()); });
    const float scale = std::sqrt(static_cast<float>(room.area()) / COMMON_AREA);
    works.level.lights.push_back({raised(works.middle(heart), works.headroom(heart) * 0.6F),
                                  room.finish->glow * scale, std::round(4 + 9 * scale)});
}

/// Lamps beside the doorways show the ways on from across the room. A secret has none.
std::vector<Cell> beside_doorways(const Works& works, int room) {
    std::vector<Cell> cells;
    for (const Passage& passage : works.plan.passages) {
        const Doorway& way = passage.from == room ? passage.near : passage.far;
        if ((passage.from == room || passage.to == room) && passage.barrier != Barrier::Secret) {
            cells.push_back(way.cell - way.outward() - way.along());
            cells.push_back(way.cell - way.outward() + 2 * way.along());
        }
    }
    return cells;
}

void dress_room(Works& works, int index) {
    const Chamber& room = works.plan.chambers[index];
    Dresser dresser{works, *room.finish};
    std::vector<Cell> cells;
    room.each_cell([&](Cell cell, Cell own) {
        cells.push_back(cell);
        if (room.design->tile(own)->railed) {
            rail(works, dresser, cell);
        }
    });
    for (const Cell cell : cells) {
        if (is_a_corner(works, cell) && works.dice.percent(CLUTTER_IN_A_CORNER) &&
            dresser.put("clutter", cell, cell, room.middle())) {
            works.take(cell, cell);
        }
    }
    std::vector<Cell> lit = beside_doorways(works, index);
    lit.insert(lit.end(), cells.begin(), cells.end());
    hang_along(works, dresser, "lamp", lit, LAMP_SPACING);
    std::vector<Cell> bare;
    std::ranges::copy_if(cells, std::back_inserter(bare),
                         [&](Cell cell) { return has_bare_wall_beside(works, cell); });
    hang_along(works, dresser, "ornament", bare, ORNAMENT_SPACING);
    strew(works, dresser, cells);
    set_aglow(works, room, cells);
}

void dress_passage(Works& works, const Passage& passage) {
    Dresser dresser{works, *passage.finish};
    std::vector<Cell> cells;
    for (const Cell bend : passage.bends) {
        for_cells(bend, bend + 1, [&](Cell cell) { cells.push_back(cell); });
    }
    for (const Straight& straight : straights_of(passage)) {
        for_cells(straight.low, straight.high, [&](Cell cell) { cells.push_back(cell); });
        const Ornament* frame = dresser.pick("frame");
        for (int step = 0; frame != nullptr && step < straight.length(); step += FRAME_EVERY) {
            Cell along{};
            along[straight.axis] = 1;
            const Vec2 across = Vec2{straight.low + along * step} + 1.0F - Vec2{along} / 2.0F;
            works.level.props.push_back({frame->type,
                                         at_height(across * works.level.cell_size, straight.floor),
                                         yaw_along(along)});
        }
    }
    hang_along(works, dresser, "lamp", cells, LAMP_SPACING);
    strew(works, dresser, cells);
}

/// Something burns at its foot, and nothing hangs on it.
void mark_secret(Works& works, const Passage& passage) {
    const Doorway& way = passage.near;
    const Cell before = way.cell - way.outward();
    Dresser dresser{works, *works.plan.chambers[passage.from].finish};
    dresser.put("tell", before + way.along(), before + way.along(), {});
    works.hung[before] = works.hung[before + way.along()] = 1;
}

} // namespace

void dress(Works& works) {
    for (const Passage& passage : works.plan.passages) {
        if (passage.barrier == Barrier::Secret) {
            mark_secret(works, passage);
        } else {
            dress_passage(works, passage);
        }
    }
    for (int room = 0; room < std::ssize(works.plan.chambers); ++room) {
        dress_room(works, room);
    }
}

} // namespace blobber::generate
