// The veil, prompts, footer, fields and leave-taking that screens share.
#include "ui/screens/common.h"

#include "ui/kit/fittings.h"
#include "ui/kit/key_cap.h"
#include "ui/kit/passage.h"
#include "ui/screens/screens.h"

#include <fmt/format.h>

#include <ranges>

namespace blobber::ui {

void veil(Canvas& canvas, float darkness) {
    canvas.fill(canvas.area(), tint::NIGHT.faded(darkness));
}

void prompts(Canvas& canvas, std::initializer_list<Prompt> shown) {
    Rect row = canvas.area().inset(18, 10).cut_top(28);
    for (const auto& [action, words] : std::views::reverse(std::span{shown})) {
        const Passage prompt =
            Passage::prompt(canvas, action, words, text::SMALL.tinted(tint::MUTED), row.width);
        prompt.show(canvas, row.cut_right(prompt.size().x));
        row.cut_right(18);
    }
}

void menu_prompts(Canvas& canvas, bool can_go_back) {
    const Prompt choose{Action::MenuAccept, "Choose"};
    if (can_go_back) {
        prompts(canvas, {choose, {Action::MenuBack, "Back"}});
    } else {
        prompts(canvas, {choose});
    }
}

float list_height(const Canvas& canvas, float others, int most_rows) {
    constexpr float MARGINS = 84;
    const float room = canvas.area().height - MARGINS - PANEL_TRIM - others;
    return ROW_PITCH * std::min(std::floor(room / ROW_PITCH), static_cast<float>(most_rows));
}

FieldUse text_field(Stage& stage, Rect rect, const TextField& field, std::string& text) {
    const FieldUse use = stage.form.field(rect, field, text);
    if (use == FieldUse::WantsKeyboard) {
        stage.open = keyboard_screen(field, text);
    }
    return use;
}

void binding_caps(Canvas& canvas, Rect rect, std::span<const Binding> bindings) {
    rect = Rect::around(rect.centre(), {rect.width, 26});
    for (const Binding& binding : bindings) {
        const auto device = canvas.on(binding.control.device());
        const std::string label = binding.label(canvas.hints().style);
        const float width = key_cap_width(canvas, label, rect.height);
        if (width + 20 > rect.width) {
            canvas.letter(rect, "…", text::SMALL.aligned(Align::Left));
            return;
        }
        key_cap(canvas, rect.cut_left(width + 6), label, Align::Left);
    }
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

} // namespace blobber::ui
