// `blobber prove`: generates many dungeons, searches each for dead ends, and has the bot play some.
#include "app/commands/level_commands.h"
#include "app/report.h"
#include "bot/proof.h"

#include <fmt/core.h>

namespace blobber {
namespace {

/// With the options that make the same dungeon again.
void tell_of(const Console& console, const generate::DungeonBrief& brief, std::string_view what) {
    console.err << fmt::format("--seed {} --theme {} --rooms {} --difficulty {}{}: {}\n",
                               brief.seed, brief.theme.text, brief.size, brief.difficulty,
                               brief.guardian ? " --guardian" : "", what);
}

} // namespace

Exit prove_generator(const Content& content, const Launch& launch, const ProveOptions& options,
                     const Console& console) {
    Proof proof{content, launch.seed.value_or(Launch::DEFAULT_SEED)};
    int passed = 0;
    for (int number = 0; number < options.levels; ++number) {
        const generate::DungeonBrief brief = proof.brief_to_search(number);
        const Result<Level> level = generate::generate_dungeon(brief, content);
        const std::vector<std::string> faults =
            level ? proof.search(*level) : std::vector{level.error()};
        for (const std::string& fault : faults) {
            tell_of(console, brief, fault);
        }
        passed += faults.empty() ? 1 : 0;
    }
    int won = 0;
    int wipes = 0;
    double seconds = 0;
    for (int number = 0; number < options.plays; ++number) {
        const generate::DungeonBrief brief = proof.brief_to_play(number);
        const Result<Level> level = generate::generate_dungeon(brief, content);
        const BotResult result =
            level ? proof.play(*level, number % 2 != 0) : BotResult{.trouble = level.error()};
        if (!result.won) {
            tell_of(console, brief, result.trouble);
        }
        won += result.won ? 1 : 0;
        wipes += result.wipes;
        seconds += result.play_seconds;
    }
    print(console.out, object_of({{"levels", options.levels},
                                  {"passed", passed},
                                  {"plays", options.plays},
                                  {"won", won},
                                  {"wipes", wipes},
                                  {"play_seconds", std::round(seconds)}}));
    return passed == options.levels && won == options.plays ? Exit::Done : Exit::Failed;
}

} // namespace blobber
