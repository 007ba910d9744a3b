// Clicks on the HUD.
#include "ui/hud/hud_frame.h"

namespace blobber::ui {

bool HudFrame::offer(Rect rect, std::string label, Press press, bool enabled) const {
    const bool pointed = enabled && input.pointer && rect.contains(*input.pointer / canvas.scale());
    if (pointed && input.has(Action::Click)) {
        requests.emplace_back(request::Tap{press});
    }
    canvas.list({std::move(label), rect, pointed, enabled, true});
    return pointed;
}

} // namespace blobber::ui
