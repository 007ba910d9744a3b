#include "content/layout_builder.h"

#include "content/links.h"

#include <fmt/core.h>

#include <algorithm>

namespace blobber {
namespace {

using Rows = std::vector<std::string>;

constexpr std::array<Cell, 4> CORNERS{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};
constexpr std::array<Cell, 4> COMPASS_STEPS{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

bool is_rock(char letter) {
    return letter == ' ' || letter == '#';
}

/// Rows may be ragged: what they leave out is rock.
char letter_at(const Rows& rows, Cell cell) {
    const bool written = cell.y >= 0 && cell.y < std::ssize(rows) && cell.x >= 0 &&
                         cell.x < std::ssize(rows[cell.y]);
    return written ? rows[cell.y][cell.x] : ' ';
}

Cell size_of(const Level& level) {
    Cell size{};
    for (const Rows& rows : level.layers) {
        for (const std::string& row : rows) {
            size = glm::max(size, Cell{row.size(), rows.size()});
        }
    }
    return size;
}

Flaws shape_flaws(const Level& level, Cell size) {
    Flaws flaws;
    if (size.x == 0 || size.x > MAX_LEVEL_CELLS || size.y > MAX_LEVEL_CELLS) {
        flaws.push_back(
            {"layers", fmt::format("a level is 1 to {} cells a side", MAX_LEVEL_CELLS)});
    }
    const bool terrain_fits = std::ssize(level.terrain) == size.y + 1 &&
                              std::ranges::all_of(level.terrain, [&](const auto& row) {
                                  return std::ssize(row) == size.x + 1;
                              });
    for (const auto& [key, tile] : level.legend) {
        if (key.size() != 1 || is_rock(key[0])) {
            flaws.push_back(
                {"legend/" + key, "a legend key is one ASCII character, not space or #"});
        } else if (tile.on_terrain && !terrain_fits) {
            flaws.push_back({"legend/" + key,
                             fmt::format("\"on_terrain\" needs a terrain of {} rows of {} heights",
                                         size.y + 1, size.x + 1)});
        }
    }
    return flaws;
}

Span make_span(const Level& level, const Rows& rows, Cell cell, const Tile& tile) {
    Span span{.cell = cell, .ceiling = tile.ceiling.value_or(SKY), .tile = letter_at(rows, cell)};
    const Cell uphill = COMPASS_STEPS.at(static_cast<std::size_t>(tile.toward));
    const auto run = [&](Cell step) {
        int length = 0;
        while (tile.rise != 0 && letter_at(rows, cell + step * (length + 1)) == span.tile) {
            ++length;
        }
        return length;
    };
    const int before = run(-uphill);
    const int length = before + 1 + run(uphill);
    for (std::size_t index = 0; index < CORNERS.size(); ++index) {
        const Cell corner = cell + CORNERS[index];
        const bool far = glm::dot(Vec2{CORNERS[index]} - 0.5F, Vec2{uphill}) > 0;
        const float climbed = static_cast<float>(before + int{far}) / static_cast<float>(length);
        span.floor[index] = tile.floor + tile.rise * climbed +
                            (tile.on_terrain ? level.terrain[corner.y][corner.x] : 0.0F);
    }
    return span;
}

void add_spans(Layout& layout, const Level& level, Cell cell, Flaws& flaws) {
    Layout::Contents contents{.first_span = static_cast<int>(layout.spans.size())};
    for (std::size_t layer = 0; layer < level.layers.size(); ++layer) {
        const char letter = letter_at(level.layers[layer], cell);
        if (is_rock(letter)) {
            continue;
        }
        const auto flaw = [&](std::string_view cause) {
            flaws.push_back({fmt::format("layers/{}/{}", layer, cell.y),
                             fmt::format("column {}: {}", cell.x, cause)});
        };
        const auto tile = level.legend.find(std::string{letter});
        if (tile == level.legend.end()) {
            flaw(letter > ' ' ? fmt::format("\"{}\" is not in the legend", letter)
                              : "rows take only printable ASCII characters");
            continue;
        }
        Span span = make_span(level, level.layers[layer], cell, tile->second);
        const Tile& kind = tile->second;
        const float depth =
            kind.on_terrain ? kind.liquid_depth : kind.surface() - std::ranges::min(span.floor);
        span.deep = kind.drowns && !kind.liquid.empty() && depth > DROWNING_DEPTH;
        if (std::ranges::max(span.floor) >= span.ceiling) {
            flaw("the floor is not below the ceiling");
        } else if (contents.span_count > 0 &&
                   std::ranges::min(span.floor) <= layout.spans.back().ceiling) {
            flaw("the floor is not above the ceiling of the layer below");
        }
        layout.spans.push_back(span);
        ++contents.span_count;
    }
    layout.cells.push_back(contents);
}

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
            for (const Cell corner : CORNERS) {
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
    Layout layout{.size = size_of(level), .cell_size = level.cell_size};
    Flaws flaws = shape_flaws(level, layout.size);
    if (!flaws.empty()) {
        return tl::unexpected{flaws};
    }
    for (int row = 0; row < layout.size.y; ++row) {
        for (int column = 0; column < layout.size.x; ++column) {
            add_spans(layout, level, {column, row}, flaws);
        }
    }
    for (std::size_t index = 0; index < level.vaults.size(); ++index) {
        add_pillars(layout, level.vaults[index], index, flaws);
    }
    if (!flaws.empty()) {
        return tl::unexpected{flaws};
    }
    add_props(layout, level, content);
    layout.links = find_links(layout);
    layout.climbs = find_climbs(layout);
    return layout;
}

} // namespace blobber
