#include "bot/run.h"

#include "bot/bot.h"

#include <fmt/core.h>

#include <algorithm>

namespace blobber {
namespace {

/// With no foe hurt, fixture used or item gained for this long, the bot has stuck.
constexpr Ticks LONGEST_LULL{std::int64_t{240} * TICKS_PER_SECOND};
constexpr int MOST_STEPS_WITHOUT_A_TICK = 600;

bool is_progress(const Event& event) {
    return event.kind == EventKind::Fixture || event.kind == EventKind::Gain ||
           event.kind == EventKind::Defeat || event.kind == EventKind::Arrived ||
           event.kind == EventKind::Answered ||
           (event.kind == EventKind::Hit && event.target.is_monster());
}

} // namespace

std::function<bool(const World&)> leaving(const LevelId& level) {
    return [level](const World& world) {
        return world.outcome == Outcome::Victory || world.level != level;
    };
}

BotResult run_bot(Playthrough& playthrough, const BotOptions& options) {
    const World& world = playthrough.world();
    if (playthrough.game().turn_based() != options.turn_based) {
        playthrough.press(Press::ToggleTurns);
    }
    const auto won = [&] {
        return options.goal ? options.goal(world) : world.outcome == Outcome::Victory;
    };
    Bot bot{options.style,
            options.depths_seed ? std::optional{Delving{*options.depths_seed}} : std::nullopt};
    Ticks last_progress = world.now;
    int steps_without_a_tick = 0;
    std::string_view why;
    while (!won() && why.empty()) {
        const Ticks before = world.now;
        bot.think(playthrough);
        playthrough.step();
        const Events events = playthrough.take_events();
        if (options.watch) {
            options.watch(playthrough.game(), events);
        }
        if (world.party.camp || std::ranges::any_of(events, is_progress)) {
            last_progress = world.now;
        }
        steps_without_a_tick = world.now == before ? steps_without_a_tick + 1 : 0;
        if (world.outcome == Outcome::Defeat && world.party.wipes >= options.most_wipes) {
            why = "the party fell once too often";
        } else if (steps_without_a_tick > MOST_STEPS_WITHOUT_A_TICK) {
            why = "time stood still";
        } else if (world.now - last_progress > LONGEST_LULL) {
            why = "it made no progress";
        } else if (world.now >= options.time_limit) {
            why = "it ran out of time";
        }
    }
    BotResult result{.won = won(),
                     .play_seconds = GameClock::play_seconds(world),
                     .wipes = world.party.wipes + (world.outcome == Outcome::Defeat ? 1 : 0)};
    if (!result.won) {
        const Vec3 place = world.party.body.position;
        result.trouble =
            fmt::format("{} at {:.1f}, {:.1f}, {:.1f} in {}, on tick {}, while {}", why, place.x,
                        place.y, place.z, world.level.text, world.now.count, bot.purpose());
    }
    return result;
}

} // namespace blobber
