// The controls that hold a value: switches, choices, sliders and text fields.
#include "ui/kit/fittings.h"
#include "ui/kit/form.h"
#include "ui/kit/utf8.h"

namespace blobber::ui {
namespace {

/// Of a row's control, at its right.
constexpr float VALUE_WIDTH = 300;
constexpr float ARROW_WIDTH = 34;
constexpr float READING_WIDTH = 84;
constexpr TextStyle VALUE = text::BODY.sized(21).tinted(tint::GOLD);

void knob(Canvas& canvas, Vec2 centre, bool lit) {
    canvas.disc(centre + Vec2{0, 1}, 11, tint::BLACK.faded(0.6F));
    canvas.disc(centre, 10, tint::BRASS.shaded(lit ? 0.8F : 0.5F));
    canvas.disc(centre, 8.5F, lit ? tint::GOLD : tint::MUTED.shaded(0.7F));
    canvas.disc(centre, 4, tint::BRASS.shaded(lit ? 0.9F : 0.55F));
}

/// A text, split at its caret.
struct Typing {
    std::string before;
    std::string after;
    /// All of it, with the caret at its end.
    bool selected = false;

    /// Control characters, and letters that would go past `longest`, are left out.
    void type(std::string_view typed, std::size_t longest) {
        if (!typed.empty() && std::exchange(selected, false)) {
            before.clear();
        }
        for (std::size_t size = 0; !typed.empty(); typed.remove_prefix(size)) {
            size = first_letter_size(typed);
            if (static_cast<unsigned char>(typed.front()) >= ' ' &&
                before.size() + after.size() + size <= longest) {
                before += typed.substr(0, size);
            }
        }
    }

