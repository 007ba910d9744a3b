#include "ui/hud/dial.h"

#include "base/calendar.h"
#include "sim/time/timers.h"
#include "ui/hud/layout.h"
#include "ui/kit/fittings.h"
#include "ui/kit/passage.h"

#include <fmt/format.h>

#include <numbers>

namespace blobber::ui {
namespace {

constexpr float DIAL_SIZE = 88;
/// An event is named beside the dial from this long before it comes.
constexpr Ticks NOTICE = WORLD_HOUR;

/// On the ring that the sun and the moon go round.
Vec2 place_on(Rect dial, Ticks moment) {
    const float angle = 2 * std::numbers::pi_v<float> * hour_of_day(moment) / HOURS_A_DAY;
    return dial.centre() + Vec2{-std::sin(angle), std::cos(angle)} * dial.width * 0.44F;
}

void offer_hourglass(const HudFrame& frame, Rect row) {
    Canvas& canvas = frame.canvas;
    const Passage prompt = Passage::prompt(
        canvas, Action::Rewind, fmt::format("Hourglass ×{}", frame.game.hourglass.charges),
        text::SMALL.sized(16), 2 * row.width);
    const Rect place = row.cut_right(prompt.size().x);
    const bool possible = !frame.game.cannot_rewind();
    backing(canvas, place, 0.5F);
    if (frame.offer(place, "Hourglass", request::Rewind{}, possible)) {
        canvas.glow(place.inset(-12, -4), tint::FLAME.faded(0.5F));
    }
    const auto faint = canvas.faded(possible ? 1 : 0.5F);
    prompt.draw(canvas, place);
}

} // namespace

std::string clock_text(Ticks moment) {
    const Date date = Date::of(moment);
    return fmt::format("{:02}:{:02}", date.hour, date.minute);
}

std::string day_text(const Content& content, Ticks moment) {
    const Date date = Date::of(moment);
    return fmt::format("{}, day {}", content.rules.weekdays.at(date.weekday()), date.day);
}

std::string world_time_text(Ticks length) {
    const std::int64_t minutes = (length.count + WORLD_MINUTE.count - 1) / WORLD_MINUTE.count;
    const std::int64_t hours = minutes / MINUTES_AN_HOUR;
    const auto part = [](std::int64_t count, std::string_view unit) {
        return count > 0 ? fmt::format(" {} {}", count, unit) : "";
    };
    if (const std::int64_t days = hours / HOURS_A_DAY; days > 0) {
        return fmt::format("{} day{}{}", days, days > 1 ? "s" : "", part(hours % HOURS_A_DAY, "h"));
    }
    return hours > 0 ? fmt::format("{} h{}", hours, part(minutes % MINUTES_AN_HOUR, "min"))
                     : fmt::format("{} min", minutes);
}

void draw_dial(Canvas& canvas, Rect rect, Ticks now, std::optional<Ticks> until) {
    constexpr Ticks BEAD_EVERY{WORLD_HOUR.count / 3};
    const float size = rect.width;
    canvas.picture(rect, DIAL_PICTURE);
    const auto bead = [&](Ticks moment, float radius) {
        canvas.disc(place_on(rect, moment), radius + 1.5F, tint::BLACK.faded(0.8F));
        canvas.disc(place_on(rect, moment), radius, tint::FOCUSED);
    };
    if (until) {
        for (Ticks moment = *until - BEAD_EVERY; moment > now; moment = moment - BEAD_EVERY) {
            bead(moment, size * 0.011F);
        }
        bead(*until, size * 0.03F);
    }
    const float hour = hour_of_day(now);
    const bool day = hour >= SUNRISE_HOUR && hour < SUNSET_HOUR;
    canvas.picture(Rect::around(place_on(rect, now), Vec2{12 + size * 0.16F}),
                   day ? SUN_PICTURE : MOON_PICTURE);
    canvas.text(Rect::around(rect.centre(), {size * 0.5F, size * 0.3F}), clock_text(now),
                {.size = 5 + size * 0.135F, .tint = tint::FOCUSED});
}

void show_dial(const HudFrame& frame, Rect& column) {
    Canvas& canvas = frame.canvas;
    const World& world = frame.game.world;
    Rect row = column.cut_top(DIAL_SIZE + 12).cut_top(DIAL_SIZE).moved({-8, 4});
    draw_dial(canvas, row.cut_right(DIAL_SIZE), world.now);
    row.cut_right(10);
    const auto line = [&](const std::string& words, Tint tint) {
        const TextStyle style = text::SMALL.aligned(Align::Right).tinted(tint);
        const Rect place = row.cut_top(23);
        backing(canvas, Rect{place}.cut_right(std::min(canvas.width(words, style), place.width)),
                0.5F);
        canvas.text(place, words, style);
    };
    line(day_text(frame.content, world.now), tint::BONE);
    const std::vector<Foretold> coming = foretold(world, frame.content);
    if (!coming.empty() && coming.front().due - world.now <= NOTICE) {
        line(fmt::format("In {}: {}", world_time_text(coming.front().due - world.now),
                         frame.content.events.at(coming.front().event).name),
             tint::GOLD);
    }
    if (frame.game.turn_based()) {
        offer_hourglass(frame, row.cut_bottom(30));
    }
}

void show_camp(const HudFrame& frame, const Camp& camp) {
    // One who is awake watches the sky, so the dial is smaller and keeps low.
    const float size = camp.sleeping ? 220 : 110;
    Canvas& canvas = frame.canvas;
    const Ticks now = frame.game.world.now;
    Rect middle = layout::middle(canvas.area());
    Rect column = camp.sleeping ? Rect::around(middle.centre(), {420, size + 150})
                                : middle.cut_bottom(size + 150).narrowed(420);
    canvas.glow(camp.sleeping ? column.inset(-200, -90) : column, tint::NIGHT.faded(0.8F));
    canvas.text(column.cut_top(52), camp.sleeping ? "Resting" : "Waiting", text::HEADING);
    draw_dial(canvas, column.cut_top(size).narrowed(size), now, camp.until);
    column.cut_top(8);
    canvas.text(
        column.cut_top(30),
        fmt::format("Until {} on {}", clock_text(camp.until), day_text(frame.content, camp.until)),
        text::BODY);
    gauge(canvas, column.cut_top(20).narrowed(220).inset(0, 4),
          {part_of((now - camp.since).count, (camp.until - camp.since).count), tint::GOLD});
    Passage::prompt(canvas, Action::Pause, "Get up", text::BODY.sized(20), column.width)
        .show(canvas, column);
}

} // namespace blobber::ui
