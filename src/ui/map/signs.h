// The signs that stand on a chart: the landmarks and the party's arrow.
#pragma once

#include "ui/map/chart.h"
#include "ui/map/landmarks.h"

namespace blobber::ui {

/// What the legend calls it.
[[nodiscard]] std::string_view legend_of(LandmarkKind kind);

void draw_sign(Canvas& canvas, Vec2 place, const Landmark& landmark, float size);
/// An arrowhead, with one side in shade.
void draw_needle(Canvas& canvas, Vec2 place, Vec2 way, float size, Tint tint);
void draw_party(Canvas& canvas, Vec2 place, float yaw, float size);

struct PlacedSign {
    const Landmark* landmark{};
    Vec2 place{};
};

/// Those in view, and the party. One that is sought and lies beyond stands at the edge on the line
/// to it, with a pointer. Answers where each was drawn, the topmost last.
std::vector<PlacedSign> draw_signs(Canvas& canvas, const ChartView& view,
                                   std::span<const Landmark> landmarks, Viewpoint party,
                                   float size);

} // namespace blobber::ui
