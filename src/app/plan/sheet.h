// The picture that a plan is drawn on: where metres fall on it, and pens for shapes and words.
#pragma once

#include "render/art/image.h"
#include "ui/kit/typeface.h"

#include <glm/vec4.hpp>

#include <functional>
#include <optional>

namespace blobber::plan {

/// sRGB and opacity, from 0 to 1.
using Ink = glm::vec4;

inline constexpr Ink PAPER{0.96F, 0.94F, 0.88F, 1};
inline constexpr Ink BLACK{0.08F, 0.07F, 0.07F, 1};

[[nodiscard]] inline Ink faded(Ink ink, float opacity) {
    return {Vec3{ink}, ink.a * opacity};
}

struct Box {
    Vec2 low{};
    Vec2 high{};

    [[nodiscard]] Vec2 size() const { return high - low; }
    [[nodiscard]] bool contains(Vec2 point) const { return glm::clamp(point, low, high) == point; }
};

/// Its pens take pixels.
class Sheet {
public:
    /// `area` is in metres.
    Sheet(Box area, ui::Typeface typeface);

    [[nodiscard]] const Box& area() const { return area_; }
    /// Where the area lies in the picture.
    [[nodiscard]] const Box& map() const { return map_; }
    /// Pixels to a metre.
    [[nodiscard]] float scale() const { return scale_; }
    [[nodiscard]] Vec2 pixel_of(Vec2 point) const {
        return map_.low + (point - area_.low) * scale_;
    }
    [[nodiscard]] Vec2 point_of(Vec2 pixel) const {
        return area_.low + (pixel - map_.low) / scale_;
    }
    [[nodiscard]] const render::Image& image() const { return image_; }

    /// Until this, nothing is drawn outside the map.
    void open_margins() { clip_ = {{}, image_.size}; }

    /// Calls `action` with the middle of each pixel of the box that may be drawn on.
    void each_pixel(Box box, const std::function<void(Vec2)>& action) const;
    void blend(Vec2 pixel, Ink ink);
    /// Fills where `distance` is negative, with a soft edge.
    void fill(Box box, Ink ink, const std::function<float(Vec2)>& distance);
    /// Dashed if `dash` is given.
    void line(Vec2 from, Vec2 to, float width, Ink ink, float dash = 0);

    [[nodiscard]] float width_of(std::string_view text, float size);
    /// `at` is the middle of its left end.
    void write(Vec2 at, std::string_view text, float size, Ink ink);
    /// Keeps labels off a place.
    void reserve(Box box) { taken_.push_back(box); }
    /// Writes beside `at`, `gap` away from it, and answers whether there was room.
    bool label(Vec2 at, float gap, std::string_view text, Ink ink);

private:
    void write_glyphs(Vec2 at, std::string_view text, ui::Pen pen, Ink ink);

    Box area_;
    float scale_;
    Box map_;
    Box clip_;
    ui::Typeface typeface_;
    render::Image image_;
    std::vector<Box> taken_;
};

/// The least of 1, 2, 5, 10, 20 and so on that is not under `least`.
[[nodiscard]] int round_step(float least);

} // namespace blobber::plan
