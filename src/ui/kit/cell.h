// Controls that show a thing by its icon: alone in a slot, or with its name on a tile.
#pragma once

#include "ui/kit/form.h"

namespace blobber::ui {

struct Cell {
    std::string id;
    std::string label;
    std::string picture;
    /// Under a tile's label, or under a slot that is higher than it is wide.
    std::string caption;
    Tint caption_tint = tint::MUTED;
    /// Shown from 2.
    int count{};
    /// Of its label, and a light behind its picture.
    std::optional<Tint> lustre;
    /// A word at a tile's right. A slot has room only for a spark in its corner.
    std::string_view badge;
    /// It cannot be used just now.
    bool dim = false;
    /// Its picture only shows what belongs there.
    bool vacant = false;
    bool portable = false;
};

Touch slot(Canvas& canvas, Form& form, Rect rect, const Cell& cell);
Touch tile(Canvas& canvas, Form& form, Rect rect, const Cell& cell);

/// The picture in its hollow, as a still piece.
void draw_socket(Canvas& canvas, Rect rect, const Cell& cell);

/// Which of the cells has the focus, and whether it was pressed.
struct Picked {
    std::size_t index{};
    bool pressed = false;
};
/// A scrolling list of slots, or of tiles if they are much wider than high. The rows are spaced to
/// fill `rect`.
std::optional<Picked> cells(Canvas& canvas, Form& form, Rect rect, std::span<const Cell> shown,
                            int& first, Rows rows);

} // namespace blobber::ui
