// Draws the wheel: a ring of medallions round the name of the chosen one.
#include "ui/hud/wheel.h"

#include "sim/party/care.h"
#include "ui/hud/dial.h"
#include "ui/hud/layout.h"
#include "ui/hud/quick_bars.h"
#include "ui/kit/fittings.h"
#include "ui/kit/key_cap.h"
#include "ui/kit/passage.h"
#include "ui/tips/rank_tip.h"

namespace blobber::ui {
namespace {

constexpr float RING_RADIUS = 156;
constexpr float MEDALLION_RADIUS = 43;
constexpr float HUB_RADIUS = 100;
constexpr Tint WOOD = Tint::of(0x2A1B12);

/// What stands for an action: a picture, or else a sign.
struct Emblem {
    std::string picture;
    std::string_view sign = "◆";
    /// How many are left, or who is chosen now.
    std::string detail;
    bool usable = true;
};

Emblem potions(const HudFrame& frame, std::string_view picture, Need need) {
    const int count = potion_count(frame.game.world.party, frame.content, need);
    return {std::string(picture), {}, std::to_string(count) + " left", count > 0};
}

Emblem member(const HudFrame& frame, std::optional<Slot> slot, Emblem emblem) {
    if (slot) {
        emblem.detail = "Now " + frame.game.world.party.members.at(*slot).name;
    }
    return emblem;
}

Emblem emblem_of(const HudFrame& frame, Action action) {
    const Game& game = frame.game;
    switch (action) {
    case Action::HealPotion:
        return potions(frame, HEALING_PICTURE, Need::Health);
    case Action::ManaPotion:
        return potions(frame, MANA_PICTURE, Need::Mana);
    case Action::NextPatient:
        return member(frame, game.patient(frame.content), {std::string(MEND_PICTURE)});
    case Action::NextCaster:
        return member(frame, game.caster(), {std::string(STAFF_PICTURE)});
    case Action::Rest:
        return {std::string(REST_PICTURE), {}, "It is " + clock_text(game.world.now)};
    case Action::QuickSave:
        return {std::string(EMBLEM_PICTURE)};
    case Action::ScrollLogUp:
        return {.sign = "▲"};
    case Action::ScrollLogDown:
        return {.sign = "▼"};
    default:
        return {};
    }
}

void roundel(Canvas& canvas, Vec2 centre, float radius, bool lit) {
    canvas.disc(centre + Vec2{0, 2}, radius + 2, tint::BLACK.faded(0.55F));
    canvas.disc(centre, radius, tint::BRASS.shaded(lit ? 1 : 0.55F));
    canvas.disc(centre, radius - 1, lit ? tint::GOLD : tint::BRASS);
    canvas.disc(centre, radius - 3.5F, tint::BLACK);
    canvas.disc(centre, radius - 5, lit ? Tint::of(0x6B3316) : WOOD);
    canvas.glow(Rect::around(centre, Vec2{2 * radius}), tint::FLAME.faded(lit ? 0.3F : 0.07F));
}

void show_medallion(Canvas& canvas, Vec2 centre, const Emblem& emblem, bool lit) {
    const float radius = MEDALLION_RADIUS + (lit ? 7.0F : 0.0F);
    const Rect face = Rect::around(centre, Vec2{radius * 1.5F});
    if (lit) {
        canvas.glow(face.inset(-70), tint::FLAME.faded(0.6F));
    }
    roundel(canvas, centre, radius, lit);
    if (emblem.picture.empty()) {
        const Rect scroll = face.inset(12, 8);
        canvas.skin(scroll, {skin::PARCHMENT.picture, skin::PARCHMENT.border_pixels, 12});
        canvas.letter(scroll, emblem.sign, text::WRITING.sized(24));
    }
    canvas.picture(face, emblem.picture, tint::WHITE.shaded(emblem.usable ? 1 : 0.38F));
}

/// Outside the ring, and running away from it.
void show_name(Canvas& canvas, Vec2 medallion, Vec2 way, std::string_view name, bool lit) {
    constexpr Vec2 SIZE{220, 26};
    TextStyle style = text::LABEL.sized(19).tinted(lit ? tint::GOLD : tint::BONE);
    Vec2 centre = medallion + way * (MEDALLION_RADIUS + 20);
    if (std::abs(way.x) > 0.5F) {
        style.align = way.x > 0 ? Align::Left : Align::Right;
        centre.x += std::copysign(SIZE.x / 2, way.x);
    }
    const Rect place = Rect::around(centre, SIZE);
    const float width = canvas.width(name, style);
    // In a large interface it stands across the log.
    canvas.pill(
        Rect{aligned_x(place, width, style.align), place.y, width, place.height}.inset(-10, 0),
        tint::NIGHT.faded(0.88F));
    canvas.letter(place, name, style);
}

void show_hub(const HudFrame& frame, Vec2 centre, const WheelState& wheel) {
    Canvas& canvas = frame.canvas;
    roundel(canvas, centre, HUB_RADIUS, false);
    Rect room = Rect::around(centre, {170, 116});
    const std::optional<Action> action =
        wheel.chosen ? std::optional{WHEEL_ACTIONS.at(*wheel.chosen)} : std::nullopt;
    const Passage name(canvas, action ? row_of(*action).name : "Tilt a stick to choose",
                       text::LABEL.sized(22).tinted(action ? tint::GOLD : tint::BONE), room.width);
    name.draw(canvas, room.cut_top(60));
    canvas.text(room.cut_top(24), action ? emblem_of(frame, *action).detail : "", text::SMALL);
    const Passage release(canvas,
                          canvas.hints().parts(action ? "Let go of [{wheel}]" : "Let go to cancel"),
                          text::SMALL.sized(16).tinted(tint::MUTED), room.width);
    release.show(canvas, room);
}

/// What the buttons do while the wheel is open, in the top right corner.
void show_shortcuts(const HudFrame& frame) {
    constexpr float ROW = 28;
    Canvas& canvas = frame.canvas;
    const Rect plate = canvas.area()
                           .inset(layout::MARGIN)
                           .cut_right(layout::SIDE_WIDTH)
                           .cut_top(ROW * (WHEEL_SHORTCUTS.size() + 1) + 20);
    canvas.skin(plate, skin::PLAQUE);
    Rect room = plate.inset(14, 10);
    const std::optional<Slot> slot = frame.next_up();
    canvas.letter(room.cut_top(ROW), slot ? frame.member(*slot).name : "",
                  text::LABEL.sized(20).tinted(tint::GOLD));
    for (const auto& [button, fires] : WHEEL_SHORTCUTS) {
        std::string name(row_of(fires).name);
        bool usable = true;
        if (const auto ability =
                slot ? ability_for(frame.content, frame.member(*slot), fires) : std::nullopt) {
            name = frame.content.spells.at(*ability).name;
            usable = Availability(frame, *slot, *ability).usable();
        } else if (slot && fires == Action::ChangeRank) {
            name = step_from(frame.member(*slot).rank);
        } else if (fires == Action::Study) {
            usable = worth_studying(frame);
        }
        Rect row = room.cut_top(ROW);
        key_cap(canvas, row.cut_left(40).inset(0, 3), button);
        canvas.text(row.inset(6, 0), name,
                    text::SMALL.sized(18)
                        .aligned(Align::Left)
                        .tinted(usable ? tint::BONE : tint::MUTED.shaded(0.7F)));
    }
}

} // namespace

void show_wheel(const HudFrame& frame, const WheelState& wheel) {
    Canvas& canvas = frame.canvas;
    const Vec2 centre = canvas.area().centre() - Vec2{0, layout::CARD_HEIGHT / 2 + 8};
    show_shortcuts(frame);
    canvas.disc(centre, RING_RADIUS + 22, tint::BRASS.shaded(0.6F).faded(0.8F));
    canvas.disc(centre, RING_RADIUS + 20, Tint::of(0x120C09).faded(0.95F));
    show_hub(frame, centre, wheel);
    for (std::size_t index = 0; index < WHEEL_ACTIONS.size(); ++index) {
        const Action action = WHEEL_ACTIONS.at(index);
        const Emblem emblem = emblem_of(frame, action);
        const bool lit = wheel.chosen == index;
        const Vec2 way = heading(-360 * static_cast<float>(index) / WHEEL_ACTIONS.size());
        const Vec2 at = centre + way * RING_RADIUS;
        show_medallion(canvas, at, emblem, lit);
        show_name(canvas, at, way, row_of(action).name, lit);
        if (lit) {
            canvas.disc(centre + way * (HUB_RADIUS - 2), 8, tint::GOLD);
        }
        canvas.list({std::string(row_of(action).name), Rect::around(at, Vec2{2 * MEDALLION_RADIUS}),
                     lit, emblem.usable, false, emblem.detail});
    }
}

} // namespace blobber::ui
