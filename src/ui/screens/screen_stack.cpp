// Opens, lays out and closes screens.
#include "ui/screens/screen_stack.h"

namespace blobber::ui {

void ScreenStack::open(std::unique_ptr<Screen> screen) {
    open_.push_back({std::move(screen), holds_->acquire()});
}

bool ScreenStack::build(Canvas& canvas, const MenuInput& input, const Saves& saves,
                        const Game* game, Requests& requests) {
    Open& top = open_.back();
    Form form(canvas, top.focus, input, requests);
    Stage stage{canvas, form, requests, saves, game, top.age};
    top.screen->build(stage);
    const bool focus_moved = top.focus.settle();
    if (stage.close) {
        open_.pop_back();
    }
    if (stage.open) {
        open(std::move(stage.open));
    }
    return focus_moved || form.used();
}

} // namespace blobber::ui
