// Collects one frame: the marks to paint, and the list of what they say.
#pragma once

#include "input/hints.h"
#include "ui/kit/mark.h"
#include "ui/kit/typeface.h"
#include "ui/kit/widget.h"

#include <span>
#include <utility>

namespace blobber::ui {

/// The least area that the HUD and every screen can be given, in units.
inline constexpr Vec2 LEAST_AREA{1024, 576};

/// How much larger than usual things are drawn.
struct Zoom {
    float wanted = 1;
    /// The zoom gives way before the area falls under this.
    Vec2 least_area = LEAST_AREA;
};

/// Everything is placed in layout units. Unzoomed, the area is at least 1280 x 720 of them.
class Canvas {
public:
    /// Sets a value of the canvas back when it ends.
    template <class Value>
    class [[nodiscard]] Override {
    public:
        Override(Value& value, Value to) : value_(value), before_(std::exchange(value, to)) {}
        Override(const Override&) = delete;
        Override& operator=(const Override&) = delete;
        ~Override() { value_ = before_; }

    private:
        Value& value_;
        Value before_;
    };

    explicit Canvas(Typeface& typeface) : typeface_(&typeface) {}

    void begin(glm::ivec2 pixels, Hints hints, Zoom zoom = {});

    [[nodiscard]] glm::ivec2 pixels() const { return pixels_; }
    /// Pixels to a unit.
    [[nodiscard]] float scale() const { return scale_; }
    [[nodiscard]] Rect area() const { return Rect{0, 0, size_.x, size_.y}; }
    [[nodiscard]] const Hints& hints() const { return hints_; }

    /// While the result lives, all that is added is this much as opaque.
    Override<float> faded(float by) { return {opacity_, opacity_ * by}; }
    /// While the result lives, nothing is listed as a Widget.
    Override<bool> unlisted() { return {listing_, false}; }
    /// While the result lives, caps are drawn as that device's.
    Override<Device> on(Device device) { return {hints_.device, device}; }

    void picture(Rect rect, std::string_view picture, Tint tint = tint::WHITE);
    void skin(Rect rect, const Skin& skin, Tint tint = tint::WHITE);
    void snapshot(Rect rect, const shape::Snapshot& snapshot) { add(rect, tint::WHITE, snapshot); }
    void fill(Rect rect, Tint tint) { wash_down(rect, tint, tint); }
    void wash_down(Rect rect, Tint top, Tint bottom);
    void wash_across(Rect rect, Tint left, Tint right);
    void glow(Rect rect, Tint tint) { add(rect, tint, shape::Glow{}); }
    void disc(Vec2 centre, float radius, Tint tint);
    void triangle(Vec2 first, Vec2 second, Vec2 third, Tint tint);
    /// A bar with round ends.
    void pill(Rect rect, Tint tint);

    [[nodiscard]] float width(std::string_view text, const TextStyle& style);
    /// As much of the start of `text` as fits in `room`, and at least one letter.
    [[nodiscard]] std::string_view fitting(std::string_view text, const TextStyle& style,
                                           float room);
    /// One line, shown as typed. Too long a line shrinks a little and is then cut short.
    /// Answers the place that it took.
    Rect letter(Rect rect, std::string_view text, TextStyle style);
    /// The same, and listed.
    void text(Rect rect, std::string_view text, const TextStyle& style);
    /// Its rectangle is given in units.
    void list(Widget widget);
    /// What has been listed so far stays in sight, but can no longer be pressed.
    void disable_listed();

    [[nodiscard]] std::span<const Mark> marks() const { return marks_; }
    [[nodiscard]] std::span<const Widget> widgets() const { return widgets_; }

private:
    void add(Rect rect, Tint tint, Shape shape);

    Typeface* typeface_;
    Hints hints_;
    glm::ivec2 pixels_{};
    Vec2 size_{};
    float scale_ = 1;
    float opacity_ = 1;
    bool listing_ = true;
    std::vector<Mark> marks_;
    std::vector<Widget> widgets_;
};

/// Where something `width` wide starts when it is aligned in `rect`.
[[nodiscard]] float aligned_x(Rect rect, float width, Align align);

} // namespace blobber::ui
