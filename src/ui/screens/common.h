// What many screens do alike.
#pragma once

#include "ui/screens/screen.h"

namespace blobber::ui {

/// The room that footer() needs.
inline constexpr float FOOTER_HEIGHT = 72;

/// Darkens the scene behind a screen.
void veil(Canvas& canvas, float darkness = 0.6F);

/// How to choose and go back on the present device, in the top right corner.
void menu_prompts(Canvas& canvas, bool can_go_back);

/// A pager, and between its buttons one that closes the screen, as going back also does.
void footer(Stage& stage, Rect room, std::string_view closing, int& page, int pages);

/// Makes a request that ends the game in progress, asking first if that would lose anything.
void leave_game(Stage& stage, std::string verb, Request request);

} // namespace blobber::ui
