// Draws the icons of afflictions.
#include "ui/hud/affliction_marks.h"

#include "ui/hud/wording.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

constexpr float MARK_GAP = 2;
constexpr Tint HOLLOW = Tint::of(0x15100C);

std::int64_t whole_seconds(Ticks time) {
    return (time.count + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

} // namespace

std::string countdown(Ticks left) {
    const std::int64_t seconds = whole_seconds(left);
    return seconds < 100 ? std::to_string(seconds) : fmt::format("{}m", (seconds + 30) / 60);
}

std::string label_of(const Content& content, const Affliction& affliction, Ticks now) {
    const std::string name = capitalised(content.afflictions.at(affliction.type).name);
    return affliction.until
               ? fmt::format("{}, {} s left", name, whole_seconds(*affliction.until - now))
               : name;
}

void draw_affliction(Canvas& canvas, Rect rect, const Content& content,
                     const Affliction& affliction, Ticks now) {
    const AfflictionType& type = content.afflictions.at(affliction.type);
    const float radius = rect.width / 2;
    if (type.helpful) {
        canvas.disc(rect.centre(), radius + 1, tint::BLACK.faded(0.6F));
        canvas.disc(rect.centre(), radius, tint::GOLD);
        canvas.disc(rect.centre(), radius - 2, HOLLOW);
    } else {
        canvas.fill(rect, tint::BLACK.faded(0.6F));
        canvas.fill(rect.inset(1), tint::BLOOD);
        canvas.fill(rect.inset(3), HOLLOW);
    }
    canvas.picture(rect.inset(3), picture_of(type.icon));
    if (affliction.until) {
        const std::string left = countdown(*affliction.until - now);
        const TextStyle style{.size = 14, .bold = true};
        const Rect plate =
            Rect::around({rect.centre().x, rect.bottom() - 2}, {canvas.width(left, style) + 8, 13});
        canvas.pill(plate, tint::NIGHT.faded(0.85F));
        canvas.letter(plate, left, style);
    }
}

void show_afflictions(const HudFrame& frame, Rect row, const Actor& actor, Align from) {
    std::vector<Affliction> shown = actor.afflictions;
    std::ranges::stable_sort(shown, {}, [&frame](const Affliction& affliction) {
        return frame.content.afflictions.at(affliction.type).helpful;
    });
    const float pitch = row.height + MARK_GAP;
    const auto next_place = [&] {
        return (from == Align::Left ? row.cut_left(pitch) : row.cut_right(pitch))
            .inset(MARK_GAP / 2, 0);
    };
    const auto places = static_cast<std::size_t>(row.width / pitch);
    const std::size_t left_out = shown.size() > places ? shown.size() - places + 1 : 0;
    shown.resize(shown.size() - left_out);
    const Ticks now = frame.game.world.now;
    for (const Affliction& affliction : shown) {
        const Rect place = next_place();
        draw_affliction(frame.canvas, place, frame.content, affliction, now);
        frame.canvas.list({label_of(frame.content, affliction, now), place});
        if (frame.pointed(place)) {
            frame.tooltip = {place, affliction_tip(frame.content, affliction.type)};
        }
    }
    if (left_out > 0) {
        frame.canvas.text(next_place(), fmt::format("+{}", left_out), text::SMALL);
    }
}

} // namespace blobber::ui
