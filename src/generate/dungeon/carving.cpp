#include "generate/dungeon/carving.h"

#include "content/layout_builder.h"
#include "generate/dungeon/casting.h"
#include "generate/dungeon/site.h"

namespace blobber::generate {
namespace {

constexpr float CORRIDOR_HEIGHT = 3.6F;
constexpr float CORRIDOR_SPRING = 2.3F;
constexpr float GATEWAY_HEIGHT = 3.2F;
constexpr float DOOR_HEIGHT = 2.6F;

/// The cells between the squares at the ends of a leg; `length()` may be less than 1.
Straight between_bends(const Passage& passage, std::size_t leg) {
    const Cell from = passage.bends[leg];
    const Cell to = passage.bends[leg + 1];
    Straight straight{glm::min(from, to), glm::max(from, to), from.x != to.x ? 0 : 1};
    straight.low[straight.axis] += 2;
    straight.high[straight.axis] -= 1;
    straight.high[1 - straight.axis] += passage.barrier == Barrier::Secret ? 0 : 1;
    straight.floor = leg <= longest_leg(passage.bends) ? passage.near.floor : passage.far.floor;
    return straight;
}

bool has_stairs_on(const Passage& passage, std::size_t leg) {
    return passage.near.floor != passage.far.floor && leg == longest_leg(passage.bends);
}

class Carver {
public:
    explicit Carver(const Plan& plan) : plan_{plan}, draft_{plan.size, Level{}.cell_size} {}

    Result<Level> run(const Content& content) {
        for (const Chamber& chamber : plan_.chambers) {
            stamp_cells(draft_, chamber.placement);
            for (const Vault& vault : chamber.cells->level.vaults) {
                vaults_.push_back(chamber.placement.vault_of(vault));
            }
        }
        for (const Passage& passage : plan_.passages) {
            cut_corridor(passage);
            cut_doorway(passage, passage.far);
            cut_doorway(passage, passage.near);
            vault_over(passage);
        }
        Value cells;
        if (!draft_.write_to(cells)) {
            return failure("its rooms need more kinds of cell than a legend has room for");
        }
        constexpr std::array<std::string_view, 2> NOT_YET{"name", "start"};
        Findings findings;
        Level level = read_level_part(cells, NOT_YET, {}, findings);
        level.vaults = vaults_;
        auto layout = build_layout(level, content);
        if (!layout) {
            return failure(layout.error().front().cause);
        }
        level.layout = std::move(*layout);
        return level;
    }

private:
    void fill(Cell low, Cell high, int tile) {
        for_cells(low, high, [&](Cell cell) { draft_.put(cell, 0, tile); });
    }

    void cut_doorway(const Passage& passage, const Doorway& way) {
        const bool hidden = passage.barrier == Barrier::Secret && way == passage.near;
        const Finish& finish = hidden ? *plan_.chambers[passage.from].finish : *passage.finish;
        const bool narrow =
            passage.barrier == Barrier::Secret ||
            (passage.barrier == Barrier::Door && way.cell == barred_doorway(passage).cell);
        const Tile tile =
            tile_in(finish, way.floor, way.floor + (narrow ? DOOR_HEIGHT : GATEWAY_HEIGHT));
        fill(way.cell, way.cell + (narrow ? Cell{} : way.along()), draft_.add(tile, 'd'));
    }

    /// A secret's keeps to the north or west side of each square.
    void cut_corridor(const Passage& passage) {
        const Bends& bends = passage.bends;
        if (bends.empty()) {
            return;
        }
        const int widening = passage.barrier == Barrier::Secret ? 0 : 1;
        const auto cut = [&](Cell from, Cell to, float floor) {
            const Tile tile = tile_in(*passage.finish, floor, floor + CORRIDOR_HEIGHT);
            fill(glm::min(from, to), glm::max(from, to) + widening, draft_.add(tile, 'c'));
        };
        for (const Doorway& way : {passage.near, passage.far}) {
            const Cell square = square_outside(way);
            cut(square, widening == 0 ? way.cell + way.outward() : square, way.floor);
        }
        for (std::size_t leg = 0; leg + 1 < bends.size(); ++leg) {
            if (has_stairs_on(passage, leg)) {
                const Cell half_way = (bends[leg] + bends[leg + 1]) / 2;
                cut(bends[leg], half_way, passage.near.floor);
                cut(half_way, bends[leg + 1], passage.far.floor);
                cut_stairs(passage, leg, half_way);
            } else {
                cut(bends[leg], bends[leg + 1], between_bends(passage, leg).floor);
            }
        }
    }

    /// They cover the square at `half_way`, where the two floors meet.
    void cut_stairs(const Passage& passage, std::size_t leg, Cell half_way) {
        Straight flight = between_bends(passage, leg);
        const int axis = flight.axis;
        const float rise = std::abs(passage.far.floor - passage.near.floor);
        const int length = std::min(static_cast<int>(rise / STAIR_RISE) + 1, flight.length());
        flight.low[axis] = std::clamp(half_way[axis] + 1 - length / 2, flight.low[axis],
                                      flight.high[axis] + 1 - length);
        flight.high[axis] = flight.low[axis] + length - 1;

        const Cell onward = glm::sign(passage.bends[leg + 1] - passage.bends[leg]);
        const Cell uphill = passage.far.floor > passage.near.floor ? onward : -onward;
        const float foot = std::min(passage.near.floor, passage.far.floor);
        Tile tile = tile_in(*passage.finish, foot, foot + rise + CORRIDOR_HEIGHT);
        tile.rise = rise;
        tile.toward =
            static_cast<Compass>(std::ranges::find(CELL_SIDES, uphill) - CELL_SIDES.begin());
        tile.stairs = !passage.finish->trim.empty();
        fill(flight.low, flight.high, draft_.add(tile, 's'));
    }

    void vault_over(const Passage& passage) {
        for (const Straight& straight : straights_of(passage)) {
            const Cell size = (straight.high - straight.low + 1) / 2 * 2;
            const std::optional<Vault> vault =
                vault_in(*passage.finish, {.kind = VaultKind::Barrel,
                                           .from = straight.low,
                                           .size = size,
                                           .spring = straight.floor + CORRIDOR_SPRING,
                                           .crown = straight.floor + CORRIDOR_HEIGHT,
                                           .pillars = false});
            // A square one would not know which way to run.
            if (vault && std::min(size.x, size.y) > 0 && size.x != size.y) {
                vaults_.push_back(*vault);
            }
        }
    }

    const Plan& plan_;
    CellDraft draft_;
    std::vector<Vault> vaults_;
};

} // namespace

std::vector<Straight> straights_of(const Passage& passage) {
    std::vector<Straight> straights;
    for (std::size_t leg = 0; leg + 1 < passage.bends.size(); ++leg) {
        if (const Straight straight = between_bends(passage, leg);
            straight.length() > 0 && !has_stairs_on(passage, leg)) {
            straights.push_back(straight);
        }
    }
    return straights;
}

const Doorway& barred_doorway(const Passage& passage) {
    const bool far = passage.barrier == Barrier::Shortcut || passage.barrier == Barrier::Door;
    return far ? passage.far : passage.near;
}

Result<Level> carve(const Plan& plan, const Content& content) {
    return Carver{plan}.run(content);
}

} // namespace blobber::generate
