// Draws key caps, the pad's face buttons in their colours, and the D-pad's cross.
#include "ui/kit/key_cap.h"

#include <array>

namespace blobber::ui {
namespace {

constexpr Tint BUTTON_FACE = Tint::of(0x1A1714);

struct FaceButton {
    std::string_view label;
    Tint tint;
};
constexpr std::array FACE_BUTTONS{
    FaceButton{"A", Tint::of(0x7FDB6A)}, FaceButton{"B", Tint::of(0xFF7361)},
    FaceButton{"X", Tint::of(0x74B4FF)}, FaceButton{"Y", Tint::of(0xFFD84F)}};

/// The way that an arm of the D-pad points, if the label is one's.
std::optional<Vec2> pad_arm(std::string_view label) {
    const auto arm = [](std::string_view binding, Vec2 way) {
        return std::pair{Binding::parse(binding).value().label(), way};
    };
    static const std::array arms{arm("pad:Up", {0, -1}), arm("pad:Down", {0, 1}),
                                 arm("pad:Left", {-1, 0}), arm("pad:Right", {1, 0})};
    const auto* found = std::ranges::find(arms, label, &std::pair<std::string, Vec2>::first);
    return found != arms.end() ? std::optional{found->second} : std::nullopt;
}

void draw_pad_cross(Canvas& canvas, Rect cap, Vec2 lit) {
    const float third = cap.height / 3;
    const std::array bars{cap.inset(third - 1, 0), cap.inset(0, third - 1)};
    for (const Rect bar : bars) {
        canvas.fill(bar, tint::BRASS);
    }
    for (const Rect bar : bars) {
        canvas.fill(bar.inset(1), BUTTON_FACE);
    }
    canvas.fill(Rect::around(cap.centre() + lit * (third - 0.5F), Vec2{third}), tint::WHITE);
}

TextStyle cap_lettering(float height) {
    return {.size = height * 0.7F, .rimmed = false};
}

} // namespace

float key_cap_width(Canvas& canvas, std::string_view label, float height) {
    const float lettering = canvas.width(label, cap_lettering(height));
    return label.size() == 1 || pad_arm(label) ? height
                                               : std::max(height, lettering + height * 0.6F);
}

void key_cap(Canvas& canvas, Rect rect, std::string_view label, Align align) {
    const float width = key_cap_width(canvas, label, rect.height);
    const Rect cap{aligned_x(rect, width, align), rect.y, width, rect.height};
    if (const auto arm = pad_arm(label)) {
        draw_pad_cross(canvas, cap, *arm);
        return;
    }
    const TextStyle style = cap_lettering(cap.height);
    const auto* face = std::ranges::find(FACE_BUTTONS, label, &FaceButton::label);
    if (canvas.hints().device == Device::Pad && face != FACE_BUTTONS.end()) {
        canvas.disc(cap.centre(), cap.height / 2, face->tint.shaded(0.8F));
        canvas.disc(cap.centre(), cap.height / 2 - 1.6F, BUTTON_FACE);
        canvas.letter(cap, label, style.tinted(face->tint));
        return;
    }
    canvas.skin(cap, skin::KEY);
    // The top of the cap stands above its front edge.
    canvas.letter(cap.moved({0, -1}), label, style);
}

void key_cap(Canvas& canvas, Rect rect, Action action, Align align) {
    if (canvas.hints().bound(action)) {
        key_cap(canvas, rect, canvas.hints().label(action), align);
    }
}

} // namespace blobber::ui
