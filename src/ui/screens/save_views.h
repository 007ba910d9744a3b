// How a save looks: as a row of a list, and at large beside it.
#pragma once

#include "ui/kit/canvas.h"
#include "ui/save_card.h"

namespace blobber::ui {

void show_save_row(Canvas& canvas, Rect row, const SaveCard& card, bool lit);
/// The row that makes another save.
void show_new_save_row(Canvas& canvas, Rect row, std::string_view label, bool lit);
void show_save_at_large(Canvas& canvas, Rect room, const SaveCard& card);

} // namespace blobber::ui
