// Buttons and pagers: how they look and sound.
#include "ui/kit/form.h"

namespace blobber::ui {
namespace {

constexpr float PAGER_BUTTON_WIDTH = 156;

void draw_button(Canvas& canvas, Rect rect, const Button& button, bool focused) {
    TextStyle style = button.as_typed ? text::BODY : text::LABEL;
    if (!button.enabled) {
        style.tint = tint::MUTED.shaded(0.62F);
    }
    if (focused) {
        style.tint = Tint::of(0xFFF6DC);
        canvas.glow(rect.inset(-rect.width * 0.22F, -22), tint::FLAME.faded(0.3F));
    }
    canvas.skin(rect, focused ? skin::BUTTON_LIT : skin::BUTTON,
                tint::WHITE.shaded(button.enabled ? 1 : 0.55F));
    Rect inside = rect.inset(12, 0);
    const Rect left = inside.cut_left(14);
    const Rect right = inside.cut_right(14);
    canvas.letter(inside, button.label, style);
    if (focused) {
        // A shape as well as a colour.
        for (const Rect place : {left, right}) {
            canvas.letter(place, "◆", {.size = 12, .tint = tint::GOLD});
        }
    }
}

} // namespace

Form::Form(Canvas& canvas, Focus& focus, const MenuInput& input, Requests& requests)
    : canvas_(&canvas), focus_(&focus), requests_(&requests),
      taken_(focus.take(input, canvas.scale())) {
    if (taken_.pressed) {
        sound("ui-press");
    } else if (taken_.moved || taken_.back) {
        sound("ui-move");
    }
}

void Form::sound(const char* id) {
    requests_->emplace_back(request::Sound{{id}});
}

bool Form::button(Rect rect, const Button& button) {
    const std::string_view id = button.id.empty() ? button.label : button.id;
    const bool focused = button.enabled && focus_->offer(id, rect);
    draw_button(*canvas_, rect, button, focused);
    canvas_->list({std::string(button.label), rect, focused, button.enabled, true});
    return button.enabled && taken_.pressed == id;
}

bool Form::next_button(Rect& column, const Button& next) {
    return button(column.cut_top(BUTTON_PITCH).cut_top(BUTTON_HEIGHT), next);
}

void Form::pager(Rect row, int& page, int pages) {
    int to = std::clamp(page + taken_.scroll, 0, pages - 1);
    if (pages > 1) {
        // They wrap round, so neither is ever disabled under the focus.
        if (button(row.cut_right(PAGER_BUTTON_WIDTH), {"Next"})) {
            to = (to + 1) % pages;
        }
        if (button(row.cut_left(PAGER_BUTTON_WIDTH), {"Previous"})) {
            to = (to + pages - 1) % pages;
        }
    }
    if (std::exchange(page, to) != to) {
        sound("page");
    }
}

int page_count(int count, int per_page) {
    return std::max(1, (count + per_page - 1) / per_page);
}

} // namespace blobber::ui
