#include "generate/dungeon/casting.h"

#include "content/generating/design_checks.h"
#include "generate/picking.h"

#include <fmt/core.h>

namespace blobber::generate {
namespace {

constexpr float POOL_DEPTH = 0.22F;
/// A design's weight is multiplied by this, and then divided for each thing against it.
constexpr int FULL_FAVOUR = 1000;
constexpr int FOR_A_REPEAT = 30;
constexpr int FOR_A_LIKENESS = 3;

Tile built_tile(const RoomTile& own, const RoomDesign& design, const Finish& finish) {
    Tile tile = tile_in(finish, own.floor, own.ceiling.value_or(design.ceiling));
    tile.rise = own.rise;
    tile.toward = own.toward;
    tile.stairs = own.rise != 0 && !finish.trim.empty();
    if (own.paving == Paving::Accent && !finish.accent.empty()) {
        tile.floor_material = finish.accent;
    } else if (own.paving == Paving::Pool) {
        tile.floor_material = finish.bed.empty() ? finish.floor : finish.bed;
        tile.liquid = finish.liquid;
        tile.liquid_depth = finish.liquid.empty() ? 0 : POOL_DEPTH;
    }
    return tile;
}

RoomTemplate built_room(const RoomDesign& design, const Finish& finish) {
    RoomTemplate room{.level = {.layers = {design.rows}}, .size = design.size()};
    for_cells({}, room.size - 1, [&](Cell cell) {
        char& letter = room.level.layers.front()[cell.y][cell.x];
        if (const std::optional<RoomTile> own = design.tile(cell)) {
            room.level.legend.try_emplace({letter}, built_tile(*own, design, finish));
        } else {
            letter = room_sign::ROCK;
        }
    });
    for (Vault vault : design.vaults) {
        vault.crown = design.ceiling;
        if (const std::optional<Vault> built = vault_in(finish, vault)) {
            room.level.vaults.push_back(*built);
        }
    }
    return room;
}

bool is_like_in_size(const RoomDesign& design, const Chamber& other) {
    const int area = Chamber{.design = &design}.area();
    return 2 * std::max(area, other.area()) < 3 * std::min(area, other.area());
}

} // namespace

Tile tile_in(const Finish& finish, float floor, float ceiling) {
    return {.floor = floor,
            .ceiling = ceiling,
            .floor_material = finish.floor,
            .wall_material = finish.wall,
            .ceiling_material = finish.ceiling};
}

std::optional<Vault> vault_in(const Finish& finish, Vault vault) {
    constexpr float BEAM_DEPTH = 0.4F;
    vault.trim = finish.trim;
    vault.kind = finish.vault.value_or(vault.kind);
    vault.spring = vault.kind == VaultKind::Beams ? vault.crown - BEAM_DEPTH : vault.spring;
    return finish.trim.empty() ? std::nullopt : std::optional{vault};
}

std::optional<Chamber> cast_chamber(RoomUse use, const Chamber* beside, const Plan& plan,
                                    const Theme& theme, const Content& content, Dice& dice) {
    const auto* chosen = by_weight(dice, content.rooms, [&](const auto& entry) {
        const RoomDesign& design = entry.second;
        const auto repeats = std::ranges::count(plan.chambers, &design, &Chamber::design);
        const bool alike = beside != nullptr && is_like_in_size(design, *beside);
        const bool suits = !finishes_for(design, use, theme).empty() &&
                           (beside == nullptr || beside->design != &design);
        return suits ? 1 + design.weight * FULL_FAVOUR / (1 + FOR_A_REPEAT * repeats) /
                               (alike ? FOR_A_LIKENESS : 1)
                     : 0;
    });
    if (chosen == nullptr) {
        return std::nullopt;
    }
    const RoomDesign& design = chosen->second;
    const std::vector<std::string> finishes = finishes_for(design, use, theme);
    const Finish& finish = theme.finishes.at(*by_weight(dice, finishes, [&](const auto& name) {
        return beside != nullptr && beside->finish == &theme.finishes.at(name) ? 1 : FOR_A_LIKENESS;
    }));
    Chamber chamber{.name = fmt::format("{}-{}", chosen->first.text, plan.chambers.size() + 1),
                    .use = use,
                    .design = &design,
                    .finish = &finish,
                    .cells = std::make_shared<const RoomTemplate>(built_room(design, finish))};
    chamber.placement = {
        .room = chamber.cells.get(), .quarter_turns = dice.below(4), .mirror = dice.percent(50)};
    return chamber;
}

std::vector<Doorway> placed_doorways(const Chamber& chamber) {
    const Placement& placement = chamber.placement;
    std::vector<Doorway> ways = chamber.design->doorways();
    for (Doorway& way : ways) {
        way = {glm::min(placement.cell_of(way.cell), placement.cell_of(way.cell + way.along())),
               placement.compass_of(way.out), way.floor + placement.floor};
    }
    return ways;
}

} // namespace blobber::generate
