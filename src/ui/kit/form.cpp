// The controls that lead somewhere: buttons, pagers, tabs and chips.
#include "ui/kit/form.h"

#include "ui/kit/key_cap.h"

namespace blobber::ui {
namespace {

constexpr float PAGER_BUTTON_WIDTH = 156;

void draw_button(Canvas& canvas, Rect rect, const Button& button, bool focused) {
    TextStyle style = button.as_typed ? text::BODY : text::LABEL;
    if (!button.enabled) {
        style.tint = tint::MUTED.shaded(0.62F);
    }
    if (focused) {
        style.tint = tint::FOCUSED;
        canvas.glow(rect.inset(-rect.width * 0.22F, -22), tint::FLAME.faded(0.3F));
    }
    canvas.skin(rect, focused ? skin::BUTTON_LIT : skin::BUTTON,
                tint::WHITE.shaded(button.enabled ? 1 : 0.55F));
    Rect inside = rect.inset(12, 0);
    const Rect left = inside.cut_left(14);
    const Rect right = inside.cut_right(14);
    // A key of one letter has no room for ornament.
    const bool narrow = rect.width < 2 * rect.height;
    canvas.letter(narrow ? rect : inside, button.label, style);
    if (focused && narrow) {
        canvas.skin(rect.inset(-3), skin::FRAME_LIT);
    } else if (focused) {
        // A shape as well as a colour.
        for (const Rect place : {left, right}) {
            canvas.letter(place, "◆", {.size = 12, .tint = tint::GOLD});
        }
    }
}

void draw_tab(Canvas& canvas, Rect rect, std::string_view name, bool open, bool focused) {
    const TextStyle style = text::LABEL.sized(21);
    if (focused) {
        draw_button(canvas, rect, {name}, true);
    } else if (open) {
        canvas.skin(rect, skin::PLAQUE);
        canvas.letter(rect.inset(8, 0), name, style.tinted(tint::GOLD));
    } else {
        canvas.letter(rect.inset(8, 0), name, style.tinted(tint::MUTED));
    }
    if (open) {
        canvas.letter(Rect::around({rect.centre().x, rect.bottom() + 2}, {20, 14}), "▼",
                      {.size = 13, .tint = tint::GOLD});
    }
}

} // namespace

Form::Form(Canvas& canvas, Focus& focus, const MenuInput& input, Requests& requests)
    : canvas_(&canvas), focus_(&focus), input_(&input), requests_(&requests),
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

void Form::change(int& value, int to, const char* sound_id) {
    if (std::exchange(value, to) != to) {
        changed_ = true;
        if (!taken_.pressed) {
            sound(sound_id);
        }
    }
}

std::optional<Vec2> Form::drag(std::string_view id, Rect grip) {
    if (!input_->pointer) {
        return {};
    }
    const Vec2 at = *input_->pointer / canvas_->scale();
    if (input_->has(Action::Click) && grip.contains(at)) {
        focus_->dragged = id;
    }
    return focus_->dragged == id ? std::optional{at} : std::nullopt;
}

bool Form::button(Rect rect, const Button& button) {
    const std::string_view id = button.id.empty() ? button.label : button.id;
    const bool focused = button.enabled && focus_->offer(id, rect);
    draw_button(*canvas_, rect, button, focused);
    canvas_->list({std::string(button.label),
                   rect,
                   focused,
                   button.enabled,
                   true,
                   {},
                   std::string(button.id)});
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

bool Form::tabs(Rect strip, std::span<const std::string_view> names, int& tab) {
    constexpr float CAP_HEIGHT = 26;
    constexpr float PADDING = 56;
    const int count = static_cast<int>(names.size());
    const bool focused = focus_->offer(TABS_ID, strip, Focus::Role::Aside);
    for (const Action action : {Action::PreviousTab, Action::NextTab}) {
        const float width =
            key_cap_width(*canvas_, canvas_->hints().label(action), CAP_HEIGHT) + 10;
        const Rect end = action == Action::NextTab ? strip.cut_right(width) : strip.cut_left(width);
        key_cap(*canvas_, Rect::around(end.centre(), {width, CAP_HEIGHT}), action);
    }

    int to = tab + (focused ? taken_.adjust : 0) + static_cast<int>(pressed(Action::NextTab)) -
             static_cast<int>(pressed(Action::PreviousTab));
    const auto wanted = [&](std::string_view name) {
        return canvas_->width(name, text::LABEL) + PADDING;
    };
    float total = 0;
    for (const std::string_view name : names) {
        total += wanted(name);
    }
    const float stretch = strip.width / total;
    for (int index = 0; index < count; ++index) {
        const Rect place = strip.cut_left(wanted(names[index]) * stretch);
        const bool open = index == tab;
        draw_tab(*canvas_, place, names[index], open, open && focused);
        canvas_->list(
            {std::string(names[index]), place, open && focused, true, true, open ? "open" : ""});
        if (taken_.clicked && place.contains(*taken_.clicked)) {
            to = index;
        }
    }
    const int before = tab;
    change(tab, wrapped(to, count), "page");
    return tab != before;
}

Touch Form::area(Rect rect, const Labelled& labelled, Focus::Role role) {
    const std::string_view id = labelled.id.empty() ? labelled.label : labelled.id;
    const bool lit = focus_->offer(id, rect, role);
    canvas_->list({std::string(labelled.label), rect, lit, labelled.enabled, true,
                   std::string(labelled.value), std::string(labelled.id)});
    return {lit, labelled.enabled && taken_.pressed == id};
}

bool Form::chips(Rect strip, std::span<const std::string_view> names, int& chosen, Action next) {
    constexpr float PADDING = 16;
    const TextStyle style = text::SMALL;
    const float cap = key_cap_width(*canvas_, canvas_->hints().label(next), 22) + 4;
    key_cap(*canvas_, Rect::around(strip.cut_left(cap).centre(), {cap, 22}), next, Align::Left);
    float total = 0;
    for (const std::string_view name : names) {
        total += canvas_->width(name, style) + PADDING;
    }
    const float stretch = std::min(strip.width / total, 1.6F);
    int to = chosen + static_cast<int>(pressed(next));
    for (int index = 0; index < std::ssize(names); ++index) {
        const std::string_view name = names[index];
        const Rect place = strip.cut_left((canvas_->width(name, style) + PADDING) * stretch);
        const bool on = index == chosen;
        const std::string id = "chip " + std::string(name);
        const Touch touch = area(place, {name, on ? "chosen" : "", id});
        if (touch.focused || on) {
            canvas_->skin(place, touch.focused ? skin::PLAQUE_LIT : skin::PLAQUE);
        }
        if (on) {
            canvas_->letter(Rect::around({place.centre().x, place.bottom() + 1}, {20, 12}), "▼",
                            {.size = 10, .tint = tint::GOLD});
        }
        const Tint tint = touch.focused ? tint::FOCUSED : on ? tint::GOLD : tint::MUTED;
        canvas_->letter(place.inset(3, 0), name, style.tinted(tint));
        to = touch.pressed ? index : to;
    }
    const int before = chosen;
    change(chosen, wrapped(to, static_cast<int>(names.size())), "page");
    return chosen != before;
}

void Form::begin_popup() {
    focus_->withdraw();
    canvas_->disable_listed();
}

int wrapped(int index, int count) {
    return (index % count + count) % count;
}

int page_count(int count, int per_page) {
    return std::max(1, (count + per_page - 1) / per_page);
}

} // namespace blobber::ui
