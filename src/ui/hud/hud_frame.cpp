// The pointer on the HUD, and whom the HUD speaks for.
#include "ui/hud/hud_frame.h"

#include "sim/actor/order.h"

namespace blobber::ui {

std::optional<Slot> HudFrame::next_up() const {
    if (const std::optional<Slot> acting = game.acting()) {
        return acting;
    }
    const std::vector<Turn> turns = order(game.world, content);
    const auto first =
        std::ranges::find_if(turns, [](const Turn& turn) { return turn.actor.is_member(); });
    return first != turns.end() ? std::optional{first->actor.number} : std::nullopt;
}

bool HudFrame::pointed(Rect rect) const {
    return input.pointer && rect.contains(*input.pointer / canvas.scale());
}

bool HudFrame::offer(Rect rect, std::string label, Request request, bool enabled) const {
    const bool lit = enabled && pointed(rect);
    if (lit && input.has(Action::Click)) {
        requests.push_back(std::move(request));
    }
    canvas.list({std::move(label), rect, lit, enabled, true});
    return lit;
}

} // namespace blobber::ui
