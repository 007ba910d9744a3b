// The kit's controls. A screen declares them anew each frame, and each answers what was done to it.
#pragma once

#include "ui/kit/canvas.h"
#include "ui/kit/focus.h"
#include "ui/request.h"

namespace blobber::ui {

inline constexpr float BUTTON_HEIGHT = 48;
/// From the top of one button in a column to the top of the next.
inline constexpr float BUTTON_PITCH = 54;

struct Button {
    std::string_view label;
    bool enabled = true;
    /// Needed only where two on a screen could have the same label.
    std::string_view id;
    /// The label is a player's or an author's text, so it keeps its lower case.
    bool as_typed = false;
};

class Form {
public:
    /// Takes the frame's input. Sounds are added to `requests`.
    Form(Canvas& canvas, Focus& focus, const MenuInput& input, Requests& requests);

    [[nodiscard]] bool button(Rect rect, const Button& button);
    /// The next of a column of buttons, cut from the top of `column`.
    [[nodiscard]] bool next_button(Rect& column, const Button& button);
    /// Previous and Next at the ends of `row`, if there is more than one page; the wheel turns
    /// pages too. Keeps `page` from 0 to `pages` - 1.
    void pager(Rect row, int& page, int pages);

    [[nodiscard]] bool back() const { return taken_.back; }
    /// Something was pressed or turned, so what has been laid out may be out of date.
    [[nodiscard]] bool used() const { return taken_.pressed || taken_.back || taken_.scroll != 0; }

private:
    void sound(const char* id);

    Canvas* canvas_;
    Focus* focus_;
    Requests* requests_;
    Focus::Outcome taken_;
};

/// How many pages `count` things fill; at least one.
[[nodiscard]] int page_count(int count, int per_page);

} // namespace blobber::ui
