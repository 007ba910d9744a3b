// Draws the plaque in the top left corner.
#include "ui/hud/replay_sign.h"

#include "ui/hud/layout.h"
#include "ui/kit/fittings.h"
#include "ui/kit/passage.h"

namespace blobber::ui {

void show_replay_sign(Canvas& canvas, const ReplayState& state) {
    const Rect plaque = canvas.area().inset(layout::MARGIN).cut_top(96).cut_left(236);
    canvas.skin(plaque, skin::PLAQUE);
    Rect room = plaque.inset(16, 10);
    const Rect head = room.cut_top(30);
    canvas.text(head, "Replay", text::HEADING.sized(25).aligned(Align::Left));
    canvas.text(head, std::to_string(state.speed) + "×", text::BODY.aligned(Align::Right));
    gauge(canvas, room.cut_top(14).inset(0, 2), {state.progress, tint::GOLD});

    Rect row = room.cut_bottom(28);
    const Passage speed =
        Passage::prompt(canvas, Action::Interact, "Speed", text::SMALL, row.width);
    const Passage pause = Passage::prompt(canvas, Action::Pause, "Pause", text::SMALL, row.width);
    speed.show(canvas, row.cut_left(speed.size().x));
    pause.show(canvas, row.cut_right(pause.size().x));
}

} // namespace blobber::ui
