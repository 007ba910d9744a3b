#include "generate/placements.h"

#include "base/text.h"
#include "content/keys.h"

#include <fmt/core.h>

namespace blobber::generate {
namespace {

/// Which stamp has written to a cell.
struct Claim {
    const std::string* stamp{};
    /// Rooms may share a wall.
    bool only_rock = true;
};

Result<Placement> placement_of(const SketchFile& file, const std::string& name,
                               const Stamp& stamp) {
    const auto found = file.templates.find(stamp.room);
    if (found == file.templates.end()) {
        return failure(fmt::format("there is no \"{}\" among the templates{}", stamp.room,
                                   suggestion(stamp.room, keys_in(file.templates))));
    }
    if (const float side = found->second.level.cell_size; side != file.cell_size) {
        return failure(fmt::format("the cells of \"{}\" are {} m, and the level's {} m", stamp.room,
                                   side, file.cell_size));
    }
    const Placement placement{.name = name,
                              .room = &found->second,
                              .cell = Cell{glm::floor(stamp.at / file.cell_size)},
                              .floor = stamp.floor.value_or(0),
                              .quarter_turns = (stamp.yaw + 360) / 90 % 4,
                              .mirror = stamp.mirror};
    const Cell spare = glm::min(placement.cell, file.size() - placement.cell - placement.size());
    if (spare.x < 0 || spare.y < 0) {
        const Vec2 size = Vec2{placement.size()} * file.cell_size;
        return failure(fmt::format("it is {} x {} m, and leaves the level", size.x, size.y));
    }
    return placement;
}

Result<> claim_cells(Grid<Claim>& claims, const Placement& placement, const std::string& name) {
    const std::string* rival = nullptr;
    for_cells({}, placement.room->size - 1, [&](Cell own) {
        std::string column;
        for (std::size_t layer = 0; layer < placement.room->level.layers.size(); ++layer) {
            column += placement.room->letter(layer, own);
        }
        if (column.find_first_not_of(' ') == std::string::npos) {
            return;
        }
        const Claim claim{&name, column.find_first_not_of(" #") == std::string::npos};
        const Claim earlier = std::exchange(claims[placement.cell_of(own)], claim);
        if (earlier.stamp != nullptr && !(earlier.only_rock && claim.only_rock)) {
            rival = earlier.stamp;
        }
    });
    if (rival != nullptr) {
        return failure(fmt::format("it overlaps \"{}\"", *rival));
    }
    return {};
}

} // namespace

std::vector<Placement> place_stamps(const SketchFile& file, Flaws& flaws) {
    std::vector<Placement> placements;
    Grid<Claim> claims{file.size()};
    for (const auto& [name, stamp] : file.sketch.stamps) {
        const Result<Placement> placement = placement_of(file, name, stamp);
        const Result<> claimed =
            placement ? claim_cells(claims, *placement, name) : failure(placement.error());
        if (claimed) {
            placements.push_back(*placement);
        } else {
            flaws.push_back({"stamps/" + name, claimed.error()});
        }
    }
    return placements;
}

} // namespace blobber::generate
