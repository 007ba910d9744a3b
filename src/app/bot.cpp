// `blobber bot`: lets the bot play a level to its end.
#include "app/black_box.h"
#include "app/commands.h"
#include "app/report.h"
#include "app/temporary_folder.h"
#include "bot/recruits.h"
#include "bot/run.h"

namespace blobber {

Exit play_by_bot(const Content& content, Launch launch, const BotRun& run, const Console& console) {
    const Result<std::vector<Hero>> heroes = recruit(content, run.classes);
    if (!heroes) {
        fail(console, "--party: " + heroes.error());
        return Exit::WrongUsage;
    }
    const LevelId level{run.level.value_or(content.rules.first_level.text)};
    if (!content.levels.contains(level)) {
        fail(console, "--level: there is no \"" + level.text + "\" among the levels");
        return Exit::WrongUsage;
    }
    const TemporaryFolder temporary;
    if (launch.user_folder.empty()) {
        launch.user_folder = temporary.path();
    }
    Result<BlackBox> black_box = BlackBox::open(launch, console.err);
    if (!black_box) {
        return fail(console, black_box.error());
    }
    const std::uint64_t seed = launch.seed.value_or(Launch::DEFAULT_SEED);
    Playthrough playthrough{content, new_game(content, level, seed, *heroes)};
    black_box->record(playthrough);
    const BotResult result = run_bot(playthrough, {.turn_based = run.turn_based});
    const Result<> recorded = black_box->close();
    const Exit exit = result.won ? Exit::Done : fail(console, result.trouble);
    print(console.out, object_of({{"won", result.won},
                                  {"play_seconds", result.play_seconds},
                                  {"wipes", result.wipes}}));
    return recorded ? exit : fail(console, recorded.error());
}

} // namespace blobber
