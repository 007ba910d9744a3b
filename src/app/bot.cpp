// `blobber bot`: lets the bot play the first dungeon.
#include "app/commands.h"
#include "app/report.h"
#include "bot/run.h"

namespace blobber {

Exit play_by_bot(const Content& content, const Launch& launch, bool turn_based,
                 const Console& console) {
    const std::uint64_t seed = launch.seed.value_or(Launch::DEFAULT_SEED);
    Playthrough playthrough{content, new_game(content, content.rules.first_level, seed)};
    const BotResult result = run_bot(playthrough, {.turn_based = turn_based});
    const Exit exit = result.won ? Exit::Done : fail(console, result.trouble);
    print(console.out, object_of({{"won", result.won},
                                  {"play_seconds", result.play_seconds},
                                  {"wipes", result.wipes}}));
    return exit;
}

} // namespace blobber
