#include "bot/balance.h"

#include "bot/run.h"
#include "sim/party/care.h"

namespace blobber {
namespace {

constexpr Ticks LONGEST_BOUT{std::int64_t{300} * TICKS_PER_SECOND};

const Monster* boss_in(const World& world, const Lair& lair) {
    const std::vector<Monster>& monsters = world.here().monsters;
    const auto found = std::ranges::find(monsters, lair.name, &Monster::name);
    return found != monsters.end() ? &*found : nullptr;
}

Bout fight_out(const Content& content, const Lair& lair, const Game& start, Style style) {
    Playthrough playthrough{content, start};
    int harm = 0;
    const auto count_harm = [&](const Game& /*game*/, const Events& events) {
        for (const Event& event : events) {
            harm += event.kind == EventKind::Hit && event.target.is_member() ? event.amount : 0;
        }
    };
    const BotResult result = run_bot(
        playthrough, {.style = style,
                      .goal = [&](const World& world) { return boss_in(world, lair) == nullptr; },
                      .time_limit = start.world.now + LONGEST_BOUT,
                      .most_wipes = 0,
                      .watch = count_harm});
    const Monster* boss = boss_in(playthrough.world(), lair);
    return {result.won, playthrough.world().outcome == Outcome::Defeat,
            result.play_seconds - start.world.now.seconds(),
            100.0 * harm / full_health(start.world.party),
            boss != nullptr ? 100.0 * boss->actor.health / boss->actor.max_health : 0};
}

} // namespace

std::vector<Lair> lairs_of(const Content& content) {
    std::vector<Lair> lairs;
    for (const auto& [id, level] : content.levels) {
        for (const auto& [name, placed] : level.monsters) {
            if (content.monsters.at(placed.type).boss) {
                lairs.push_back({id, name, placed.type});
            }
        }
    }
    return lairs;
}

Result<std::array<Bout, STYLES.size()>> try_styles(const Content& content, const Lair& lair,
                                                   std::uint64_t seed) {
    Playthrough approach{content, new_game(content, lair.level, seed)};
    const auto roused = [&](const World& world) {
        const Monster* boss = boss_in(world, lair);
        return boss != nullptr && boss->hunting();
    };
    if (const BotResult result = run_bot(approach, {.goal = roused}); !result.won) {
        return failure("the bot never met " + lair.type.text + ": " + result.trouble);
    }
    std::array<Bout, STYLES.size()> bouts;
    std::ranges::transform(STYLES, bouts.begin(), [&](Style style) {
        return fight_out(content, lair, approach.game(), style);
    });
    return bouts;
}

} // namespace blobber