    void press(Action action) {
        const bool erases = action == Action::Erase || action == Action::Delete;
        if (erases && std::exchange(selected, false)) {
            before.clear();
        } else if (action == Action::Erase) {
            before.resize(before.size() - last_letter_size(before));
        } else if (action == Action::Delete) {
            after.erase(0, first_letter_size(after));
        } else if (action == Action::MenuLeft || action == Action::LineStart) {
            const auto kept =
                action == Action::LineStart ? 0 : before.size() - last_letter_size(before);
            after.insert(0, before.substr(kept));
            before.resize(kept);
            selected = false;
        } else if (action == Action::MenuRight || action == Action::LineEnd) {
            const auto passed = action == Action::LineEnd ? after.size() : first_letter_size(after);
            before += after.substr(0, passed);
            after.erase(0, passed);
            selected = false;
        }
    }
};

void draw_typing(Canvas& canvas, Rect room, const Typing& typing, bool caret) {
    const TextStyle style = text::BODY.sized(21).aligned(Align::Left);
    // The caret stays in sight.
    std::string_view before = typing.before;
    while (canvas.width(before, style) > room.width - style.size) {
        before.remove_prefix(first_letter_size(before));
    }
    if (typing.selected) {
        canvas.fill(room.inset(0, 7).cut_left(canvas.width(before, style)), tint::SELECTION);
    }
    room.cut_left(canvas.letter(room, before, style).width);
    canvas.letter(room, canvas.fitting(typing.after, style, room.width), style);
    if (caret) {
        canvas.fill(Rect::around({room.x + 1, room.centre().y}, {2, 22}), tint::GOLD);
    }
}

} // namespace

Rect Form::labelled(Rect rect, const Labelled& row, Focus::Role role) {
    const bool lit = area(rect, row, role).focused;
    if (lit) {
        canvas_->skin(rect, skin::PLAQUE_LIT, tint::WHITE.shaded(0.85F));
    }
    Rect room = rect.inset(12, 0);
    canvas_->letter(room.cut_left(16), lit ? "◆" : "", {.size = 12, .tint = tint::GOLD});
    room.cut_left(6);
    const Rect value = room.cut_right(VALUE_WIDTH);
    canvas_->letter(
        room, row.label,
        text::BODY.sized(21).aligned(Align::Left).tinted(lit ? tint::FOCUSED : tint::BONE));
    return value;
}

bool Form::row(Rect rect, const Labelled& row) {
    labelled(rect, row, Focus::Role::Plain);
    return taken_.pressed == (row.id.empty() ? row.label : row.id);
}

void Form::toggle(Rect rect, std::string_view label, bool& on) {
    const std::string_view state = on ? "On" : "Off";
    Rect room = labelled(rect, {label, state}, Focus::Role::Adjusts);
    canvas_->letter(room.cut_right(READING_WIDTH), state, on ? VALUE : VALUE.tinted(tint::MUTED));
    const Rect slot = Rect::around(room.cut_right(50).centre(), {50, 24});
    canvas_->pill(slot, tint::BRASS.shaded(on ? 1 : 0.6F));
    canvas_->pill(slot.inset(1.5F), Tint::of(on ? 0x7A3F14 : 0x0D0907));
    knob(*canvas_, slot.centre() + Vec2{on ? 13 : -13, 0}, on);
    if (taken_.pressed == label || (focused() == label && taken_.adjust != 0)) {
        int position = static_cast<int>(on);
        change(position, 1 - position);
        on = position == 1;
    }
}

void Form::choice(Rect rect, const Labelled& row, int& index, int count) {
    Rect room = labelled(rect, row, Focus::Role::Adjusts);
    const bool lit = focused() == row.label;
    const TextStyle arrow{.size = 16, .tint = lit ? tint::GOLD : tint::BRASS};
    const Rect earlier = room.cut_left(ARROW_WIDTH);
    canvas_->letter(earlier, "◀", arrow);
    canvas_->letter(room.cut_right(ARROW_WIDTH), "▶", arrow);
    canvas_->letter(room.moved({0, -3}), row.value, VALUE);
    Rect pips = room.moved({0, -7}).cut_bottom(2).narrowed(
        std::min(room.width, 22 * static_cast<float>(count)));
    const float pitch = pips.width / static_cast<float>(count);
    for (int each = 0; each < count; ++each) {
        canvas_->fill(pips.cut_left(pitch).inset(2, 0),
                      each == index ? tint::GOLD : tint::BONE.faded(0.2F));
    }
    int step = lit ? taken_.adjust : 0;
    if (taken_.pressed == row.label) {
        step += taken_.clicked && earlier.contains(*taken_.clicked) ? -1 : 1;
    }
    change(index, wrapped(index + step, count));
}

void Form::slider(Rect rect, const Labelled& row, int& index, int count) {
    Rect room = labelled(rect, row, Focus::Role::Adjusts);
    canvas_->letter(room.cut_right(READING_WIDTH), row.value, VALUE);
    const Rect track = Rect::around(room.centre(), {room.width - 22, 10});
    const float full = part_of(index, count - 1);
    gauge(*canvas_, track, {full, Tint::of(0xD9962E)});
    knob(*canvas_, {track.x + track.width * full, track.centre().y}, true);
    if (const auto at = drag(row.label, room)) {
        const float along = ramp(at->x, track.x, track.right());
        change(index, static_cast<int>(std::lround(along * static_cast<float>(count - 1))));
    } else if (focused() == row.label) {
        change(index, std::clamp(index + taken_.adjust, 0, count - 1));
    }
}

FieldUse Form::field(Rect rect, const TextField& field, std::string& text) {
    const bool edited = focus_->edited == field.label;
    const bool lit =
        focus_->offer(field.label, rect, edited ? Focus::Role::Adjusts : Focus::Role::Plain);
    const bool pressed_now = taken_.pressed == field.label;
    const std::size_t caret =
        text.size() - (edited ? std::min(focus_->after_caret, text.size()) : 0);
    Typing typing{text.substr(0, caret), text.substr(caret), edited && focus_->selected};
    FieldUse use = FieldUse::None;
    if (pressed_now && canvas_->hints().device == Device::Pad) {
        use = FieldUse::WantsKeyboard;
    } else if (edited) {
        typing.type(input_->typed, field.longest);
        for (const Action action : input_->pressed) {
            typing.press(action);
        }
        text = typing.before + typing.after;
        focus_->after_caret = typing.after.size();
        focus_->selected = typing.selected && !pressed_now;
        changed_ |= !input_->typed.empty();
        use = pressed_now && !taken_.clicked ? FieldUse::Entered : FieldUse::None;
        // Going back leaves the field, and not yet the screen.
        if (!field.eager && (use == FieldUse::Entered || std::exchange(taken_.back, false))) {
            focus_->edited.clear();
        }
    } else if (pressed_now || (field.eager && lit)) {
        focus_->edited = field.label;
        focus_->after_caret = 0;
        focus_->selected = field.replaced;
        changed_ = true;
    }

    well(*canvas_, rect);
    if (lit) {
        canvas_->skin(rect.inset(-3), skin::FRAME_LIT);
    }
    const Rect room = rect.inset(14, 0);
    if (text.empty()) {
        canvas_->letter(room.moved({6, 0}), field.label,
                        text::BODY.sized(21).aligned(Align::Left).tinted(tint::MUTED.faded(0.7F)));
    }
    draw_typing(*canvas_, room, typing, edited);
    canvas_->list({std::string(field.label), rect, lit, true, true, text});
    return use;
}

} // namespace blobber::ui
