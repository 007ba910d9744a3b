// A row of a list that is all words: something to say, a quest, a place to go.
#pragma once

#include "ui/kit/form.h"

namespace blobber::ui {

inline constexpr float LINE_ROW_PITCH = 48;

struct LineRow {
    std::string id;
    std::string label;
    /// Under the label. Without one, the label may take two lines.
    std::string caption;
    /// A letter or two at the left.
    std::string_view sign;
    /// It has been dealt with.
    bool dim = false;
    /// One that is not can have the focus, so that a list scrolls past it, but cannot be pressed.
    bool enabled = true;
    Tint caption_tint = tint::MUTED;
};

Touch line_row(Canvas& canvas, Form& form, Rect rect, const LineRow& row);

/// A scrolling list of them, spaced to fill `rect`. It calls `touched` for the one with the focus.
void line_rows(Canvas& canvas, Form& form, Rect rect, std::span<const LineRow> rows, int& first,
               const std::function<void(std::size_t index, bool pressed)>& touched);

} // namespace blobber::ui
