// Traps: where a room's design marks them, and in one lane of some corridors.
#include "generate/dungeon/carving.h"
#include "generate/dungeon/works.h"
#include "generate/picking.h"

#include <fmt/core.h>

namespace blobber::generate {
namespace {

/// In percent, of straights that are long enough.
constexpr int TRAPPED_CORRIDORS = 45;
constexpr int SHORTEST_TRAPPED = 3;
/// Neighbours on a beat go off this part of it apart.
constexpr int BEATS = 3;

const Snare* draw_snare(Works& works, bool in_a_room) {
    return by_weight(works.dice, works.theme.traps, [&](const Snare& snare) {
        return snare.include(works.grade()) && (in_a_room || !snare.every) ? 1 : 0;
    });
}

/// The foot of the nearest wall that is not right beside the cell, over level floor.
std::optional<Vec3> muzzle_for(Works& works, Cell cell) {
    const float floor = works.middle(cell).y;
    std::optional<Cell> best;
    Cell best_side{};
    int nearest = MAX_LEVEL_CELLS;
    for (const Cell side : CELL_SIDES) {
        int steps = 0;
        while (works.is_level(cell + side * (steps + 1)) &&
               works.middle(cell + side * (steps + 1)).y == floor) {
            ++steps;
        }
        const Cell last = cell + side * steps;
        if (steps > 0 && steps < nearest && works.span(last + side) == nullptr &&
            works.hung[last] == 0) {
            nearest = steps;
            best = last;
            best_side = side;
        }
    }
    if (!best) {
        return std::nullopt;
    }
    works.hung[*best] = 1;
    works.take(glm::min(cell, *best), glm::max(cell, *best));
    return works.middle(*best) + at_height(Vec2{best_side} * (works.level.cell_size / 2), 0);
}

void lay(Works& works, const Snare& snare, Cell cell) {
    PlacedTrap trap{.type = snare.type, .at = works.middle(cell), .every = snare.every};
    if (works.content.traps.at(snare.type).strike.delivery == Delivery::Shot) {
        trap.muzzle = muzzle_for(works, cell);
        if (!trap.muzzle) {
            return;
        }
    }
    if (snare.every) {
        trap.offset = {snare.every->count / BEATS * ((cell.x + cell.y) / 2 % BEATS)};
    }
    works.take(cell - 1, cell + 1); // So that no monster is posted within its reach.
    works.level.traps[fmt::format("{}-{}", snare.type.text, works.level.traps.size() + 1)] = trap;
}

} // namespace

void lay_traps(Works& works) {
    for (const Chamber& room : works.plan.chambers) {
        const Snare* snare = draw_snare(works, true);
        for (const Marked& marked : marks_of(room)) {
            if (snare != nullptr && marked.mark == room_sign::TRAP) {
                lay(works, *snare, marked.low);
            }
        }
    }
    for (const Passage& passage : works.plan.passages) {
        for (const Straight& straight : straights_of(passage)) {
            // A secret's has one lane, and so no way round.
            const bool suits =
                passage.barrier != Barrier::Secret && straight.length() >= SHORTEST_TRAPPED;
            const Snare* snare = draw_snare(works, false);
            if (snare != nullptr && suits && works.dice.percent(TRAPPED_CORRIDORS)) {
                Cell cell = (straight.low + straight.high) / 2;
                cell[1 - straight.axis] += works.dice.below(2);
                lay(works, *snare, cell);
            }
        }
    }
}

} // namespace blobber::generate
