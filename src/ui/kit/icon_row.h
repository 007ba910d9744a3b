// Rows with an icon and a name, and the headings of the columns that they stand in.
#pragma once

#include "ui/kit/form.h"

namespace blobber::ui {

/// Cut from the top of `column`. `aside` stands at its right.
void column_heading(Canvas& canvas, Rect& column, std::string_view title,
                    std::string_view aside = {});

struct IconRow {
    bool focused = false;
    bool pressed = false;
    /// What the icon leaves of the row, for the caller to fill.
    Rect room;
};

/// A control that fills a row, with an icon at its left.
[[nodiscard]] IconRow icon_row(Canvas& canvas, Form& form, Rect rect, const Labelled& row,
                               std::string_view picture);

/// For a row's name.
[[nodiscard]] TextStyle row_lettering(bool focused);

} // namespace blobber::ui
