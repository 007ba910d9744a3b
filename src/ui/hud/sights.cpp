// Draws the crosshair and the use prompt.
#include "ui/hud/sights.h"

#include "ui/kit/fittings.h"
#include "ui/kit/passage.h"

namespace blobber::ui {
namespace {

/// A dot, which four ticks close on when there is something to hit.
void crosshair(Canvas& canvas, bool on_target) {
    const Vec2 centre = canvas.area().centre();
    const Tint tint = on_target ? Tint::of(0xFFB59A) : tint::BONE.faded(0.85F);
    canvas.disc(centre, 3.2F, tint::BLACK.faded(0.5F));
    canvas.disc(centre, 2, tint);
    if (!on_target) {
        return;
    }
    for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
        const Rect tick = Rect::around(centre + way * 11.0F, 2.0F + glm::abs(way) * 4.0F);
        canvas.fill(tick.inset(-1), tint::BLACK.faded(0.5F));
        canvas.fill(tick, tint);
    }
}

void show_use_prompt(Canvas& canvas, Rect column, std::string_view use, std::string_view obstacle) {
    const Passage prompt = Passage::prompt(canvas, Action::Interact, use, text::BODY, 560);
    const Vec2 middle = canvas.area().centre();
    const float y = std::min(middle.y + 120, column.bottom() - prompt.size().y / 2);
    const Rect place = Rect::around({middle.x, y}, prompt.size());
    backing(canvas, place);
    prompt.show(canvas, place);
    if (!obstacle.empty()) {
        const Passage why(canvas, obstacle, text::SMALL.tinted(tint::HARM), 420);
        const Rect below =
            Rect::around({place.centre().x, place.bottom() + why.size().y / 2}, why.size());
        backing(canvas, below);
        why.show(canvas, below);
    }
}

} // namespace

void show_sights(const HudFrame& frame, Rect column, const Sighting& seen) {
    crosshair(frame.canvas, seen.target != nullptr);
    if (seen.use) {
        show_use_prompt(frame.canvas, column, *seen.use, seen.obstacle);
    }
}

} // namespace blobber::ui
