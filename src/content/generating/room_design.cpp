#include "content/generating/room_design.h"

#include "base/fields.h"
#include "content/cells.h"

namespace blobber {
namespace {

constexpr Limits ROOM_HEIGHT = metres(-30, 30);
constexpr int LONGEST_ROOM = 40;

} // namespace

std::span<const std::string_view> names_of(RoomUse /*use*/) {
    static constexpr std::array<std::string_view, 6> NAMES{"entrance", "hall", "side",
                                                           "refuge",   "goal", "secret"};
    return NAMES;
}

std::span<const std::string_view> names_of(Paving /*paving*/) {
    static constexpr std::array<std::string_view, 3> NAMES{"floor", "accent", "pool"};
    return NAMES;
}

Cell Doorway::outward() const {
    return CELL_SIDES.at(static_cast<std::size_t>(out));
}

Cell RoomDesign::size() const {
    return {rows.empty() ? 0 : rows.front().size(), rows.size()};
}

std::optional<RoomTile> RoomDesign::tile(Cell cell) const {
    const char sign = letter_drawn(rows, cell);
    if (const auto found = legend.find(std::string{sign}); found != legend.end()) {
        return found->second;
    }
    return sign == room_sign::FLOOR ? std::optional{RoomTile{}} : std::nullopt;
}

char RoomDesign::mark(Cell cell) const {
    const char sign = letter_drawn(marks, cell);
    const bool of_the_rows =
        sign == room_sign::ROCK || sign == room_sign::FLOOR || sign == room_sign::DOORWAY;
    return of_the_rows ? ' ' : sign;
}

std::vector<Doorway> RoomDesign::doorways() const {
    const Cell last = size() - 1;
    std::vector<Doorway> found;
    for (Doorway way : {Doorway{{0, 0}, Compass::North}, Doorway{{last.x, 0}, Compass::East},
                        Doorway{{0, last.y}, Compass::South}, Doorway{{0, 0}, Compass::West}}) {
        for (; way.cell.x <= last.x && way.cell.y <= last.y; way.cell += way.along()) {
            const std::optional<RoomTile> first = tile(way.cell - way.outward());
            const std::optional<RoomTile> second = tile(way.cell - way.outward() + way.along());
            if (letter_drawn(rows, way.cell) == room_sign::DOORWAY &&
                letter_drawn(rows, way.cell + way.along()) == room_sign::DOORWAY && first &&
                second && first->floor == second->floor && first->rise == 0 && second->rise == 0) {
                found.push_back({way.cell, way.out, first->floor});
                way.cell += way.along();
            }
        }
    }
    return found;
}

void describe(Fields& fields, RoomTile& tile) {
    fields.optional("floor", tile.floor, "Its height; for a slope, where the run begins.",
                    ROOM_HEIGHT);
    fields.optional("ceiling", tile.ceiling, "The room's, if left out.", ROOM_HEIGHT);
    fields.optional("rise", tile.rise, "What a straight run of this character climbs.",
                    ROOM_HEIGHT);
    fields.optional("toward", tile.toward, "The way that run goes.");
    fields.optional("paving", tile.paving, "Which of the finish's materials is underfoot.");
    fields.optional("railed", tile.railed, "It gets the theme's `railing` above each drop.");
}

void describe(Fields& fields, RoomVault& vault) {
    fields.optional("kind", vault.kind, "Unless the finish has its own.");
    fields.required("from", vault.from, "Its north-west cell: column, row.", {1, LONGEST_ROOM});
    fields.required("size", vault.size, "In cells; whole bays.", {1, LONGEST_ROOM});
    fields.optional("bay", vault.bay, "In cells. Between pillars, three or more.",
                    {1, LONGEST_ROOM});
    fields.required("spring", vault.spring, "Where arches begin. They peak at the ceiling.",
                    ROOM_HEIGHT);
    fields.optional("pillars", vault.pillars, "A pillar at each inner corner of the bays.");
}

void describe(Fields& fields, RoomDesign& room) {
    fields.required("uses", room.uses, "What it can be in a dungeon.");
    fields.required("finishes", room.finishes,
                    "Those that suit it. A theme that has none of them leaves it out.");
    fields.optional("weight", room.weight, "How often it is picked; 10, if left out.", {1, 1000});
    fields.required("ceiling", room.ceiling, "Its height.", metres(2.5, 30));
    fields.optional("legend", room.legend, "What each character of a row stands for.");
    fields.required("rows", room.rows,
                    "North first, with the outer wall. `#` is rock, `.` is floor at height 0, and "
                    "`++` in the outer wall may become a doorway.");
    fields.optional("marks", room.marks,
                    "Rows over those. `!` is the focus and `$` a nook, both against a wall; `@` "
                    "is a shooter's perch, `^` a trap, and a letter a prop. A rectangle of one "
                    "capital is one prop.");
    fields.optional("dressing", room.dressing, "For each letter of `marks`, a theme's set.");
    fields.optional("vaults", room.vaults, "Architecture over rectangles of cells.");
    if (room.size().x > LONGEST_ROOM || room.size().y > LONGEST_ROOM) {
        fields.fault("a room is at most " + std::to_string(LONGEST_ROOM) + " cells a side");
    }
}

} // namespace blobber
