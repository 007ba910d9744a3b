// Draws the target's plate and the boss's gauge.
#include "ui/hud/target_plate.h"

#include "sim/actor/sheet.h"
#include "ui/hud/affliction_marks.h"
#include "ui/hud/foe_state.h"
#include "ui/hud/sighting.h"
#include "ui/hud/wording.h"
#include "ui/kit/fittings.h"
#include "ui/kit/passage.h"
#include "ui/tips/foe_words.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

constexpr Vec2 PLATE_PADDING{11, 9};
constexpr float PLATE_HEAD = 48;
constexpr float PLATE_RULE = 6;
constexpr float PLATE_ICON = 26;
constexpr TextStyle PLATE_LINE = text::SMALL.sized(16).aligned(Align::Left);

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

/// The known elements that it now resists by `least` to `most` percent: "fire 25%, holy 50%".
std::string elements_between(const HudFrame& frame, const Monster& foe, int least, int most) {
    const Knowledge known{frame.game.world, frame.content, foe.type};
    std::vector<std::string> parts;
    for (const auto& [id, percent] : traits_of(frame.content, foe).resistances) {
        if (known.resistance(id) && percent >= least && percent <= most) {
            const std::string& name = frame.content.elements.at(id).name;
            // No line breaks between a name and its figure.
            parts.push_back(percent >= WHOLLY_RESISTED
                                ? name
                                : fmt::format("{}\u00A0{}%", name, std::abs(percent)));
        }
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::vector<Passage> plate_lines(const HudFrame& frame, const Monster& foe, bool targeted,
                                 float width) {
    constexpr int ANY = std::numeric_limits<int>::max();
    std::vector<Passage> lines;
    const auto add = [&](const std::string& lead, const std::string& words, Tint tint) {
        if (!words.empty()) {
            lines.emplace_back(frame.canvas, lead + words, PLATE_LINE.tinted(tint), width);
        }
    };
    if (const std::optional<Slot> slot = frame.next_up(); slot && targeted) {
        add("", odds_against(frame, *slot, foe), tint::BONE);
    }
    add("Weak: ", elements_between(frame, foe, -ANY, -1), tint::HEALING);
    add("Resists: ", elements_between(frame, foe, 1, WHOLLY_RESISTED - 1), tint::MUTED);
    add("Immune: ", elements_between(frame, foe, WHOLLY_RESISTED, ANY), tint::HARM);
    if (targeted && !Knowledge{frame.game.world, frame.content, foe.type}.complete()) {
        lines.push_back(Passage::prompt(frame.canvas, Action::Study, "Study it",
                                        PLATE_LINE.sized(17).tinted(tint::GOLD), width));
    }
    return lines;
}

void show_health(Canvas& canvas, Rect bar, const Actor& actor) {
    gauge(canvas, bar, {part_of(actor.health, actor.max_health), tint::BLOOD});
}

/// It stands where a phase begins, and is dull once that has.
void show_notch(Canvas& canvas, Rect bar, const Phase& phase, bool begun) {
    const float x = bar.x + bar.width * part_of(phase.at, 100);
    const Tint tint = begun ? tint::BRASS.shaded(0.6F) : tint::GOLD;
    const Rect notch = Rect::around({x, bar.centre().y}, {2, bar.height});
    canvas.fill(notch, tint::BLACK.faded(0.45F));
    canvas.triangle({x - 6, bar.y - 4}, {x + 6, bar.y - 4}, {x, bar.y + 5}, tint);
    canvas.triangle({x - 6, bar.bottom() + 4}, {x + 6, bar.bottom() + 4}, {x, bar.bottom() - 5},
                    tint);
    canvas.list({fmt::format("A new phase at {}%", phase.at), notch});
}

void show_plate_head(const HudFrame& frame, Rect head, const Monster& foe) {
    Canvas& canvas = frame.canvas;
    const MonsterType& type = frame.content.monsters.at(foe.type);
    framed(canvas, head.cut_left(head.height), picture_of(type.portrait), false,
           portrait_tint(type));
    head.cut_left(7);
    Rect title = head.cut_top(25);
    const TextStyle aside = PLATE_LINE.sized(15).tinted(tint::MAGIC);
    const std::string_view mood = mood_text(foe);
    canvas.letter(title.cut_right(canvas.width(mood, aside) + 1), mood, aside);
    canvas.text(title, capitalised(type.name), text::LABEL.sized(20).aligned(Align::Left));
    const Rect bar = head.cut_top(18);
    show_health(canvas, bar, foe.actor);
    canvas.text(bar, health_text(frame, foe), text::SMALL.sized(15));
}

} // namespace

void show_plate(const HudFrame& frame, Rect& column, const Monster& foe, bool targeted) {
    Canvas& canvas = frame.canvas;
    const std::vector<Passage> lines =
        plate_lines(frame, foe, targeted, column.width - 2 * PLATE_PADDING.x);
    const std::optional<Intent> intent = intent_of(frame, foe);
    const bool afflicted = !foe.actor.afflictions.empty();
    float height = 2 * PLATE_PADDING.y + PLATE_HEAD + (intent ? PLATE_RULE + INTENT_HEIGHT : 0) +
                   (afflicted ? PLATE_ICON + 8 : 0);
    for (const Passage& line : lines) {
        height += line.size().y;
    }
    column.cut_top(6);
    const Rect plate = column.cut_top(height);
    {
        const auto sheer = canvas.faded(0.88F);
        card(canvas, plate);
    }
    Rect room = plate.inset(PLATE_PADDING.x, PLATE_PADDING.y);
    show_plate_head(frame, room.cut_top(PLATE_HEAD).cut_top(PLATE_HEAD - 3), foe);
    for (const Passage& line : lines) {
        line.show(canvas, room.cut_top(line.size().y));
    }
    if (intent) {
        canvas.wash_across(room.cut_top(PLATE_RULE).cut_bottom(2).cut_top(1), tint::BRASS,
                           tint::BRASS.faded(0.1F));
        const Rect place = room.cut_top(INTENT_HEIGHT);
        show_intent(canvas, place, *intent);
        canvas.list({.label = intent->spell, .rect = place, .value = intent->breaking});
    }
    if (afflicted) {
        show_afflictions(frame, room.inset(0, 4), foe.actor, Align::Left);
    }
}

void show_boss_gauge(const HudFrame& frame, Rect& column, const Monster& boss) {
    Canvas& canvas = frame.canvas;
    const MonsterType& type = frame.content.monsters.at(boss.type);
    const Rect plate = column.cut_bottom(38).cut_top(32).narrowed(480);
    canvas.skin(plate, skin::PLAQUE);
    const Rect bar = plate.inset(22, 4);
    show_health(canvas, bar, boss.actor);
    for (int phase = 0; phase < std::ssize(type.phases); ++phase) {
        show_notch(canvas, bar, type.phases.at(phase), phase < boss.phase);
    }
    canvas.text(bar.inset(12, 0), capitalised(type.name),
                text::LABEL.sized(20).aligned(Align::Left));
    canvas.text(bar.inset(12, 0), health_text(frame, boss), text::SMALL.aligned(Align::Right));
    for (const float x : {plate.x, plate.right()}) {
        canvas.picture(Rect::around({x, plate.centre().y}, {44, 44}), SKULL_PICTURE);
    }
}

} // namespace blobber::ui
