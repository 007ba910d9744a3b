// Reads a monster's wind-up, mood and health.
#include "ui/hud/foe_state.h"

#include "sim/monster/lore.h"
#include "ui/kit/fittings.h"

#include <fmt/format.h>

namespace blobber::ui {

std::optional<Intent> intent_of(const HudFrame& frame, const Monster& monster) {
    if (monster.rush) {
        return Intent{frame.content.spells.at(monster.rush->spell).name, 1, false, "On its way"};
    }
    if (!monster.wind_up) {
        return {};
    }
    const WindUp& wind_up = *monster.wind_up;
    const Spell& spell = frame.content.spells.at(wind_up.spell);
    Intent intent{spell.name,
                  part_of((frame.game.world.now - wind_up.since).count,
                          (wind_up.until - wind_up.since).count),
                  spell.breaks_at > 0 || !spell.steady};
    if (spell.breaks_at > 0) {
        intent.breaking = fmt::format("{} damage breaks it", spell.breaks_at - wind_up.harm);
    } else {
        intent.breaking = spell.steady ? "Cannot be broken" : "A stagger breaks it";
    }
    return intent;
}

void show_progress(Canvas& canvas, Rect bar, const Intent& intent) {
    gauge(canvas, bar, {intent.progress, intent.breakable ? tint::FLAME : tint::BLOOD});
}

void show_intent(Canvas& canvas, Rect room, const Intent& intent) {
    const TextStyle style = text::SMALL.aligned(Align::Left);
    canvas.letter(room.cut_top(21), intent.spell, style.sized(18).tinted(tint::GOLD));
    show_progress(canvas, room.cut_top(10), intent);
    canvas.letter(room.cut_top(19), intent.breaking,
                  style.sized(15).tinted(intent.breakable ? tint::HEALING : tint::HARM));
}

std::string_view mood_text(const Monster& monster) {
    switch (monster.mood) {
    case Mood::Fleeing:
        return "fleeing";
    case Mood::Searching:
        return "searching";
    case Mood::Covering:
        return "covering";
    case Mood::Asleep:
        return "asleep";
    case Mood::Lurking:
        return "lurking";
    default:
        return {};
    }
}

std::string health_text(const HudFrame& frame, const Monster& monster) {
    return Knowledge{frame.game.world, frame.content, monster.type}.health()
               ? fmt::format("{} / {}", monster.actor.health, monster.actor.max_health)
               : "?";
}

} // namespace blobber::ui
