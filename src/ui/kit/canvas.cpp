// Adds marks and widgets to a frame, and fits lines of text to their places.
#include "ui/kit/canvas.h"

#include "ui/kit/utf8.h"

namespace blobber::ui {
namespace {

constexpr float LAYOUT_WIDTH = 1280;
constexpr float LAYOUT_HEIGHT = 720;
/// Text shrinks to no less than this part of its size.
constexpr float LEAST_SHRINK = 0.75F;
/// In units: widths that differ by less are the same but for rounding.
constexpr float SLACK = 0.1F;
constexpr std::string_view ELLIPSIS = "…";

} // namespace

float aligned_x(Rect rect, float width, Align align) {
    if (align == Align::Left) {
        return rect.x;
    }
    return rect.x + (rect.width - width) / (align == Align::Centre ? 2.0F : 1.0F);
}

void Canvas::begin(glm::ivec2 pixels, Hints hints, Zoom zoom) {
    pixels_ = glm::max(pixels, 1);
    const Vec2 size{pixels_};
    scale_ = std::min({zoom.wanted * std::min(size.x / LAYOUT_WIDTH, size.y / LAYOUT_HEIGHT),
                       size.x / zoom.least_area.x, size.y / zoom.least_area.y});
    size_ = size / scale_;
    hints_ = hints;
    marks_.clear();
    widgets_.clear();
}

void Canvas::add(Rect rect, Tint tint, Shape shape) {
    if (opacity_ > 0 && rect.width > 0) {
        marks_.push_back({rect, tint.faded(opacity_), std::move(shape)});
    }
}

void Canvas::picture(Rect rect, std::string_view picture, Tint tint) {
    if (!picture.empty()) {
        add(rect, tint, shape::Sprite{std::string(picture)});
    }
}

void Canvas::skin(Rect rect, const Skin& skin, Tint tint) {
    add(rect, tint, shape::Sprite{std::string(skin.picture), skin.border_pixels, skin.border});
}

void Canvas::wash_down(Rect rect, Tint top, Tint bottom) {
    add(rect, top, shape::Wash{bottom.faded(opacity_)});
}

void Canvas::wash_across(Rect rect, Tint left, Tint right) {
    add(rect, left, shape::Wash{right.faded(opacity_), true});
}

void Canvas::disc(Vec2 centre, float radius, Tint tint) {
    add(Rect::around(centre, Vec2{2 * radius}), tint, shape::Disc{});
}

void Canvas::triangle(Vec2 first, Vec2 second, Vec2 third, Tint tint) {
    const Vec2 along = second - first;
    const Vec2 across = third - first;
    if (along.x * across.y < along.y * across.x) {
        std::swap(second, third);
    }
    const Vec2 low = glm::min(first, glm::min(second, third));
    const Vec2 size = glm::max(first, glm::max(second, third)) - low;
    add({low.x, low.y, size.x, size.y}, tint,
        shape::Triangle{{first - low, second - low, third - low}});
}

void Canvas::pill(Rect rect, Tint tint) {
    add(rect, tint, shape::Disc{});
}

float Canvas::width(std::string_view text, const TextStyle& style) {
    return typeface_->width(text, style.small_caps) * style.size;
}

std::string_view Canvas::fitting(std::string_view text, const TextStyle& style, float room) {
    std::size_t kept = 0;
    for (std::string_view rest = text; !rest.empty(); kept = text.size() - rest.size()) {
        room -= typeface_->glyph(take_letter(rest), style.small_caps).advance * style.size;
        if (room < 0 && kept > 0) {
            break;
        }
    }
    return text.substr(0, kept);
}

Rect Canvas::letter(Rect rect, std::string_view text, TextStyle style) {
    std::string shown(text);
    float taken = width(text, style);
    if (taken > rect.width + SLACK) {
        const float shrink = rect.width / taken;
        style.size *= std::max(shrink, LEAST_SHRINK);
        if (shrink < LEAST_SHRINK) {
            shown = fitting(text, style, rect.width - width(ELLIPSIS, style));
            shown += ELLIPSIS;
        }
        taken = width(shown, style);
    }
    const Rect place{aligned_x(rect, taken, style.align), rect.y, taken, rect.height};
    add(place, style.tint, shape::Lettering{std::move(shown), style});
    return place;
}

void Canvas::text(Rect rect, std::string_view text, const TextStyle& style) {
    list({std::string(text), letter(rect, text, style)});
}

void Canvas::disable_listed() {
    for (Widget& widget : widgets_) {
        widget.pressable = false;
        widget.focused = false;
    }
}

void Canvas::list(Widget widget) {
    if (listing_ && !widget.label.empty()) {
        widget.rect = widget.rect.scaled(scale_);
        widgets_.push_back(std::move(widget));
    }
}

} // namespace blobber::ui
