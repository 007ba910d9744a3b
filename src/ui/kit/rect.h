// A rectangle on the screen, with y growing downward, and ways to lay one out from another.
#pragma once

#include "base/geometry.h"

namespace blobber::ui {

struct Rect {
    float x{};
    float y{};
    float width{};
    float height{};

    [[nodiscard]] static Rect around(Vec2 centre, Vec2 size) {
        return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
    }

    [[nodiscard]] float right() const { return x + width; }
    [[nodiscard]] float bottom() const { return y + height; }
    [[nodiscard]] Vec2 size() const { return {width, height}; }
    [[nodiscard]] Vec2 centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] bool contains(Vec2 point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }

    [[nodiscard]] Rect inset(float across, float down) const {
        return {x + across, y + down, width - 2 * across, height - 2 * down};
    }
    [[nodiscard]] Rect inset(float by) const { return inset(by, by); }
    [[nodiscard]] Rect moved(Vec2 by) const { return {x + by.x, y + by.y, width, height}; }
    [[nodiscard]] Rect scaled(float by) const { return {x * by, y * by, width * by, height * by}; }
    /// The same rows, `to` wide about the same centre.
    [[nodiscard]] Rect narrowed(float to) const { return around(centre(), {to, height}); }

    // Each of these cuts a strip off one side, and answers the strip.

    Rect cut_top(float amount) {
        y += amount;
        height -= amount;
        return {x, y - amount, width, amount};
    }
    Rect cut_bottom(float amount) {
        height -= amount;
        return {x, bottom(), width, amount};
    }
    Rect cut_left(float amount) {
        x += amount;
        width -= amount;
        return {x - amount, y, amount, height};
    }
    Rect cut_right(float amount) {
        width -= amount;
        return {right(), y, amount, height};
    }
};

} // namespace blobber::ui
