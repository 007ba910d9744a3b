// Scrolling lists and grids.
#include "ui/kit/fittings.h"
#include "ui/kit/form.h"

namespace blobber::ui {

void Form::scroll_bar(Rect track, std::string_view id, int count, int shown, int& first) {
    constexpr float LEAST_LENGTH = 24;
    const float length = std::max(track.height * part_of(shown, count), LEAST_LENGTH);
    const float row = (track.height - length) / static_cast<float>(count - shown);
    if (const auto at = drag("scroll " + std::string(id), track.inset(-6, 0))) {
        const auto to = static_cast<int>(std::lround((at->y - length / 2 - track.y) / row));
        change(first, std::clamp(to, 0, count - shown));
    }
    canvas_->fill(track.inset(2, 0), tint::BLACK.faded(0.6F));
    const Rect thumb{track.x, track.y + row * static_cast<float>(first), track.width, length};
    canvas_->wash_across(thumb.inset(1), tint::GOLD.shaded(0.9F), tint::BRASS.shaded(0.6F));
    canvas_->skin(thumb, skin::BAR);
}

bool Form::scrolls(Rect list, bool has_focus) const {
    const bool pointed = input_->pointer && canvas_->hints().device != Device::Pad &&
                         list.contains(*input_->pointer / canvas_->scale());
    return !focus_->in_pane() || has_focus || pointed;
}

void Form::list(Rect rect, std::span<const std::string> ids, int& first,
                const std::function<void(int, Rect)>& declare, Rows rows) {
    constexpr float MARGIN = 4;
    const int count = static_cast<int>(ids.size());
    const int columns = rows.columns;
    const int row_count = (count + columns - 1) / columns;
    const int shown = std::min(row_count, static_cast<int>(rect.height / rows.pitch + 0.01F));
    const auto at = static_cast<int>(std::ranges::find(ids, focused()) - ids.begin());
    if (at < count) {
        first = std::clamp(first, at / columns - shown + 1, at / columns);
    }
    first = std::clamp(first, 0, row_count - shown);
    if (scrolls(rect, at < count)) {
        change(first, std::clamp(first + taken_.scroll, 0, row_count - shown));
    }
    well(*canvas_, rect.inset(-MARGIN));
    if (row_count > shown) {
        scroll_bar(rect.cut_right(16).inset(3, 2), ids.front(), row_count, shown, first);
    }
    if (at < count) {
        const int row = std::clamp(at / columns, first, first + shown - 1);
        focus_->give(ids[std::min(row * columns + at % columns, count - 1)]);
    }
    const float width = rect.width / static_cast<float>(columns);
    // The rows just out of sight are offered with no height, where only a step can find them.
    for (int row = std::max(first - 1, 0); row <= first + shown; ++row) {
        const bool seen = row >= first && row < first + shown;
        Rect strip = rect.cut_top(seen ? rows.pitch : 0);
        if (seen && columns == 1 && row % 2 == 1) {
            canvas_->fill(strip, tint::BONE.faded(0.035F));
        }
        for (int index = row * columns; index < std::min((row + 1) * columns, count); ++index) {
            const Rect place = strip.cut_left(width);
            if (seen) {
                declare(index, place);
            } else {
                static_cast<void>(focus_->offer(ids[index], place, Focus::Role::Aside));
            }
        }
    }
}

} // namespace blobber::ui
