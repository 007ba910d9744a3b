// Draws rows with icons, and headings.
#include "ui/kit/icon_row.h"

namespace blobber::ui {

void column_heading(Canvas& canvas, Rect& column, std::string_view title, std::string_view aside) {
    Rect row = column.cut_top(32).cut_top(27);
    canvas.wash_across(row.cut_bottom(1), tint::BRASS, tint::BRASS.faded(0.1F));
    canvas.text(row, title, text::LABEL.sized(20).aligned(Align::Left).tinted(tint::GOLD));
    canvas.text(row, aside, text::SMALL.sized(16).aligned(Align::Right));
}

IconRow icon_row(Canvas& canvas, Form& form, Rect rect, const Labelled& row,
                 std::string_view picture) {
    const auto [focused, pressed] = form.area(rect, row);
    if (focused) {
        canvas.skin(rect, skin::PLAQUE_LIT, tint::WHITE.shaded(0.85F));
    }
    Rect room = rect.inset(8, 3);
    canvas.picture(room.cut_left(room.height), picture);
    room.cut_left(7);
    room.cut_right(4);
    return {focused, pressed, room};
}

TextStyle row_lettering(bool focused) {
    return text::BODY.sized(19).aligned(Align::Left).tinted(focused ? tint::FOCUSED : tint::BONE);
}

} // namespace blobber::ui
