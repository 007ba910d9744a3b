// Draws the readied spell, the potions and the carried things.
#include "ui/hud/belt.h"

#include "ui/hud/layout.h"
#include "ui/hud/wording.h"
#include "ui/kit/fittings.h"
#include "ui/kit/key_cap.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

constexpr float CAP_HEIGHT = 20;
constexpr float CARRIED_HEIGHT = 34;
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

void show_potions(const HudFrame& frame, Rect rect, const PotionSlot& slot) {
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

void show_carried(const HudFrame& frame, Rect row, const Item& item, int count) {
    frame.canvas.picture(row.cut_right(row.height), picture_of(item.icon));
    row.cut_right(6);
    const std::string name = capitalised(item.name);
    frame.canvas.text(row, count > 1 ? fmt::format("{} ×{}", name, count) : name,
                      text::SMALL.aligned(Align::Right).tinted(tint::GOLD));
}

} // namespace

void show_spell(const HudFrame& frame) {
    const std::optional<Slot> caster = frame.game.caster();
    const std::optional<SpellId> readied = frame.game.spell();
    if (!caster || !readied) {
        return;
    }
    Canvas& canvas = frame.canvas;
    const Member& member = frame.game.world.party.members.at(*caster);
    const Spell& spell = frame.content.spells.at(*readied);
    const bool affordable = member.mana >= spell.mana;

    Rect room = layout::spell(canvas.area());
    const Rect icon = room.cut_left(room.height);
    canvas.skin({icon.right() - 14, room.y + 1, room.width + 14, room.height - 2}, skin::PLAQUE);
    const bool pointed = frame.offer(icon, spell.name, Press::Cast, affordable);
    framed(canvas, icon, picture_of(spell.icon), pointed, affordable ? tint::WHITE : SPENT);
    key_cap(canvas, icon.moved({0, -CAP_HEIGHT + 6}).cut_top(CAP_HEIGHT), Action::Cast);

    room = room.inset(8, 9);
    room.cut_right(3);
    canvas.letter(room.cut_top(26), spell.name, text::LABEL.sized(19).aligned(Align::Left));
    room = room.cut_top(CAP_HEIGHT);
    if (member.spells.size() > 1) {
        frame.offer(room, "Next spell", Press::NextSpell);
        key_cap(canvas, room, Action::NextSpell, Align::Right);
        const float cap =
            key_cap_width(canvas, canvas.hints().label(Action::NextSpell), CAP_HEIGHT);
        room.cut_right(cap + 3);
        canvas.letter(room.cut_right(14), "↻", text::SMALL.sized(15).tinted(tint::MUTED));
    }
    canvas.text(room, fmt::format("{} {}", spell.mana, affordable ? "mana" : "needed"),
                text::SMALL.aligned(Align::Left).tinted(affordable ? tint::MAGIC : tint::HARM));
}

void show_pack(const HudFrame& frame) {
    const Rect plate = layout::pack(frame.canvas.area());
    frame.canvas.skin(plate.inset(0, 1), skin::PLAQUE);
    Rect room = plate.inset(10, 9);
    room.cut_right(4);
    show_potions(frame, room.cut_left(room.width / 2), HEALING);
    show_potions(frame, room, MANA);

    Rect above{plate.x, 0, plate.width - 4, plate.y - 2};
    for (const Stack& stack : frame.game.world.party.pack) {
        const Item& item = frame.content.items.at(stack.type);
        if (item.kind == ItemKind::Keycard) {
            show_carried(frame, above.cut_bottom(CARRIED_HEIGHT), item, stack.count);
        }
    }
}

} // namespace blobber::ui
