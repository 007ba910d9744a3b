// The kit's controls. A screen declares them anew each frame, and each answers what was done to it.
#pragma once

#include "ui/kit/canvas.h"
#include "ui/kit/focus.h"
#include "ui/request.h"

#include <functional>

namespace blobber::ui {

inline constexpr float BUTTON_HEIGHT = 48;
/// From the top of one button in a column to the top of the next.
inline constexpr float BUTTON_PITCH = 54;
inline constexpr float ROW_PITCH = 40;
inline constexpr float TABS_HEIGHT = 42;
inline constexpr std::string_view TABS_ID = "tabs";

struct Button {
    std::string_view label;
    bool enabled = true;
    /// Needed only where two on a screen could have the same label.
    std::string_view id;
    /// The label is a player's or an author's text, so it keeps its lower case.
    bool as_typed = false;
};

/// The name and the state of a control that fills a row.
struct Labelled {
    std::string_view label;
    std::string_view value;
    /// As in a Button.
    std::string_view id;
    /// An area that is not still takes the focus, but no press.
    bool enabled = true;
};

struct TextField {
    /// Shown faintly while the field is empty.
    std::string_view label;
    /// In bytes.
    std::size_t longest = 40;
    /// It takes typing whenever it has the focus, where another must be pressed first.
    bool eager = false;
    /// Its text begins selected, so that typing replaces it.
    bool replaced = false;
};

enum class FieldUse : std::uint8_t {
    None,
    /// Accepted while it was being typed in.
    Entered,
    /// Pressed with a pad, which has no letters.
    WantsKeyboard,
};

/// How a list sets out its controls.
struct Rows {
    int columns = 1;
    float pitch = ROW_PITCH;
};

/// What was done to a control that its screen draws.
struct Touch {
    bool focused = false;
    bool pressed = false;
};

class Form {
public:
    /// Takes the frame's input, which must outlive it. Sounds are added to `requests`.
    Form(Canvas& canvas, Focus& focus, const MenuInput& input, Requests& requests);

    [[nodiscard]] bool button(Rect rect, const Button& button);
    /// The next of a column of buttons, cut from the top of `column`.
    [[nodiscard]] bool next_button(Rect& column, const Button& button);
    /// Previous and Next at the ends of `row`, if there is more than one page; the wheel turns
    /// pages too. Keeps `page` from 0 to `pages` - 1.
    void pager(Rect row, int& page, int pages);

    /// A control with no look of its own.
    Touch area(Rect rect, const Labelled& labelled, Focus::Role role = Focus::Role::Plain);
    /// A row of small buttons, of which one is chosen. `next` chooses the next from anywhere.
    /// Answers whether the choice changed.
    bool chips(Rect strip, std::span<const std::string_view> names, int& chosen, Action next);

    // Controls that fill a row, with their label at its left. In form_values.cpp.

    /// The caller draws what stands for the value.
    [[nodiscard]] bool row(Rect rect, const Labelled& row);
    void toggle(Rect rect, std::string_view label, bool& on);
    /// Keeps `index` from 0 to `count` - 1, wrapping round.
    void choice(Rect rect, const Labelled& row, int& index, int count);
    /// The same, but it stops at its ends and can be dragged.
    void slider(Rect rect, const Labelled& row, int& index, int count);
    [[nodiscard]] FieldUse field(Rect rect, const TextField& field, std::string& text);

    /// The bumpers change the tab from anywhere. Answers whether it changed.
    bool tabs(Rect strip, std::span<const std::string_view> names, int& tab);
    /// Scrolling rows of the controls that have these ids, from the row `first`. It calls
    /// `declare` with the index and place of each that is in sight, and follows the focus.
    void list(Rect rect, std::span<const std::string> ids, int& first,
              const std::function<void(int, Rect)>& declare, Rows rows = {});

    /// For controls in columns side by side: see Focus::begin_pane().
    void begin_pane() { focus_->begin_pane(); }
    /// The focus begins on the next control.
    void start_here() { focus_->start_here(); }
    /// Only the controls declared from now on take input.
    void begin_popup();
    [[nodiscard]] const std::optional<Focus::Carry>& carried() const { return focus_->carried; }
    [[nodiscard]] const std::optional<Focus::Carry>& dropped() const { return taken_.dropped; }

    [[nodiscard]] const std::string& focused() const { return focus_->focused(); }
    /// For a screen whose controls are about to change: in its next frame the focus is on this
    /// one, or else on the first.
    void focus(std::string_view id) {
        changed_ = true;
        focus_->withdraw();
        focus_->give(id);
    }
    /// For a screen's own shortcuts.
    [[nodiscard]] bool pressed(Action action) const { return input_->has(action); }
    void sound(const char* id);
    /// Puts the caret at the end of a text that the screen has replaced.
    void caret_to_end() { focus_->after_caret = 0; }
    [[nodiscard]] bool back() const { return taken_.back; }
    /// The same, but nothing else will hear of it.
    [[nodiscard]] bool take_back() { return std::exchange(taken_.back, false); }
    /// Something was pressed or turned, so what has been laid out may be out of date.
    [[nodiscard]] bool used() const {
        return taken_.pressed || taken_.dropped || changed_ || !input_->pressed.empty();
    }

private:
    /// Sets a control's state, with a sound if that changes it.
    void change(int& value, int to, const char* sound_id = "ui-move");
    /// Offers, lists and draws a row, and answers the room that is left for its value.
    Rect labelled(Rect rect, const Labelled& row, Focus::Role role);
    /// Where the pointer is, from a click in `grip` until it is let go.
    std::optional<Vec2> drag(std::string_view id, Rect grip);
    void scroll_bar(Rect track, std::string_view id, int count, int shown, int& first);
    /// Whether the wheel and the scroll keys are meant for a list.
    [[nodiscard]] bool scrolls(Rect list, bool has_focus) const;

    Canvas* canvas_;
    Focus* focus_;
    const MenuInput* input_;
    Requests* requests_;
    Focus::Outcome taken_;
    bool changed_ = false;
};

/// `index` brought round into the range from 0 to `count` - 1.
[[nodiscard]] int wrapped(int index, int count);

/// How many pages `count` things fill; at least one.
[[nodiscard]] int page_count(int count, int per_page);

} // namespace blobber::ui
