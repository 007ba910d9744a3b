#include "content/level_size.h"

#include "content/cells.h"

#include <fmt/core.h>

namespace blobber {
namespace {

std::size_t count_spans(const Level& level) {
    std::size_t spans = 0;
    for (const std::vector<std::string>& rows : level.layers) {
        for (const std::string& row : rows) {
            spans += row.size() - std::ranges::count_if(row, stands_for_rock);
        }
    }
    return spans;
}

std::size_t count_bays(const Level& level) {
    std::size_t bays = 0;
    for (const Vault& vault : level.vaults) {
        const Cell count = glm::max(vault.size / vault.bay, 1);
        bays += static_cast<std::size_t>(count.x) * count.y;
    }
    return bays;
}

} // namespace

Cell size_in_cells(const Level& level) {
    Cell size{};
    for (const std::vector<std::string>& rows : level.layers) {
        for (const std::string& row : rows) {
            size = glm::max(size, Cell{row.size(), rows.size()});
        }
    }
    return size;
}

Flaws limits_passed(const Level& level) {
    Flaws flaws;
    const auto hold = [&](const char* field, std::string_view what, std::size_t count,
                          std::size_t limit) {
        if (count > limit) {
            flaws.push_back({field, fmt::format("this level has {} {}, and the limit is {}", count,
                                                what, limit)});
        }
    };
    const Cell size = size_in_cells(level);
    hold("layers", "cells a side", std::max(size.x, size.y), MAX_LEVEL_CELLS);
    hold("layers", "layers", level.layers.size(), MAX_LEVEL_LAYERS);
    hold("layers", "open cells", count_spans(level), MAX_LEVEL_SPANS);
    hold("monsters", "monsters", level.monsters.size(), MAX_LEVEL_MONSTERS);
    hold("vaults", "bays of vaults", count_bays(level), MAX_LEVEL_THINGS);
    for (const auto& [field, count] : {std::pair{"lights", level.lights.size()},
                                       {"props", level.props.size()},
                                       {"fixtures", level.fixtures.size()},
                                       {"traps", level.traps.size()},
                                       {"triggers", level.triggers.size()},
                                       {"routines", level.routines.size()}}) {
        hold(field, field, count, MAX_LEVEL_THINGS);
    }
    return flaws;
}

} // namespace blobber
