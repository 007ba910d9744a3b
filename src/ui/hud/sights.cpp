// Draws the crosshair, the use prompt and the foes' health.
#include "ui/hud/sights.h"

#include "sim/actor/sheet.h"
#include "ui/hud/affliction_marks.h"
#include "ui/hud/sighting.h"
#include "ui/hud/wording.h"
#include "ui/kit/fittings.h"
#include "ui/kit/passage.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

/// A dot, which four ticks close on when there is something to hit.
void crosshair(Canvas& canvas, bool on_target) {
    const Vec2 centre = canvas.area().centre();
    const Tint tint = on_target ? Tint::of(0xFFB59A) : tint::BONE.faded(0.85F);
    canvas.disc(centre, 3.2F, tint::BLACK.faded(0.5F));
    canvas.disc(centre, 2, tint);
    if (!on_target) {
        return;
    }
    for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
        const Rect tick = Rect::around(centre + way * 11.0F, 2.0F + glm::abs(way) * 4.0F);
        canvas.fill(tick.inset(-1), tint::BLACK.faded(0.5F));
        canvas.fill(tick, tint);
    }
}

void show_use_prompt(Canvas& canvas, std::string_view use, std::string_view obstacle) {
    const Passage prompt = Passage::prompt(canvas, Action::Interact, use, text::BODY, 560);
    const Rect place = Rect::around(canvas.area().centre() + Vec2{0, 64}, prompt.size());
    backing(canvas, place);
    prompt.show(canvas, place);
    if (!obstacle.empty()) {
        const Passage why(canvas, obstacle, text::SMALL.tinted(tint::HARM), 420);
        const Rect below =
            Rect::around({place.centre().x, place.bottom() + why.size().y / 2}, why.size());
        backing(canvas, below);
        why.show(canvas, below);
    }
}

std::string health_of(const Actor& actor) {
    return fmt::format("{} / {}", actor.health, actor.max_health);
}

/// "Asha: 85% to hit", or why the attack would not land on this foe.
std::string odds_against(const HudFrame& frame, Slot slot, const Monster& foe) {
    const Prospect next = prospect(frame.game.world, frame.content, slot, frame.view.aim);
    const std::string& name = frame.member(slot).name;
    if (next.target != &foe) {
        return name + (next.too_far_back ? ": no reach from the back rank" : ": out of reach");
    }
    return fmt::format("{}: {}% to hit", name,
                       chance_to_hit(next.attack.strike, traits_of(frame.content, foe)));
}

/// Under a foe's gauge: the chance to hit it, if it is the target, and then its afflictions.
void show_state(const HudFrame& frame, Rect& column, const Monster& foe, bool targeted) {
    constexpr float ICON = 28;
    constexpr std::size_t MOST_ICONS = 8;
    if (const std::optional<Slot> slot = frame.next_up(); slot && targeted) {
        const std::string odds = odds_against(frame, *slot, foe);
        const Rect line = column.cut_top(24).cut_top(22);
        frame.canvas.pill(line.narrowed(frame.canvas.width(odds, text::SMALL) + 22),
                          tint::NIGHT.faded(0.8F));
        frame.canvas.text(line, odds, text::SMALL);
    }
    if (const std::size_t icons = std::min(foe.actor.afflictions.size(), MOST_ICONS); icons > 0) {
        const Rect row = column.cut_top(ICON + 6).cut_top(ICON);
        show_afflictions(frame, row.narrowed((ICON + 2) * static_cast<float>(icons) + 1), foe.actor,
                         Align::Left);
    }
}

void show_target(const HudFrame& frame, Rect& column, const Monster& monster) {
    Rect place = column.cut_top(44).narrowed(220);
    backing(frame.canvas, place, 0.45F);
    frame.canvas.text(place.cut_top(25).narrowed(column.width),
                      capitalised(frame.content.monsters.at(monster.type).name),
                      text::LABEL.sized(21));
    const Rect bar = place.cut_top(17);
    gauge(frame.canvas, bar,
          {part_of(monster.actor.health, monster.actor.max_health), tint::BLOOD});
    frame.canvas.text(bar, health_of(monster.actor), text::SMALL.sized(14));
}

/// Its name is on the gauge, so as to hide little of a tall foe.
void show_boss(const HudFrame& frame, Rect& column, const Monster& boss) {
    Canvas& canvas = frame.canvas;
    const Rect plate = column.cut_top(34).cut_top(32).narrowed(480);
    canvas.skin(plate, skin::PLAQUE);
    const Rect bar = plate.inset(16, 4);
    gauge(canvas, bar, {part_of(boss.actor.health, boss.actor.max_health), tint::BLOOD});
    canvas.text(bar.inset(12, 0), capitalised(frame.content.monsters.at(boss.type).name),
                text::LABEL.sized(20).aligned(Align::Left));
    canvas.text(bar.inset(12, 0), health_of(boss.actor), text::SMALL.aligned(Align::Right));
    for (const float x : {plate.x, plate.right()}) {
        canvas.picture(Rect::around({x, plate.centre().y}, {44, 44}), SKULL_PICTURE);
    }
}

} // namespace

void show_sights(const HudFrame& frame, Rect& column) {
    const auto [target, boss, use, obstacle] =
        sighting(frame.game.world, frame.content, frame.view.aim);
    if (boss != nullptr) {
        show_boss(frame, column, *boss);
        show_state(frame, column, *boss, target == boss);
    }
    if (target != nullptr && target != boss) {
        show_target(frame, column, *target);
        show_state(frame, column, *target, true);
    }
    crosshair(frame.canvas, target != nullptr);
    if (use) {
        show_use_prompt(frame.canvas, *use, obstacle);
    }
}

} // namespace blobber::ui
