// `blobber bot`: lets the bot play a level, the campaign or some floors of the Depths.
#include "app/black_box.h"
#include "app/commands/commands.h"
#include "app/report.h"
#include "app/temporary_folder.h"
#include "bot/chapters.h"
#include "bot/recruits.h"
#include "bot/run.h"
#include "content/places.h"
#include "generate/depths.h"
#include "save/save_file.h"

namespace blobber {
namespace {

constexpr Ticks LONGEST_CAMPAIGN{std::int64_t{10} * 60 * 60 * TICKS_PER_SECOND};
constexpr int MOST_CAMPAIGN_WIPES = 30;

BotOptions options_for(const BotRun& run, const LevelId& level, const Content& content,
                       std::uint64_t seed, Chronicle& chronicle) {
    BotOptions options{.turn_based = run.turn_based};
    if (run.floors) {
        options.depths_seed = generate::suggest_seed(content.descents.begin()->second, seed);
        options.goal = [floors = *run.floors](const World& world) {
            return world.floor && world.floor->sounding.depth > floors;
        };
    }
    if (run.campaign || run.floors) {
        options.time_limit = LONGEST_CAMPAIGN;
        options.most_wipes = MOST_CAMPAIGN_WIPES;
        options.watch = [&](const Game& game, const Events& events) {
            chronicle.watch(game.world, content, events);
        };
    } else {
        options.goal = leaving(level);
    }
    return options;
}

Value report_of(const Chapter& chapter) {
    return object_of({{"level", chapter.level},
                      {"experience", chapter.experience},
                      {"health", chapter.health},
                      {"gold", chapter.gold},
                      {"seconds", chapter.spent.count / TICKS_PER_SECOND},
                      {"harm", chapter.harm},
                      {"wipes", chapter.wipes}});
}

} // namespace

Exit play_by_bot(const Content& content, Launch launch, const BotRun& run, const Console& console) {
    const Result<std::vector<Hero>> heroes = recruit(content, run.classes);
    if (!heroes) {
        fail(console, "--party: " + heroes.error());
        return Exit::WrongUsage;
    }
    if (run.floors && content.descents.empty()) {
        return fail(console, "there is no descent to go down");
    }
    const LevelId first = run.floors ? split(content, content.descents.begin()->second.way_up).level
                                     : content.rules.first_level;
    const LevelId level{run.level.value_or(first.text)};
    if (!content.levels.contains(level)) {
        fail(console, "--level: there is no \"" + level.text + "\" among the levels");
        return Exit::WrongUsage;
    }
    const TemporaryFolder temporary;
    const bool keeps_nothing = launch.user_folder.empty();
    if (keeps_nothing) {
        launch.user_folder = temporary.path();
    }
    Result<BlackBox> black_box = BlackBox::open(launch, console.err);
    if (!black_box) {
        return fail(console, black_box.error());
    }
    const std::uint64_t seed = launch.seed.value_or(Launch::DEFAULT_SEED);
    Playthrough playthrough{content, new_game(content, level, seed, *heroes)};
    black_box->record(playthrough);
    const std::span<const std::string_view> difficulties = names_of(Difficulty{});
    if (const auto difficulty = static_cast<Difficulty>(
            std::ranges::find(difficulties, run.difficulty) - difficulties.begin());
        difficulty != playthrough.world().difficulty) {
        playthrough.execute_now(command::SetDifficulty{difficulty});
    }
    Chronicle chronicle;
    const BotResult result =
        run_bot(playthrough, options_for(run, level, content, seed, chronicle));
    for (const Chapter& chapter : chronicle.chapters()) {
        print(console.out, report_of(chapter));
    }
    if (!keeps_nothing) { // So that where it stuck or ended can be looked at.
        if (const Result<> saved =
                save_game(playthrough.game(), content, launch.user_folder, "bot");
            !saved) {
            fail(console, saved.error());
        }
    }
    const Result<> recorded = black_box->close();
    const Exit exit = result.won ? Exit::Done : fail(console, result.trouble);
    print(console.out, object_of({{"won", result.won},
                                  {"play_seconds", result.play_seconds},
                                  {"wipes", result.wipes}}));
    return recorded ? exit : fail(console, recorded.error());
}

} // namespace blobber
