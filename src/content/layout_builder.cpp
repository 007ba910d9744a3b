#include "content/layout_builder.h"

#include "content/cells.h"
#include "content/level_size.h"
#include "content/links.h"
#include "content/spans.h"

#include <fmt/core.h>

#include <algorithm>

namespace blobber {
namespace {

void add_obstacle(Layout& layout, const Obstacle& obstacle) {
    const Solid& solid = obstacle.solid;
    const Vec2 extent = glm::abs(solid.across) * solid.half.x +
                        glm::abs(right_of(solid.across)) * solid.half.y + solid.radius;
    const Cell low = glm::max(layout.cell_at(solid.centre - extent), Cell{});
    const Cell high = glm::min(layout.cell_at(solid.centre + extent), layout.size - 1);
    for (int row = low.y; row <= high.y; ++row) {
        for (int column = low.x; column <= high.x; ++column) {
            layout.cells[row * layout.size.x + column].obstacles.push_back(
                static_cast<int>(layout.obstacles.size()));
        }
    }
    layout.obstacles.push_back(obstacle);
}

void add_pillars(Layout& layout, const Vault& vault, std::size_t index, Flaws& flaws) {
    if (vault.size % vault.bay != Cell{} || !layout.contains(vault.from + vault.size - 1) ||
        vault.spring > vault.crown) {
        flaws.push_back({fmt::format("vaults/{}", index),
                         "a vault is whole bays inside the level, and springs below its crown"});
        return;
    }
    for (int row = vault.bay.y; vault.pillars && row < vault.size.y; row += vault.bay.y) {
        for (int column = vault.bay.x; column < vault.size.x; column += vault.bay.x) {
            const Vec2 place = layout.corner(vault.from + Cell{column, row});
            // It goes down to the lowest of the four floors that meet here.
            std::optional<float> base;
            for (const Cell corner : CELL_CORNERS) {
                const Vec2 beside = place + (Vec2{corner} - 0.5F) * layout.cell_size;
                if (const Span* span = layout.span_at(at_height(beside, vault.spring))) {
                    base = std::min(base.value_or(SKY), layout.floor_at(*span, place));
                }
            }
            if (base) {
                layout.pillars.push_back({at_height(place, *base), index});
                add_obstacle(layout, {{.centre = place,
                                       .radius = PILLAR_RADIUS,
                                       .bottom = *base,
                                       .top = vault.crown}});
            }
        }
    }
}

void add_props(Layout& layout, const Level& level, const Content& content) {
    for (const Prop& prop : level.props) {
        if (const PropType& type = content.props.at(prop.type); type.blocks != Blocks::Never) {
            add_obstacle(layout, {solid_of(prop, type)});
        }
    }
    for (const auto& [name, fixture] : level.fixtures) {
        const PropType& type = content.props.at(fixture.type);
        const bool moves = type.blocks == Blocks::UntilOpen || fixture.rise > 0;
        if (type.blocks != Blocks::Never) {
            add_obstacle(layout, {.solid = solid_of(fixture, type),
                                  .fixture = {moves ? name : ""},
                                  .gives_way = type.blocks == Blocks::UntilOpen,
                                  .rise = fixture.rise,
                                  .travel = type.travel.count});
        }
    }
}

} // namespace

Solid solid_of(const Prop& prop, const PropType& type) {
    const bool round = type.shape == Shape::Cylinder;
    const float bottom = prop.at.y - (type.role == Role::Lift ? type.size.y : 0.0F);
    return {.centre = flat(prop.at),
            .across = right_of(heading(prop.yaw)),
            .half = round ? Vec2{} : flat(type.size) / 2.0F,
            .radius = round ? type.size.x / 2 : 0.0F,
            .bottom = bottom,
            .top = bottom + type.size.y};
}

tl::expected<Layout, Flaws> build_layout(const Level& level, const Content& content) {
    Layout layout{.size = size_in_cells(level), .cell_size = level.cell_size};
    Flaws flaws = limits_passed(level);
    if (layout.size.x == 0) {
        flaws.push_back({"layers", "a level needs at least one cell"});
    }
    if (flaws.empty()) {
        flaws = lay_spans(level, layout);
    }
    if (!flaws.empty()) {
        return tl::unexpected{flaws};
    }
    for (std::size_t index = 0; index < level.vaults.size(); ++index) {
        add_pillars(layout, level.vaults[index], index, flaws);
    }
    if (!flaws.empty()) {
        return tl::unexpected{flaws};
    }
    add_props(layout, level, content);
    layout.link_cache = empty_link_cache();
    return layout;
}

} // namespace blobber
