// `blobber bot`: lets the bot play the first dungeon.
#include "app/commands.h"
#include "app/report.h"
#include "bot/recruits.h"
#include "bot/run.h"

namespace blobber {

Exit play_by_bot(const Content& content, const Launch& launch, const BotRun& run,
                 const Console& console) {
    const Result<std::vector<Hero>> heroes = recruit(content, run.classes);
    if (!heroes) {
        fail(console, "--party: " + heroes.error());
        return Exit::WrongUsage;
    }
    const std::uint64_t seed = launch.seed.value_or(Launch::DEFAULT_SEED);
    Playthrough playthrough{content, new_game(content, content.rules.first_level, seed, *heroes)};
    const BotResult result = run_bot(playthrough, {.turn_based = run.turn_based});
    const Exit exit = result.won ? Exit::Done : fail(console, result.trouble);
    print(console.out, object_of({{"won", result.won},
                                  {"play_seconds", result.play_seconds},
                                  {"wipes", result.wipes}}));
    return exit;
}

} // namespace blobber
