// Draws panels, rules, gauges and framed pictures.
#include "ui/kit/fittings.h"

namespace blobber::ui {
namespace {

constexpr float PANEL_SIDE = 40;
constexpr float PANEL_HEAD = 94;
/// The rule's picture is this many times as wide as it is high.
constexpr float RULE_SHAPE = 512.0F / 24;

} // namespace

Rect titled_panel(Canvas& canvas, std::string_view title, Vec2 inside) {
    const Rect panel =
        Rect::around(canvas.area().centre(), inside + Vec2{2 * PANEL_SIDE, PANEL_TRIM});
    canvas.skin(panel, skin::PANEL);
    Rect room = panel.inset(PANEL_SIDE, 0);
    Rect head = room.cut_top(PANEL_HEAD);
    head.cut_top(22);
    canvas.text(head.cut_top(44), title, text::HEADING);
    rule(canvas, head.cut_top(14).narrowed(std::min(inside.x, 300.0F)));
    return room.cut_top(inside.y);
}

void rule(Canvas& canvas, Rect rect) {
    canvas.picture(Rect::around(rect.centre(), {rect.width, rect.width / RULE_SHAPE}),
                   RULE_PICTURE);
}

void backing(Canvas& canvas, Rect words, float strength) {
    canvas.glow(words.inset(-words.width * 0.4F - 40, -words.height * 0.5F - 10),
                tint::BLACK.faded(strength));
}

void well(Canvas& canvas, Rect rect) {
    canvas.wash_down(rect.inset(1), tint::BLACK.faded(0.5F), tint::BLACK.faded(0.3F));
    canvas.skin(rect, skin::BAR, tint::WHITE.shaded(0.7F));
}

void card(Canvas& canvas, Rect rect) {
    canvas.wash_down(rect.inset(3), Tint::of(0x17110D), Tint::of(0x0B0807));
    canvas.skin(rect, skin::FRAME, tint::WHITE.shaded(0.85F));
}

void gauge(Canvas& canvas, Rect rect, const Gauge& gauge) {
    const Rect hollow = rect.inset(1.5F);
    const auto part = [&hollow](float full) { return Rect{hollow}.cut_left(hollow.width * full); };
    canvas.fill(hollow, Tint::of(0x0D0907).faded(0.9F));
    if (gauge.was > gauge.full) {
        canvas.fill(part(gauge.was), tint::FLAME.faded(0.8F));
    }
    Rect filled = part(gauge.full);
    canvas.wash_down(filled, gauge.tint, gauge.tint.shaded(0.55F));
    canvas.wash_down(filled.cut_top(hollow.height / 2), tint::WHITE.faded(0.22F),
                     tint::WHITE.faded(0.03F));
    canvas.skin(rect, skin::BAR);
}

float part_of(std::int64_t amount, std::int64_t whole) {
    return whole > 0 ? ramp(static_cast<float>(amount), 0, static_cast<float>(whole)) : 0;
}

void framed(Canvas& canvas, Rect rect, std::string_view picture, bool lit, Tint tint) {
    const Rect inside = rect.inset(3);
    canvas.wash_down(inside, Tint::of(0x241A14), Tint::of(0x0E0A08));
    canvas.picture(inside, picture, tint);
    canvas.skin(rect, lit ? skin::FRAME_LIT : skin::FRAME, tint::WHITE.shaded(lit ? 1 : 0.85F));
}

} // namespace blobber::ui
