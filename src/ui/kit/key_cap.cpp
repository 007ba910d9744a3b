// Draws key caps, and each maker's pad: face buttons in their colours, the D-pad, and the rest.
#include "ui/kit/key_cap.h"

#include "ui/kit/utf8.h"

#include <array>

namespace blobber::ui {
namespace {

constexpr Tint BUTTON_FACE = Tint::of(0x1A1714);
constexpr Tint GREEN = Tint::of(0x7FDB6A);
constexpr Tint RED = Tint::of(0xFF7361);
constexpr Tint BLUE = Tint::of(0x74B4FF);

struct PadPart {
    std::string_view binding;
    /// By PadStyle.
    std::array<Tint, 3> tints{tint::BONE, tint::BONE, tint::BONE};
    /// The way that an arm of the D-pad points.
    std::optional<Vec2> arm;
    /// Stands for the label, which is too long for a cap.
    std::string_view sign;
};
const std::vector<PadPart> PAD_PARTS{{"pad:A", {GREEN, BLUE, tint::BONE}},
                                     {"pad:B", {RED, RED, tint::BONE}},
                                     {"pad:X", {BLUE, Tint::of(0xF59AD8), tint::BONE}},
                                     {"pad:Y", {Tint::of(0xFFD84F), GREEN, tint::BONE}},
                                     {.binding = "pad:Up", .arm = Vec2{0, -1}},
                                     {.binding = "pad:Down", .arm = Vec2{0, 1}},
                                     {.binding = "pad:Left", .arm = Vec2{-1, 0}},
                                     {.binding = "pad:Right", .arm = Vec2{1, 0}},
                                     {.binding = "pad:LX-", .sign = "LS ←"},
                                     {.binding = "pad:LX+", .sign = "LS →"},
                                     {.binding = "pad:LY-", .sign = "LS ↑"},
                                     {.binding = "pad:LY+", .sign = "LS ↓"},
                                     {.binding = "pad:RX-", .sign = "RS ←"},
                                     {.binding = "pad:RX+", .sign = "RS →"},
                                     {.binding = "pad:RY-", .sign = "RS ↑"},
                                     {.binding = "pad:RY+", .sign = "RS ↓"},
                                     {"pad:LB"},
                                     {"pad:RB"},
                                     {"pad:LT"},
                                     {"pad:RT"},
                                     {"pad:L3"},
                                     {"pad:R3"},
                                     {"pad:Back"},
                                     {"pad:Start"},
                                     {"pad:Guide"}};

/// The part of the pad in use that a label names or, as in "LB ↑", begins with.
const PadPart* pad_part(const Hints& hints, std::string_view label) {
    static const auto labels = [] {
        std::array<std::vector<std::string>, 3> by_style;
        for (std::size_t style = 0; style < by_style.size(); ++style) {
            for (const PadPart& part : PAD_PARTS) {
                by_style.at(style).push_back(
                    Binding::parse(part.binding).value().label(static_cast<PadStyle>(style)));
            }
        }
        return by_style;
    }();
    if (hints.device != Device::Pad) {
        return nullptr;
    }
    const auto& known = labels.at(static_cast<std::size_t>(hints.style));
    const auto found = std::ranges::find_if(known, [label](std::string_view name) {
        return label.starts_with(name) && (label == name || label[name.size()] == ' ');
    });
    return found != known.end() ? &PAD_PARTS.at(found - known.begin()) : nullptr;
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

std::string_view shown_as(const PadPart* part, std::string_view label) {
    return part != nullptr && !part->sign.empty() ? part->sign : label;
}

} // namespace

float key_cap_width(Canvas& canvas, std::string_view label, float height) {
    const PadPart* part = pad_part(canvas.hints(), label);
    if (first_letter_size(label) == label.size() || (part != nullptr && part->arm)) {
        return height;
    }
    const float lettering = canvas.width(shown_as(part, label), cap_lettering(height));
    return std::max(height, lettering + height * 0.6F);
}

void key_cap(Canvas& canvas, Rect rect, std::string_view label, Align align) {
    const float width = key_cap_width(canvas, label, rect.height);
    const Rect cap{aligned_x(rect, width, align), rect.y, width, rect.height};
    TextStyle style = cap_lettering(cap.height);
    const PadPart* part = pad_part(canvas.hints(), label);
    if (part == nullptr) {
        canvas.skin(cap, skin::KEY);
        // The top of the cap stands above its front edge.
        canvas.letter(cap.moved({0, -1}), label, style);
    } else if (part->arm) {
        draw_pad_cross(canvas, cap, *part->arm);
    } else {
        style.tint = part->tints.at(static_cast<std::size_t>(canvas.hints().style));
        style.bold = width == cap.height;
        canvas.pill(cap, style.tint.shaded(0.75F));
        canvas.pill(cap.inset(1.6F), BUTTON_FACE);
        canvas.letter(cap, shown_as(part, label), style);
    }
}

void key_cap(Canvas& canvas, Rect rect, Action action, Align align) {
    if (canvas.hints().bound(action)) {
        key_cap(canvas, rect, canvas.hints().label(action), align);
    }
}

} // namespace blobber::ui
