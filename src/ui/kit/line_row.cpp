// Draws rows of words, and lists of them.
#include "ui/kit/line_row.h"

#include "ui/kit/passage.h"

namespace blobber::ui {
namespace {

constexpr float ROW_SIGN_WIDTH = 24;
constexpr float ROW_CAPTION_HEIGHT = 18;
constexpr float ONE_LINE_SIZE = 20;
constexpr float TWO_LINES_SIZE = 17;

} // namespace

Touch line_row(Canvas& canvas, Form& form, Rect rect, const LineRow& row) {
    const Touch touch = form.area(rect, {row.label, row.caption, row.id, row.enabled});
    if (touch.focused) {
        canvas.skin(rect, row.enabled ? skin::PLAQUE_LIT : skin::PLAQUE, tint::WHITE.shaded(0.85F));
    }
    const bool faint = row.dim || !row.enabled;
    const Tint lit = faint ? tint::BONE.shaded(0.9F) : tint::FOCUSED;
    const Tint unlit = faint ? tint::MUTED.shaded(0.8F) : tint::BONE;
    const TextStyle style =
        text::BODY.sized(ONE_LINE_SIZE).aligned(Align::Left).tinted(touch.focused ? lit : unlit);
    Rect room = rect.inset(10, 0);
    canvas.letter(room.cut_left(ROW_SIGN_WIDTH).moved({-3, 0}), row.sign,
                  {.size = 14, .tint = faint ? unlit : tint::GOLD});
    if (!row.caption.empty()) {
        room = Rect::around(room.centre(), {room.width, ONE_LINE_SIZE + ROW_CAPTION_HEIGHT + 2});
        canvas.letter(room.cut_bottom(ROW_CAPTION_HEIGHT), row.caption,
                      style.sized(15).tinted(row.caption_tint));
    }
    if (row.caption.empty() && canvas.width(row.label, style) > room.width) {
        Passage(canvas, row.label, style.sized(TWO_LINES_SIZE), room.width).draw(canvas, room);
    } else {
        canvas.letter(room, row.label, style);
    }
    return touch;
}

void line_rows(Canvas& canvas, Form& form, Rect rect, std::span<const LineRow> rows, int& first,
               const std::function<void(std::size_t, bool)>& touched) {
    std::vector<std::string> ids(rows.size());
    std::ranges::transform(rows, ids.begin(), &LineRow::id);
    const auto declare = [&](int index, Rect place) {
        if (const Touch touch = line_row(canvas, form, place, rows[index]); touch.focused) {
            touched(static_cast<std::size_t>(index), touch.pressed);
        }
    };
    const float in_sight = std::max(std::floor(rect.height / LINE_ROW_PITCH), 1.0F);
    form.list(rect, ids, first, declare, {1, rect.height / in_sight});
}

} // namespace blobber::ui
