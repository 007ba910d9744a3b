// Draws key caps, and the pad's four face buttons in their colours.
#include "ui/kit/key_cap.h"

#include <array>

namespace blobber::ui {
namespace {

struct FaceButton {
    std::string_view label;
    Tint tint;
};
constexpr std::array FACE_BUTTONS{
    FaceButton{"A", Tint::of(0x7FDB6A)}, FaceButton{"B", Tint::of(0xFF7361)},
    FaceButton{"X", Tint::of(0x74B4FF)}, FaceButton{"Y", Tint::of(0xFFD84F)}};

TextStyle cap_lettering(float height) {
    return {.size = height * 0.7F, .rimmed = false};
}

} // namespace

float key_cap_width(Canvas& canvas, std::string_view label, float height) {
    const float lettering = canvas.width(label, cap_lettering(height));
    return label.size() == 1 ? height : std::max(height, lettering + height * 0.6F);
}

void key_cap(Canvas& canvas, Rect rect, std::string_view label, Align align) {
    const float width = key_cap_width(canvas, label, rect.height);
    const Rect cap{aligned_x(rect, width, align), rect.y, width, rect.height};
    const TextStyle style = cap_lettering(cap.height);
    const auto* face = std::ranges::find(FACE_BUTTONS, label, &FaceButton::label);
    if (canvas.hints().device == Device::Pad && face != FACE_BUTTONS.end()) {
        canvas.disc(cap.centre(), cap.height / 2, face->tint.shaded(0.8F));
        canvas.disc(cap.centre(), cap.height / 2 - 1.6F, Tint::of(0x1A1714));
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
