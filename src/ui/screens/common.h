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

struct Prompt {
    Action action{};
    std::string_view words;
};
/// Any prompts, in the same place.
void prompts(Canvas& canvas, std::initializer_list<Prompt> shown);

/// The height of the longest list that leaves `others` for the rest of its panel, in whole rows.
[[nodiscard]] float list_height(const Canvas& canvas, float others, int most_rows);

/// A field that opens the on-screen keyboard for a pad. `text` must be a member of the screen.
FieldUse text_field(Stage& stage, Rect rect, const TextField& field, std::string& text);

/// Caps side by side from the left of `rect`, each as its own device's, as many as fit.
void binding_caps(Canvas& canvas, Rect rect, std::span<const Binding> bindings);

/// A pager, and between its buttons one that closes the screen, as going back also does.
void footer(Stage& stage, Rect room, std::string_view closing, int& page, int pages);

} // namespace blobber::ui
