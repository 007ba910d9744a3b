// The editors' colours and measures: the game's brass and bone, on dark oak.
#pragma once

#include "ui/kit/rect.h"
#include "ui/kit/style.h"

#include <imgui.h>

namespace blobber::editor {

using ui::Rect;
using ui::Tint;

namespace colour {
using namespace ui::tint;
inline constexpr Tint GROUND = Tint::of(0x0A0B10);
inline constexpr Tint PANEL = Tint::of(0x1A1613);
inline constexpr Tint CARD = Tint::of(0x272019);
inline constexpr Tint WELL = Tint::of(0x0E0C0B);
inline constexpr Tint BUTTON = Tint::of(0x352A1D);
inline constexpr Tint LIT = Tint::of(0x6B4C1C);
inline constexpr Tint LINE = Tint::of(0x4D3C22);
inline constexpr Tint FAINT = Tint::of(0x8C806B);
} // namespace colour

/// In units: the height of a control, and the gap between two.
inline constexpr float ROW = 25;
inline constexpr float GAP = 4;

[[nodiscard]] inline ImVec2 im(Vec2 point) {
    return {point.x, point.y};
}
[[nodiscard]] inline Vec2 vec(ImVec2 point) {
    return {point.x, point.y};
}
[[nodiscard]] inline ImVec2 low(Rect rect) {
    return {rect.x, rect.y};
}
[[nodiscard]] inline ImVec2 high(Rect rect) {
    return {rect.right(), rect.bottom()};
}
[[nodiscard]] inline ImU32 ink(Tint tint) {
    return ImGui::ColorConvertFloat4ToU32({tint.red, tint.green, tint.blue, tint.opacity});
}

void apply_skin(ImGuiStyle& style);

} // namespace blobber::editor
