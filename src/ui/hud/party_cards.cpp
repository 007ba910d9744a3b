// Draws the members' cards along the bottom of the view.
#include "ui/hud/party_cards.h"

#include "sim/actor/order.h"
#include "sim/actor/sheet.h"
#include "sim/party/growth.h"
#include "ui/hud/affliction_marks.h"
#include "ui/hud/layout.h"
#include "ui/kit/fittings.h"
#include "ui/kit/key_cap.h"
#include "ui/tips/rank_tip.h"

#include <fmt/format.h>

#include <array>

namespace blobber::ui {
namespace {

constexpr float FLASH_SECONDS = 0.55F;
constexpr float WINCE_SECONDS = 0.6F;
/// For harm that nobody dealt. Poison bites every second, and must leave time to look sick.
constexpr float TWINGE_SECONDS = 0.25F;
constexpr float FIERCE_SECONDS = 0.5F;
/// Parts of the whole gauge in a second.
constexpr float DRAIN_SPEED = 0.35F;

struct Pick {
    Action action;
    Press press;
};
constexpr std::array PICKS{
    Pick{Action::Member1, Press::Member1}, Pick{Action::Member2, Press::Member2},
    Pick{Action::Member3, Press::Member3}, Pick{Action::Member4, Press::Member4}};

/// `sign` tells it from the other gauges where its colour cannot.
void counted_gauge(Canvas& canvas, Rect rect, std::string_view sign, int amount, int most,
                   Gauge look) {
    look.full = part_of(amount, most);
    gauge(canvas, rect, look);
    canvas.letter(rect.inset(4, 0), sign, text::SMALL.sized(12).aligned(Align::Left));
    canvas.text(rect, fmt::format("{} / {}", std::max(amount, 0), most), text::SMALL.sized(14));
}

void medallion(Canvas& canvas, Vec2 at, Tint face, std::string label) {
    canvas.disc(at, 12.5F, tint::BLACK.faded(0.6F));
    canvas.disc(at, 11.5F, tint::BRASS);
    canvas.disc(at, 9.5F, face);
    canvas.list({std::move(label), Rect::around(at, {24, 24})});
}

/// A cross on the one whom a heal or a healing potion would go to.
void patient_mark(Canvas& canvas, Rect portrait, const Member& member) {
    const Vec2 at{portrait.right() - 11, portrait.y + 10};
    medallion(canvas, at, Tint::of(0x1F6A2E), "Healing goes to " + member.name);
    canvas.fill(Rect::around(at, {12, 4}), tint::WHITE);
    canvas.fill(Rect::around(at, {4, 12}), tint::WHITE);
}

void experience_mark(Canvas& canvas, Rect portrait, const Member& member) {
    const Vec2 at{portrait.x + 11, portrait.y + 10};
    medallion(canvas, at, Tint::of(0x6B3316), member.name + " has experience to spend");
    canvas.letter(Rect::around(at, {24, 24}), "★", {.size = 16, .tint = tint::GOLD});
}

/// The card's height says it at a glance, and this in a word.
void rank_mark(Canvas& canvas, Rect portrait, const Member& member) {
    const bool front = member.rank == Rank::Front;
    const Rect strip = portrait.inset(5, 4).cut_bottom(16);
    canvas.wash_across(strip, tint::NIGHT.faded(0.3F), tint::NIGHT.faded(0.9F));
    canvas.letter(
        strip.inset(5, 0), front ? "Front" : "Back",
        text::LABEL.sized(15).aligned(Align::Right).tinted(front ? tint::GOLD : tint::MUTED));
    canvas.list({member.name + ": " + rank_text(member.rank), strip});
}

bool is_dead(const HudFrame& frame, const Member& member) {
    return member.actor.suffers(frame.content.rules.dead);
}

/// Where no picture has `acted` a fall, the light must tell it alone.
Tint light_on(const Actor& actor, Expression shown, bool acted) {
    if (shown == Expression::Dead) {
        return Tint::of(acted ? 0x9098A8 : 0x30343C);
    }
    if (acted && (shown == Expression::Wince || shown == Expression::Fierce)) {
        return tint::WHITE;
    }
    if (actor.health <= 0) {
        return Tint::of(acted ? 0xB09090 : 0x7A4448);
    }
    return tint::WHITE.shaded(actor.ready() ? 1 : 0.68F);
}

} // namespace

void PartyCards::hear(const Event& event) {
    if (event.target.is_member() &&
        (event.kind == EventKind::Hit || event.kind == EventKind::Heal)) {
        Memory& memory = memories_[event.target.number];
        memory.flash = 1;
        memory.flash_tint = event.kind == EventKind::Hit ? Tint::of(0xFF2410) : tint::HEALING;
        if (event.kind == EventKind::Hit) {
            const bool dealt = event.actor != ActorId{};
            memory.wince = std::max(memory.wince, dealt ? WINCE_SECONDS : TWINGE_SECONDS);
        }
    } else if (event.kind == EventKind::Attack && event.actor.is_member() &&
               !event.target.of_the_party()) {
        memories_[event.actor.number].fierce = FIERCE_SECONDS;
    }
}

void PartyCards::advance(const Party& party, float seconds) {
    seconds_ += seconds;
    Slot slot = 0;
    for (const Member& member : party.members) {
        const Actor& actor = member.actor;
        Memory& memory = memories_[slot++];
        memory.flash = std::max(memory.flash - seconds / FLASH_SECONDS, 0.0F);
        memory.wince = std::max(memory.wince - seconds, 0.0F);
        memory.fierce = std::max(memory.fierce - seconds, 0.0F);
        memory.health_was = std::max(memory.health_was - seconds * DRAIN_SPEED,
                                     part_of(actor.health, actor.max_health));
        memory.full_debt =
            actor.recovery.ready() ? 0 : std::max(memory.full_debt, actor.recovery.debt);
    }
}

Expression PartyCards::expression(const HudFrame& frame, Slot slot) const {
    const Memory& memory = memories_.at(slot);
    const std::optional<Camp>& camp = frame.game.world.party.camp;
    const Actor& actor = frame.member(slot).actor;
    if (camp && camp->sleeping && actor.health > 0) {
        return Expression::Asleep;
    }
    return expression_of(frame.content, actor,
                         {memory.wince > 0, memory.fierce > 0, blinks(slot, seconds_)});
}

std::string PartyCards::picture_for(const HudFrame& frame, const PortraitId& portrait,
                                    Expression expression) const {
    if (!repertoires_.contains(portrait)) {
        repertoires_.emplace(portrait, repertoire_of({frame.assets, frame.content}, portrait));
    }
    const Repertoire& repertoire = repertoires_.at(portrait);
    return repertoire.contains(expression) ? repertoire.at(expression) : std::string{};
}

void PartyCards::show_portrait(const HudFrame& frame, Rect rect, Slot slot, bool lit) const {
    Canvas& canvas = frame.canvas;
    const Member& member = frame.member(slot);
    const Memory& memory = memories_.at(slot);
    const Expression shown = expression(frame, slot);
    const std::string picture = picture_for(frame, member.portrait, shown);
    const bool acted = !picture.empty();
    const Tint light = light_on(member.actor, shown, acted);
    const Rect inside = rect.inset(3);
    canvas.fill(inside, tint::NIGHT);
    canvas.picture(inside, picture_of(member.portrait), light);
    canvas.picture(inside, picture, light);
    if (const AfflictionType* ailment = ailment_of(frame.content, member.actor);
        ailment != nullptr && member.actor.health > 0) {
        const Colour hue = glm::sqrt(ailment->colour);
        const Tint haze{hue.r, hue.g, hue.b};
        canvas.wash_down(Rect{inside}.cut_bottom(inside.height / 2), haze.faded(0),
                         haze.faded(0.45F));
    }
    if (memory.flash > 0) {
        const float strength = acted && shown == Expression::Wince ? 0.22F : 0.5F;
        canvas.fill(inside, memory.flash_tint.faded(strength * memory.flash));
    }
    canvas.skin(rect, lit ? skin::FRAME_LIT : skin::FRAME, tint::WHITE.shaded(lit ? 1 : 0.85F));
    if (shown == Expression::Dead) {
        const Rect corner = Rect::around({rect.right() - 17, rect.y + 17}, {30, 30});
        canvas.picture(acted ? corner : rect.inset(16).moved({0, -4}), SKULL_PICTURE,
                       tint::WHITE.faded(0.9F));
    }
    rank_mark(canvas, rect, member);
}

void PartyCards::show_gauges(const HudFrame& frame, Rect room, Slot slot) const {
    Canvas& canvas = frame.canvas;
    const Member& member = frame.game.world.party.members.at(slot);
    const Actor& actor = member.actor;
    const Memory& memory = memories_.at(slot);
    if (actor.health > 0) {
        counted_gauge(canvas, room.cut_top(18), "♥", actor.health, actor.max_health,
                      {.tint = tint::BLOOD, .was = memory.health_was});
    } else {
        const Rect empty = room.cut_top(18);
        gauge(canvas, empty, {});
        canvas.letter(empty, is_dead(frame, member) ? "Dead" : "Unconscious",
                      text::SMALL.sized(15).tinted(tint::HARM));
    }
    room.cut_top(1);
    const Rect mana = room.cut_top(18);
    room.cut_top(1);
    if (member.max_mana > 0) {
        counted_gauge(canvas, mana, "✦", member.mana, member.max_mana, {.tint = tint::MANA});
    } else {
        canvas.text(mana, title_of(frame.content, member),
                    text::SMALL.sized(15).tinted(tint::MUTED));
    }
    const float recovered = actor.up() ? 1 - part_of(actor.recovery.debt, memory.full_debt) : 0;
    gauge(canvas, room.cut_top(10), {recovered, actor.ready() ? Tint::of(0xFFC21F) : tint::BONE});
}

void PartyCards::show(const HudFrame& frame) const {
    Canvas& canvas = frame.canvas;
    const std::vector<Member>& members = frame.game.world.party.members;
    const std::optional<Slot> acting = frame.game.acting();
    const std::optional<Slot> patient = frame.game.patient(frame.content);
    const bool at_peace = !hunted(frame.game.world);
    for (Slot slot = 0; slot < std::ssize(members); ++slot) {
        const Member& member = members.at(slot);
        const Pick& pick = PICKS.at(slot);
        const Rect card =
            layout::in_rank(layout::card(canvas.area(), members.size(), slot), member.rank);
        const Rect portrait = layout::portrait(card);
        const bool pointed = frame.offer(card, member.name, pick.press, member.actor.up());
        const bool lit = acting == slot;
        if (lit) {
            canvas.glow(card.inset(-50, -34), tint::FLAME.faded(0.5F));
        }
        Rect plate = card.inset(0, 1);
        plate.cut_left(portrait.width - 14);
        canvas.skin(plate, lit ? skin::PLAQUE_LIT : skin::PLAQUE);
        show_portrait(frame, portrait, slot, lit || pointed);

        Rect room = plate.inset(10, 7);
        room.cut_left(7);
        const Tint name = lit ? tint::GOLD : member.actor.up() ? tint::BONE : tint::MUTED;
        canvas.letter(room.cut_top(23), member.name, text::LABEL.sized(19).tinted(name));
        show_gauges(frame, room, slot);
        if (lit) {
            canvas.letter(Rect::around({portrait.centre().x, portrait.y - 3}, {30, 20}), "▼",
                          {.size = 18, .tint = tint::GOLD});
        }
        key_cap(canvas, Rect{portrait}.cut_bottom(20), pick.action, Align::Left);
        show_afflictions(frame,
                         card.moved({0, -layout::AFFLICTION_SIZE - 3})
                             .cut_top(layout::AFFLICTION_SIZE)
                             .inset(2, 0),
                         member.actor, Align::Right);
        if (patient == slot) {
            patient_mark(canvas, portrait, member);
        }
        if (at_peace && can_improve(frame.content, member)) {
            experience_mark(canvas, portrait, member);
        }
    }
}

} // namespace blobber::ui
