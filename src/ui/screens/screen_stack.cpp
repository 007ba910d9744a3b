// Opens, lays out and closes screens.
#include "ui/screens/screen_stack.h"

namespace blobber::ui {

void ScreenStack::open(std::unique_ptr<Screen> screen) {
    open_.push_back({std::move(screen), holds_->acquire()});
}

std::optional<Vec3> ScreenStack::speaker() const {
    for (const Open& each : open_) {
        if (const std::optional<Vec3> face = each.screen->speaker()) {
            return face;
        }
    }
    return {};
}

Listening ScreenStack::listening() const {
    if (top().needs().capture) {
        return Listening::Binding;
    }
    return open_.back().focus.edited.empty() ? Listening::Actions : Listening::Text;
}

bool ScreenStack::build(const Surroundings& surroundings) {
    Open& top = open_.back();
    Form form(surroundings.canvas, top.focus, surroundings.input, surroundings.requests);
    Stage stage{surroundings, form, top.age};
    top.screen->build(stage);
    const bool focus_moved = top.focus.settle();
    if (stage.close) {
        close();
    }
    if (stage.open) {
        open(std::move(stage.open));
    }
    return focus_moved || form.used() || stage.stale;
}

} // namespace blobber::ui
