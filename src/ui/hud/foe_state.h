// What a monster is doing, as the turn strip and the target's plate both show it.
#pragma once

#include "ui/hud/hud_frame.h"

namespace blobber::ui {

/// A spell that is being wound up, or the rush that it has become.
struct Intent {
    std::string spell;
    /// From 0 to 1.
    float progress{};
    bool breakable = false;
    /// "12 damage breaks it".
    std::string breaking;
};
[[nodiscard]] std::optional<Intent> intent_of(const HudFrame& frame, const Monster& monster);

/// The height that show_intent() fills.
inline constexpr float INTENT_HEIGHT = 50;
/// The spell's name, its progress, and whether it can be broken.
void show_intent(Canvas& canvas, Rect room, const Intent& intent);
void show_progress(Canvas& canvas, Rect bar, const Intent& intent);

/// Such as "fleeing"; empty for one that simply fights.
[[nodiscard]] std::string_view mood_text(const Monster& monster);

/// "40 / 62" once its type's health is known, and until then "?".
[[nodiscard]] std::string health_text(const HudFrame& frame, const Monster& monster);

} // namespace blobber::ui
