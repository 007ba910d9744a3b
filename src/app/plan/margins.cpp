// What is written round a plan. Measures are in pixels.
#include "app/plan/marks.h"
#include "app/plan/plan.h"

#include <fmt/core.h>

namespace blobber::plan {
namespace {

constexpr float TITLE_SIZE = 30;
constexpr float NOTE_SIZE = 17;
constexpr float LINE_HEIGHT = 28;
constexpr float TICK_LENGTH = 6;
constexpr float LEAST_TICK_GAP = 60;
constexpr float LEAST_BAR = 100;
constexpr float WORD_GAP = 14;
constexpr Ink GRID_LINE{1, 1, 1, 0.13F};
constexpr Ink CELL_NUMBER{0.45F, 0.42F, 0.4F, 1};

/// Numbers along one axis: metres before the map, with lines across it, or cells after it.
void draw_ruler(Sheet& sheet, int axis, float unit, bool before) {
    const Box& map = sheet.map();
    const int other = 1 - axis;
    const int step = round_step(LEAST_TICK_GAP / (unit * sheet.scale()));
    const float stride = static_cast<float>(step) * unit;
    const Ink ink = before ? BLACK : CELL_NUMBER;
    Vec2 outward{};
    outward[other] = before ? -1 : 1;
    for (int index = static_cast<int>(std::ceil(sheet.area().low[axis] / stride));
         static_cast<float>(index) * stride <= sheet.area().high[axis]; ++index) {
        Vec2 at = sheet.pixel_of(Vec2{static_cast<float>(index) * stride});
        at[other] = before ? map.low[other] : map.high[other];
        sheet.line(at, at + outward * TICK_LENGTH, 1, ink);
        if (before) {
            sheet.line(at, at - outward * map.size(), 1, GRID_LINE);
        }
        const std::string text = std::to_string(index * step);
        const Vec2 half{sheet.width_of(text, NOTE_SIZE) / 2, NOTE_SIZE / 2};
        sheet.write(at + outward * (half + TICK_LENGTH + 2.0F) - Vec2{half.x, 0}, text, NOTE_SIZE,
                    ink);
    }
}

void draw_key(Sheet& sheet, Vec2 at) {
    for (const Mark& mark : ALL_MARKS) {
        draw_mark(sheet, mark, at + Vec2{MARK_RADIUS, 0});
        at.x += MARK_RADIUS + WORD_GAP;
        sheet.write(at, mark.meaning, NOTE_SIZE, BLACK);
        at.x += sheet.width_of(mark.meaning, NOTE_SIZE) + WORD_GAP;
    }
}

} // namespace

void draw_margins(Sheet& sheet, const Level& level, int contour_step) {
    sheet.open_margins();
    const Box& map = sheet.map();
    const Vec2 size = level.layout.corner(level.layout.size);
    sheet.write({map.low.x, LINE_HEIGHT},
                fmt::format("{}, {:g} x {:g} m", level.name, size.x, size.y), TITLE_SIZE, BLACK);
    for (const int axis : {0, 1}) {
        draw_ruler(sheet, axis, 1, true);
        draw_ruler(sheet, axis, level.cell_size, false);
    }

    const Vec2 bar{map.low.x, map.high.y + 2 * LINE_HEIGHT};
    const int bar_metres = round_step(LEAST_BAR / sheet.scale());
    const Vec2 end = bar + Vec2{static_cast<float>(bar_metres) * sheet.scale(), 0};
    sheet.line(bar, end, 2, BLACK);
    for (const Vec2 at : {bar, end}) {
        sheet.line(at - Vec2{0, TICK_LENGTH}, at + Vec2{0, TICK_LENGTH}, 2, BLACK);
    }
    const std::string contours =
        contour_step > 0 ? fmt::format(" Contours every {} m.", contour_step) : "";
    sheet.write(
        end + Vec2{WORD_GAP, 0},
        fmt::format("{} m. North is up. Metres above and left, cells below and right. Upper "
                    "layers are hatched.{}",
                    bar_metres, contours),
        NOTE_SIZE, BLACK);
    draw_key(sheet, bar + Vec2{0, LINE_HEIGHT});
}

} // namespace blobber::plan
