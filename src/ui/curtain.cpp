#include "ui/curtain.h"

#include "ui/kit/fittings.h"

#include <fmt/core.h>

namespace blobber::ui {
namespace {

constexpr float LIFTING_SECONDS = 0.5F;
/// A load that is over sooner than this shows only darkness, and so flashes no words.
constexpr float WORDS_AFTER = 0.1F;
constexpr float WORDS_FADE = 0.15F;
constexpr Vec2 LOADING_COLUMN{900, 300};
constexpr float LOADING_EMBLEM = 150;
constexpr Vec2 LOADING_GAUGE{400, 16};

} // namespace

void Curtain::advance(bool loading, float seconds) {
    drawn_ = loading ? 1 : std::max(drawn_ - seconds / LIFTING_SECONDS, 0.0F);
    seconds_loading_ = loading ? seconds_loading_ + seconds : 0;
}

void Curtain::show(Canvas& canvas) const {
    if (drawn_ > 0) {
        canvas.fill(canvas.area(), tint::NIGHT.faded(drawn_ * drawn_));
    }
}

void Curtain::show_loading(Canvas& canvas, const Level& level, float progress) const {
    show(canvas);
    const auto fade = canvas.faded(ramp(seconds_loading_, WORDS_AFTER, WORDS_AFTER + WORDS_FADE));
    Rect column = Rect::around(canvas.area().centre(), LOADING_COLUMN);
    const Rect emblem = column.cut_top(LOADING_EMBLEM).narrowed(LOADING_EMBLEM);
    canvas.glow(emblem.inset(-260, -130), tint::FLAME.faded(0.08F + 0.14F * progress));
    canvas.picture(emblem, EMBLEM_PICTURE);
    canvas.text(column.cut_top(80), level.name, text::HEADING.sized(50));
    rule(canvas, column.cut_top(20).narrowed(LOADING_GAUGE.x));
    const Rect bar = column.cut_bottom(LOADING_GAUGE.y).narrowed(LOADING_GAUGE.x);
    gauge(canvas, bar, {progress, tint::BRASS});
    canvas.list({.label = "Loading", .rect = bar, .value = fmt::format("{:.0f}%", 100 * progress)});
}

} // namespace blobber::ui
