// The veil, prompts, footer and leave-taking that screens share.
#include "ui/screens/common.h"

#include "ui/kit/passage.h"
#include "ui/screens/screens.h"

#include <fmt/format.h>

namespace blobber::ui {

void veil(Canvas& canvas, float darkness) {
    canvas.fill(canvas.area(), tint::NIGHT.faded(darkness));
}

void menu_prompts(Canvas& canvas, bool can_go_back) {
    Rect row = canvas.area().inset(18, 14).cut_top(28);
    const auto add = [&](Action action) {
        const Passage prompt = Passage::prompt(canvas, action, row_of(action).name,
                                               text::SMALL.tinted(tint::MUTED), row.width);
        prompt.show(canvas, row.cut_right(prompt.size().x));
        row.cut_right(18);
    };
    if (can_go_back) {
        add(Action::MenuBack);
    }
    add(Action::MenuAccept);
}

void footer(Stage& stage, Rect room, std::string_view closing, int& page, int pages) {
    const Rect row = room.cut_bottom(BUTTON_HEIGHT);
    stage.form.pager(row, page, pages);
    if (pages > 1) {
        stage.canvas.text(room, fmt::format("Page {} of {}", page + 1, pages),
                          text::SMALL.sized(16).tinted(tint::MUTED));
    }
    stage.close = stage.form.button(row.narrowed(170), {closing}) || stage.form.back();
    menu_prompts(stage.canvas, true);
}

void leave_game(Stage& stage, std::string verb, Request request) {
    const World* world = stage.game != nullptr ? &stage.game->world : nullptr;
    if (world != nullptr && world->outcome == Outcome::Playing && *world != stage.saves.kept) {
        stage.open = confirm_screen(std::move(verb), std::move(request));
    } else {
        stage.requests.push_back(std::move(request));
    }
}

} // namespace blobber::ui
