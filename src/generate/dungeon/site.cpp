#include "generate/dungeon/site.h"

#include <algorithm>

namespace blobber::generate {
namespace {

/// How far past its ends a corridor may swing.
constexpr int WIDEST_SWING = 4;
/// Two legs any closer together would have no wall between them.
constexpr int SHORTEST_CROSSING = 3;
/// In cells: how much longer a corridor would rather be than bend.
constexpr int COST_OF_A_BEND = 2;

int steps_between(Cell from, Cell to) {
    return std::abs(to.x - from.x) + std::abs(to.y - from.y);
}

std::vector<Bends> ways_between(Cell from, Cell to) {
    std::vector<Bends> ways{{from, {from.x, to.y}, to}, {from, {to.x, from.y}, to}};
    for (const int axis : {0, 1}) {
        if (std::abs(to[1 - axis] - from[1 - axis]) < SHORTEST_CROSSING) {
            continue;
        }
        for (int across = std::min(from[axis], to[axis]) - WIDEST_SWING;
             across <= std::max(from[axis], to[axis]) + WIDEST_SWING; ++across) {
            Bends& way = ways.emplace_back(Bends{from, from, to, to});
            way[1][axis] = way[2][axis] = across;
        }
    }
    for (Bends& way : ways) {
        way.erase(std::ranges::unique(way).begin(), way.end());
    }
    return ways;
}

} // namespace

bool Site::is_free(Cell low, Cell high) const {
    if (!dug_.contains(low) || !dug_.contains(high)) {
        return false;
    }
    for (Cell cell = low; cell.y <= high.y; ++cell.y) {
        for (cell.x = low.x; cell.x <= high.x; ++cell.x) {
            if (dug_[cell] != 0) {
                return false;
            }
        }
    }
    return true;
}

bool Site::has_room_for(const Placement& placement) const {
    return is_free(placement.cell, placement.cell + placement.size() - 1);
}

std::optional<Bends> Site::route(const Doorway& near, const Doorway& far,
                                 const Placement* unbuilt) const {
    if (near.cell == far.cell) {
        return Bends{};
    }
    const auto is_clear = [&](Cell from, Cell to) {
        const Cell low = glm::min(from, to) - 1;
        const Cell high = glm::max(from, to) + 2;
        const bool meets_unbuilt =
            unbuilt != nullptr && glm::all(glm::greaterThan(high, unbuilt->cell)) &&
            glm::all(glm::lessThan(low, unbuilt->cell + unbuilt->size() - 1));
        return !meets_unbuilt && is_free(low, high);
    };
    const auto cost = [](const Bends& way) {
        return length_of(way) + COST_OF_A_BEND * static_cast<int>(way.size());
    };
    std::vector<Bends> ways = ways_between(square_outside(near), square_outside(far));
    std::ranges::stable_sort(ways, {}, cost);
    const auto found = std::ranges::find_if(ways, [&](const Bends& way) {
        return is_clear(way.front(), way.front()) &&
               std::ranges::adjacent_find(way, std::not_fn(is_clear)) == way.end();
    });
    return found != ways.end() ? std::optional{*found} : std::nullopt;
}

void Site::claim(Cell low, Cell high) {
    dug_.each_within(low, high, [&](Cell cell) { dug_[cell] = 1; });
}

void Site::claim(const Placement& placement) {
    claim(placement.cell + 1, placement.cell + placement.size() - 2);
}

void Site::claim(const Passage& passage) {
    for (const Doorway& way : {passage.near, passage.far}) {
        claim(way.cell, way.cell + way.along());
    }
    Cell last = passage.bends.empty() ? Cell{} : passage.bends.front();
    for (const Cell bend : passage.bends) {
        claim(glm::min(last, bend), glm::max(last, bend) + 1);
        last = bend;
    }
}

std::pair<Cell, Cell> Site::bounds() const {
    std::pair<Cell, Cell> corners{SIZE, {}};
    dug_.each([&](Cell cell) {
        if (dug_[cell] != 0) {
            corners = {glm::min(corners.first, cell), glm::max(corners.second, cell)};
        }
    });
    return corners;
}

Cell square_outside(const Doorway& doorway) {
    return doorway.cell + doorway.outward() + glm::min(doorway.outward(), 0);
}

int length_of(const Bends& bends) {
    int length = 0;
    for (std::size_t leg = 1; leg < bends.size(); ++leg) {
        length += steps_between(bends[leg - 1], bends[leg]);
    }
    return length;
}

std::size_t longest_leg(const Bends& bends) {
    std::size_t longest = 0;
    for (std::size_t leg = 1; leg + 1 < bends.size(); ++leg) {
        if (steps_between(bends[leg], bends[leg + 1]) >
            steps_between(bends[longest], bends[longest + 1])) {
            longest = leg;
        }
    }
    return longest;
}

float most_rise(const Bends& bends) {
    if (bends.size() < 2) {
        return 0;
    }
    const std::size_t leg = longest_leg(bends);
    return STAIR_RISE *
           static_cast<float>(std::max(steps_between(bends[leg], bends[leg + 1]) - 2, 0));
}

} // namespace blobber::generate
