// Draws the chosen spell and the potions.
#include "ui/hud/belt.h"

#include "ui/hud/layout.h"
#include "ui/hud/quick_bars.h"
#include "ui/kit/fittings.h"
#include "ui/kit/key_cap.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

constexpr float CAP_HEIGHT = 20;
constexpr Tint SPENT = tint::WHITE.shaded(0.38F);

struct PotionSlot {
    std::string_view label;
    std::string_view picture;
    Need need;
    Action action;
    Press press;
};
constexpr PotionSlot HEALING{"Healing potions", HEALING_PICTURE, Need::Health, Action::HealPotion,
                             Press::DrinkHealing};
constexpr PotionSlot MANA{"Mana potions", MANA_PICTURE, Need::Mana, Action::ManaPotion,
                          Press::DrinkMana};

void show_slot(const HudFrame& frame, Rect rect, const PotionSlot& slot) {
    Canvas& canvas = frame.canvas;
    const int count = potion_count(frame.game.world.party, frame.content, slot.need);
    const bool pointed =
        frame.offer(rect, fmt::format("{}: {}", slot.label, count), slot.press, count > 0);
    const Tint light = pointed ? tint::GOLD : tint::BONE;
    canvas.picture(rect.cut_left(rect.height), slot.picture, count > 0 ? tint::WHITE : SPENT);
    rect = rect.inset(-6, 0).moved({-2, 0});
    key_cap(canvas, rect.cut_bottom(CAP_HEIGHT + 1).cut_top(CAP_HEIGHT), slot.action);
    canvas.letter(rect, std::to_string(count),
                  text::BODY.sized(24).tinted(count > 0 ? light : tint::MUTED.shaded(0.7F)));
}

} // namespace

void show_spell(const HudFrame& frame) {
    const std::optional<Slot> caster = frame.game.caster();
    const std::optional<SpellId> readied = frame.game.spell();
    if (!caster || !readied) {
        return;
    }
    Canvas& canvas = frame.canvas;
    const Member& member = frame.member(*caster);
    const Spell& spell = frame.content.spells.at(*readied);
    const Availability availability(frame, *caster, *readied);

    Rect room = layout::spell(canvas.area());
    const Rect icon = room.cut_left(room.height);
    canvas.skin({icon.right() - 14, room.y + 1, room.width + 14, room.height - 2}, skin::PLAQUE);
    const bool pointed = frame.offer(icon, spell.name, Press::Cast, availability.usable());
    show_spell_icon(frame, icon, availability, pointed);
    key_cap(canvas, Rect{icon}.cut_bottom(CAP_HEIGHT - 2), Action::Cast, Align::Left);

    room = room.inset(7, 5);
    room.cut_right(4);
    const TextStyle small = text::SMALL.sized(15).aligned(Align::Left);
    canvas.letter(room.cut_top(22), spell.name, text::LABEL.sized(18).aligned(Align::Left));
    if (member.readied.size() > 1) {
        const float cap =
            key_cap_width(canvas, canvas.hints().label(Action::NextSpell), CAP_HEIGHT);
        Rect next = room.cut_right(cap + 16).inset(0, (room.height - CAP_HEIGHT) / 2);
        frame.offer(next, "Next spell", Press::NextSpell);
        key_cap(canvas, next, Action::NextSpell, Align::Right);
        canvas.letter(next.cut_left(14), "↻", small.tinted(tint::MUTED));
    }
    canvas.letter(room.cut_top(16), member.name, small.tinted(tint::MUTED));
    if (availability.mana > 0) {
        canvas.text(
            room.cut_top(16),
            fmt::format("{} {}", availability.mana, availability.affordable ? "mana" : "needed"),
            small.tinted(availability.affordable ? tint::MAGIC : tint::HARM));
    }
}

void show_potions(const HudFrame& frame) {
    const Rect plate = layout::pack(frame.canvas.area());
    frame.canvas.skin(plate.inset(0, 1), skin::PLAQUE);
    Rect room = plate.inset(10, 9);
    room.cut_right(4);
    show_slot(frame, room.cut_left(room.width / 2), HEALING);
    show_slot(frame, room, MANA);
}

} // namespace blobber::ui
