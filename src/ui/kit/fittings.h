// The kit's still pieces: panels, rules, gauges and framed pictures.
#pragma once

#include "ui/kit/canvas.h"

namespace blobber::ui {

/// The height that titled_panel() takes beyond its contents.
inline constexpr float PANEL_TRIM = 126;

/// Dark wood in brass in the middle of the screen, under a heading. Answers the room inside it.
[[nodiscard]] Rect titled_panel(Canvas& canvas, std::string_view title, Vec2 inside);

/// An ornamental line across the middle of `rect`.
void rule(Canvas& canvas, Rect rect);

/// A soft darkness behind words that stand on the scene.
void backing(Canvas& canvas, Rect words, float strength = 0.72F);

/// A dark hollow in a panel, for a list or for typing.
void well(Canvas& canvas, Rect rect);

/// A dark card in a brass frame, for a tip or a menu.
void card(Canvas& canvas, Rect rect);

struct Gauge {
    /// From 0 to 1.
    float full{};
    Tint tint;
    /// Where it stood a moment ago: what has just been lost shows pale.
    float was{};
};
void gauge(Canvas& canvas, Rect rect, const Gauge& gauge);

/// `amount` as a part of `whole`, from 0 to 1.
[[nodiscard]] float part_of(std::int64_t amount, std::int64_t whole);

/// A portrait or an icon in a brass frame.
void framed(Canvas& canvas, Rect rect, std::string_view picture, bool lit, Tint tint = tint::WHITE);

} // namespace blobber::ui
