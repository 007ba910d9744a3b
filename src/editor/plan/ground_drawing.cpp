// The plan's ground: floors in their own textures, walls, steps, and the lie of the land.
#include "editor/plan/bench.h"

#include <fmt/core.h>

namespace blobber::editor {
namespace {

/// A texture repeats over this many metres.
constexpr float TEXTURE_METRES = 3;
// The sides of a cell, in units, from which each kind of detail is drawn.
constexpr float EDGES_FROM = 4;
constexpr float GRID_FROM = 11;
constexpr float FIGURES_FROM = 26;
/// Shading is worked out about this many units apart.
constexpr float SHADING_PITCH = 7;

Area cells_in_sight(Bench& bench) {
    const Lens& lens = bench.lens;
    return {glm::max(cell_at(bench.level(), lens.corner), 0),
            cell_at(bench.level(), lens.to_level(vec(high(lens.rect))))};
}

void draw_grid(Bench& bench, Area sight) {
    const Rect rect = bench.lens.to_screen(sight, bench.sketch().side);
    const float pitch = bench.sketch().side * bench.lens.zoom;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImU32 faint = ink(colour::MAGIC.faded(0.07F));
    for (float x = rect.x; x < rect.right(); x += pitch) {
        list.AddRectFilled({std::round(x), rect.y}, {std::round(x) + 1, rect.bottom()}, faint);
    }
    for (float y = rect.y; y < rect.bottom(); y += pitch) {
        list.AddRectFilled({rect.x, std::round(y)}, {rect.right(), std::round(y) + 1}, faint);
    }
}

/// Runs of one letter are drawn as one, and those of one picture together.
void draw_floors(Bench& bench, const Value::List& rows, Area sight, float opacity) {
    const Sketch& sketch = bench.sketch();
    std::vector<std::pair<char, Area>> runs;
    for (Cell cell = sight.from; cell.y <= sight.to.y; ++cell.y) {
        char before = ROCK;
        for (cell.x = sight.from.x; cell.x <= sight.to.x; ++cell.x) {
            const char letter = letter_at(rows, cell);
            if (std::exchange(before, letter) != letter && letter != ROCK) {
                runs.emplace_back(letter, Area{cell, cell});
            } else if (letter != ROCK) {
                runs.back().second.to = cell;
            }
        }
    }
    std::ranges::stable_sort(runs, {}, &std::pair<char, Area>::first);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const auto& [letter, run] : runs) {
        const Swatch& swatch = sketch.swatch(letter);
        const Rect rect = bench.lens.to_screen(run, sketch.side);
        if (swatch.picture.empty()) {
            list.AddRectFilled(low(rect), high(rect), ink(colour::BLOOD.faded(opacity)));
        } else {
            const float repeats = sketch.side / TEXTURE_METRES;
            list.AddImage(bench.kit.surface().picture(swatch.picture), low(rect), high(rect),
                          im(Vec2{run.from} * repeats), im(Vec2{run.to + 1} * repeats),
                          ink(swatch.tint.faded(opacity)));
        }
    }
}

/// Lit from the north-west.
void draw_relief(Bench& bench, Area sight) {
    const Value& level = bench.level();
    const float side = bench.sketch().side;
    const int stride = static_cast<int>(SHADING_PITCH / (side * bench.lens.zoom)) + 1;
    for (Cell cell = sight.from / stride * stride; cell.y <= sight.to.y; cell.y += stride) {
        for (cell.x = sight.from.x / stride * stride; cell.x <= sight.to.x; cell.x += stride) {
            const Cell far = glm::min(cell + stride, bench.sketch().size);
            const float climb = (terrain_at(level, far) - terrain_at(level, cell)) /
                                (side * static_cast<float>(stride));
            const Tint light = climb > 0 ? colour::FOCUSED.faded(0.6F) : colour::NIGHT;
            const Rect rect = bench.lens.to_screen({cell, far - 1}, side);
            ImGui::GetWindowDrawList()->AddRectFilled(
                low(rect), high(rect), ink(light.faded(0.7F * std::tanh(std::abs(climb) * 0.8F))));
        }
    }
}

void draw_details(Bench& bench, const Value::List& rows, Cell cell) {
    const Sketch& sketch = bench.sketch();
    const Swatch& swatch = sketch.swatch(letter_at(rows, cell));
    const Rect rect = bench.lens.to_screen({cell, cell}, sketch.side);
    const float thick = rect.width < GRID_FROM ? 1 : 2;
    const std::array<std::pair<Cell, Rect>, 4> edges{
        {{{0, -1}, {rect.x, rect.y - thick, rect.width, thick}},
         {{0, 1}, {rect.x, rect.bottom(), rect.width, thick}},
         {{-1, 0}, {rect.x - thick, rect.y, thick, rect.height}},
         {{1, 0}, {rect.right(), rect.y, thick, rect.height}}}};
    for (const auto& [way, edge] : edges) {
        const char beyond = letter_at(rows, cell + way);
        const Swatch& other = sketch.swatch(beyond);
        const bool drops =
            other.floor < swatch.floor && other.slope.empty() && swatch.slope.empty();
        if (beyond == ROCK || drops) {
            ImGui::GetWindowDrawList()->AddRectFilled(
                low(edge), high(edge), ink(beyond == ROCK ? colour::MUTED : colour::NIGHT));
        }
    }
    if (rect.width >= FIGURES_FROM && bench.mode == Mode::Heights) {
        Rect half = rect;
        bench.kit.letter(half.cut_top(rect.height / 2),
                         swatch.ceiling ? fmt::format("{:.2g}", *swatch.ceiling) : "sky",
                         colour::MAGIC, Size::Small, 0.5F);
        bench.kit.letter(half, fmt::format("{:.3g}", swatch.floor) + std::string{swatch.slope},
                         colour::FOCUSED, Size::Small, 0.5F);
    } else if (rect.width >= GRID_FROM) {
        bench.kit.letter(rect.inset(-GAP), swatch.slope, colour::FOCUSED, Size::Small, 0.5F);
    }
}

} // namespace

void draw_ground(Bench& bench) {
    const Area sight = cells_in_sight(bench);
    const Area drawn{sight.from, glm::min(sight.to, bench.sketch().size - 1)};
    const float pitch = bench.sketch().side * bench.lens.zoom;
    const Value::List& rows = rows_of(bench.level(), bench.layer);
    const Rect all = bench.lens.to_screen(sight, bench.sketch().side);
    ImGui::GetWindowDrawList()->AddRectFilled(low(all), high(all), ink(Tint::of(0x10131B)));
    for (std::size_t below = 0; below < bench.layer; ++below) {
        draw_floors(bench, rows_of(bench.level(), below), drawn, 0.3F);
    }
    draw_floors(bench, rows, drawn, 1);
    if (bench.level().find("terrain") != nullptr) {
        draw_relief(bench, drawn);
    }
    if (pitch >= GRID_FROM) {
        draw_grid(bench, sight);
    }
    for (const Cell cell : pitch >= EDGES_FROM ? drawn.cells() : std::vector<Cell>{}) {
        if (letter_at(rows, cell) != ROCK) {
            draw_details(bench, rows, cell);
        }
    }
}

} // namespace blobber::editor
