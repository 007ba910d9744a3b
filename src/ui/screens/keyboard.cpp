// The on-screen keyboard, with which a pad types.
#include "ui/kit/fittings.h"
#include "ui/kit/utf8.h"
#include "ui/screens/common.h"
#include "ui/screens/screens.h"

#include <array>

namespace blobber::ui {
namespace {

using KeyRows = std::array<std::string_view, 4>;
constexpr KeyRows SMALL_LETTERS{"1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.-"};
constexpr KeyRows CAPITALS{"!?/+=*()\":", "QWERTYUIOP", "ASDFGHJKL&", "ZXCVBNM<>_"};
constexpr Vec2 KEY_PITCH{64, 52};

class Keyboard : public Screen {
public:
    Keyboard(const TextField& field, std::string& text)
        : title_(field.label), longest_(field.longest), result_(&text), text_(text),
          selected_(field.replaced) {}

    [[nodiscard]] std::string_view name() const override { return "keyboard"; }
    [[nodiscard]] Needs needs() const override { return {.hides_party = true}; }

    void build(Stage& stage) override {
        Canvas& canvas = stage.canvas;
        Form& form = stage.form;
        veil(canvas);
        Rect room = titled_panel(canvas, title_, {10 * KEY_PITCH.x, 5 * KEY_PITCH.y + 64});
        const Rect line = room.cut_top(46).inset(3, 0);
        well(canvas, line);
        canvas.list({text_, line});
        const TextStyle style = text::BODY.sized(25);
        if (selected_) {
            canvas.fill(line.inset(0, 7).narrowed(std::min(canvas.width(text_, style), line.width)),
                        tint::SELECTION);
        }
        const Rect typed = canvas.letter(line.inset(14, 0), text_, style);
        canvas.fill(Rect::around({typed.right() + 3, line.centre().y}, {2, 26}), tint::GOLD);
        room.cut_top(14);
        show_letters(form, room);

        Rect row = room.cut_top(KEY_PITCH.y);
        const auto key = [&](std::string_view label, float keys_wide) {
            return form.button(row.cut_left(keys_wide * KEY_PITCH.x).inset(3), {label});
        };
        if (key("Shift", 2) || form.pressed(Action::LineStart)) {
            shifted_ = !shifted_;
        }
        if (key("Space", 4) || form.pressed(Action::Delete)) {
            type(' ');
        }
        if (key("Erase", 2) || form.pressed(Action::Erase)) {
            selected_ = false; // With no caret to move, this is how a pad keeps part of a name.
            text_.resize(text_.size() - last_letter_size(text_));
        }
        const bool done = key("Done", 2) || form.pressed(Action::LineEnd);
        if (done) {
            *result_ = text_;
        }
        stage.close = done || form.back();
        prompts(canvas, {{Action::MenuAccept, "Type"},
                         {Action::Erase, "Erase"},
                         {Action::Delete, "Space"},
                         {Action::LineStart, "Shift"},
                         {Action::LineEnd, "Done"},
                         {Action::MenuBack, "Cancel"}});
    }

private:
    void show_letters(Form& form, Rect& room) {
        for (std::size_t line = 0; line < SMALL_LETTERS.size(); ++line) {
            const std::string_view letters = (shifted_ ? CAPITALS : SMALL_LETTERS).at(line);
            Rect row = room.cut_top(KEY_PITCH.y);
            for (std::size_t index = 0; index < letters.size(); ++index) {
                if (form.button(row.cut_left(KEY_PITCH.x).inset(3),
                                {.label = letters.substr(index, 1),
                                 .id = SMALL_LETTERS.at(line).substr(index, 1),
                                 .as_typed = true})) {
                    type(letters[index]);
                }
            }
        }
    }

    void type(char letter) {
        if (std::exchange(selected_, false)) {
            text_.clear();
        }
        if (text_.size() < longest_) {
            text_ += letter;
        }
    }

    std::string title_;
    std::size_t longest_;
    std::string* result_;
    std::string text_;
    bool selected_;
    bool shifted_ = false;
};

} // namespace

std::unique_ptr<Screen> keyboard_screen(const TextField& field, std::string& text) {
    return std::make_unique<Keyboard>(field, text);
}

} // namespace blobber::ui
