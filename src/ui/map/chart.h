// The plan of a level as far as it has been explored, drawn in ink.
#pragma once

#include "content/content.h"
#include "sim/world.h"
#include "ui/kit/canvas.h"

namespace blobber::ui {

/// Which part of the level a rectangle shows. North is up.
struct ChartView {
    Rect rect;
    /// The point of the level that is at its centre.
    Vec2 middle{};
    float units_a_metre = 1;

    [[nodiscard]] Vec2 place_of(Vec2 point) const {
        return rect.centre() + (point - middle) * units_a_metre;
    }
    [[nodiscard]] Vec2 point_at(Vec2 place) const {
        return middle + (place - rect.centre()) / units_a_metre;
    }
};

/// Floors, walls, pillars and doors. A hidden door is a wall until it is spotted or opened.
void draw_chart(Canvas& canvas, const ChartView& view, const Content& content, const World& world);

} // namespace blobber::ui
