// Which part of the level the map shows, as the player zooms and pans it.
#pragma once

#include "input/menu_input.h"
#include "ui/map/chart.h"

namespace blobber::ui {

class Lens {
public:
    /// About the party, as near as shows all that is explored, down to a middling zoom.
    Lens(Rect chart, const Layout& layout, const World& world);

    /// `scale` is pixels to a unit.
    void steer(const MenuInput& input, float scale);
    void look_at(Vec2 point);
    /// The picture has changed its size.
    void move_to(Rect chart) { chart_ = chart; }

    [[nodiscard]] ChartView view() const;
    /// The pointer, if it was used last and is on the chart.
    [[nodiscard]] const std::optional<Vec2>& pointer() const { return pointer_; }
    /// What the player points at: under the pointer, or else in the middle.
    [[nodiscard]] Vec2 cursor() const { return pointer_.value_or(chart_.centre()); }

private:
    Rect chart_;
    /// Of the level, in metres.
    Vec2 extent_;
    Vec2 middle_;
    int zoom_{};
    /// The nearest zoom that shows the whole level.
    int furthest_{};
    std::optional<Vec2> pointer_;
    /// Where the pointer holds the map.
    std::optional<Vec2> grip_;
};

} // namespace blobber::ui
