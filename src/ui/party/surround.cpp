// Draws the party's panel, its members' cards, its purse and its foot.
#include "ui/party/surround.h"

#include "sim/actor/sheet.h"
#include "sim/items/stacks.h"
#include "ui/hud/wording.h"
#include "ui/kit/fittings.h"
#include "ui/kit/key_cap.h"
#include "ui/kit/passage.h"

#include <fmt/format.h>

#include <ranges>

namespace blobber::ui {
namespace {

constexpr float MEMBERS_WIDTH = 164;
constexpr float FOOT_HEIGHT = 34;
constexpr std::array MEMBER_KEYS{Action::Member1, Action::Member2, Action::Member3,
                                 Action::Member4};

void small_gauge(Canvas& canvas, Rect rect, std::string_view sign, int amount, int most,
                 Tint tint) {
    gauge(canvas, rect, {part_of(amount, most), tint});
    canvas.letter(rect.inset(4, 0), sign, text::SMALL.sized(11).aligned(Align::Left));
    canvas.letter(rect, fmt::format("{} / {}", std::max(amount, 0), most), text::SMALL.sized(14));
}

/// What a player must know of them before handing them anything.
void show_state(Page& page, Rect room, const Member& member) {
    Canvas& canvas = page.stage.canvas;
    const TextStyle style = text::SMALL.sized(15).tinted(tint::MUTED);
    canvas.letter(room.cut_top(18), title_of(page.content, member), style);
    canvas.letter(room.cut_top(18), member.rank == Rank::Front ? "Front" : "Back", style);
    if (member.actor.up() && !member.actor.ready()) {
        canvas.picture(Rect::around(room.cut_left(20).centre(), {22, 22}), HOURGLASS_PICTURE);
    }
    for (const Affliction& affliction : member.actor.afflictions) {
        if (room.width >= 20) {
            canvas.picture(Rect::around(room.cut_left(20).centre(), {22, 22}),
                           picture_of(page.content.afflictions.at(affliction.type).icon));
        }
    }
}

void show_member(Page& page, Rect card, Slot slot) {
    Canvas& canvas = page.stage.canvas;
    const Member& member = page.world.party.members.at(slot);
    const bool chosen = slot == page.hero;
    const std::string id = fmt::format("member {}", slot);
    const Touch touch = page.stage.form.area(card, {member.name, chosen ? "chosen" : "", id});
    if (touch.pressed) {
        page.hero = slot;
    }
    const auto& carried = page.stage.form.carried();
    canvas.skin(card, chosen ? skin::PLAQUE_LIT : skin::PLAQUE, tint::WHITE.shaded(0.85F));
    if (touch.focused || (carried && card.contains(carried->at))) {
        canvas.skin(card.inset(-3), skin::FRAME_LIT);
    }
    if (chosen) {
        canvas.letter(Rect::around({card.right() + 6, card.centre().y}, {20, 20}), "▶",
                      {.size = 14, .tint = tint::GOLD});
    }
    Rect room = card.inset(9, 8);
    const Rect mana = room.cut_bottom(16);
    if (member.max_mana > 0) {
        small_gauge(canvas, mana, "✦", member.mana, member.max_mana, tint::MANA);
    }
    small_gauge(canvas, room.cut_bottom(17).cut_top(16), "♥", member.actor.health,
                member.actor.max_health, tint::BLOOD);
    room.cut_bottom(2);
    framed(canvas, room.cut_left(room.height), picture_of(member.portrait), chosen,
           member.actor.up() ? tint::WHITE : Tint::of(0x7A4448));
    room.cut_left(2);
    canvas.letter(room.cut_top(20), member.name,
                  text::LABEL.sized(18).tinted(chosen ? tint::GOLD : tint::BONE));
    show_state(page, room, member);
}

} // namespace

PanelPlaces party_panel(Canvas& canvas, Vec2 room) {
    constexpr Vec2 BORDER{30, 24};
    constexpr float GAP = 10;
    veil(canvas);
    const Rect panel =
        Rect::around(canvas.area().centre(),
                     room + 2.0F * BORDER + Vec2{0, TABS_HEIGHT + FOOT_HEIGHT + 2 * GAP});
    canvas.skin(panel, skin::PANEL);
    Rect inside = panel.inset(BORDER.x, BORDER.y);
    const Rect head = inside.cut_top(TABS_HEIGHT);
    const Rect foot = inside.cut_bottom(FOOT_HEIGHT);
    return {head, inside.inset(0, GAP), foot};
}

void begin_page(Page& page) {
    Form& form = page.stage.form;
    if (!page.stage.input.pressed.empty()) {
        page.notice = {};
    }
    const auto count = static_cast<int>(page.world.party.members.size());
    Slot hero = wrapped(page.hero + static_cast<int>(form.pressed(Action::NextHero)) -
                            static_cast<int>(form.pressed(Action::PreviousHero)),
                        count);
    for (Slot slot = 0; slot < count; ++slot) {
        hero = form.pressed(MEMBER_KEYS.at(slot)) ? slot : hero;
    }
    if (std::exchange(page.hero, hero) != hero) {
        form.sound("ui-move");
    }
}

void show_members(Page& page) {
    Canvas& canvas = page.stage.canvas;
    Rect column = page.room.cut_left(MEMBERS_WIDTH);
    page.room.cut_left(PANE_GAP);
    const Rect caps = column.cut_top(30).cut_top(24);
    key_cap(canvas, caps, Action::PreviousHero, Align::Left);
    canvas.letter(caps, "Heroes", text::LABEL.sized(18).tinted(tint::MUTED));
    key_cap(canvas, caps, Action::NextHero, Align::Right);
    page.stage.form.begin_pane();
    const float pitch = (column.height + 8) / PARTY_SIZE;
    for (Slot slot = 0; slot < std::ssize(page.world.party.members); ++slot) {
        page.cards.push_back(column.cut_top(pitch).cut_top(pitch - 8));
        show_member(page, page.cards.back(), slot);
    }
}

void show_purse(Page& page, Rect row) {
    Canvas& canvas = page.stage.canvas;
    for (const ItemId& id : {page.content.rules.gold, page.content.rules.food}) {
        const Item& item = page.content.items.at(id);
        const std::string count = std::to_string(count_of(page.world.party.pack, id));
        const Rect icon = row.cut_left(row.height);
        canvas.picture(icon, picture_of(item.icon));
        const float width =
            canvas
                .letter(row.inset(4, 0), count, text::BODY.aligned(Align::Left).tinted(tint::GOLD))
                .width;
        canvas.list({.label = item.name, .rect = icon, .value = count});
        row.cut_left(width + 20);
    }
}

void close_button(Page& page, Rect& foot) {
    const Rect place = foot.cut_right(118);
    page.stage.close = page.stage.form.button(place, {"Close"});
    const std::string back = page.stage.canvas.hints().label(Action::MenuBack);
    const Rect cap = foot.cut_right(key_cap_width(page.stage.canvas, back, 22) + 6);
    key_cap(page.stage.canvas, cap.inset(0, 6), Action::MenuBack, Align::Left);
}

void end_page(Page& page, Rect foot) {
    Canvas& canvas = page.stage.canvas;
    page.stage.close |= page.stage.form.back();
    for (const auto& [action, words] : std::views::reverse(page.prompts)) {
        foot.cut_right(18);
        const Passage prompt =
            Passage::prompt(canvas, action, words, text::SMALL.sized(18), foot.width);
        prompt.show(canvas, foot.cut_right(prompt.size().x));
    }
    if (!page.notice.text.empty()) {
        const TextStyle style = text::BODY.sized(20)
                                    .aligned(Align::Left)
                                    .tinted(page.notice.refusal ? tint::HARM : tint::HEALING);
        canvas.letter(foot.cut_left(26).moved({4, 0}), page.notice.refusal ? "✕" : "✓",
                      style.sized(16));
        foot.cut_right(12);
        canvas.text(foot, page.notice.text, style);
    }
}

} // namespace blobber::ui
