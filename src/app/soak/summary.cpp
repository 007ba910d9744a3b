#include "app/soak/summary.h"

#include "app/crash_guard.h"
#include "app/report.h"
#include "save/save_file.h"

#include <fmt/core.h>

namespace blobber::soak {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view BREACH_SLOT = "breach";

double minutes_in(Ticks ticks) {
    return ticks.seconds() / 60;
}

std::string_view name_of(Check check) {
    return CHECK_NAMES.at(static_cast<std::size_t>(check));
}

Value listed(const Tally::Names& names) {
    return list_of(names, [](const std::string& name) { return Value{name}; });
}

/// The user folder is about to be removed.
Result<fs::path> keep_evidence(const Breach& breach, const Content& content,
                               const fs::path& user_folder, BlackBox& black_box) {
    const fs::path kept = user_folder.string() + "-breach";
    const Result<fs::path> report = black_box.report();
    if (!report) {
        return failure(report.error());
    }
    std::error_code error;
    fs::rename(*report, kept, error);
    if (error) {
        return failure(error.message());
    }
    const Result<> saved =
        breach.game ? save_game(*breach.game, content, kept, BREACH_SLOT) : Result<>{};
    return saved.map([&] { return fs::path{kept}; });
}

} // namespace

std::string progress_line(const Tally& tally) {
    return fmt::format("{:.0f} minutes played and {:.0f} in camp: {} levels, {} screens, {} "
                       "inputs, {} campaigns won",
                       minutes_in(tally.played()), minutes_in(tally.in_camp), tally.levels.size(),
                       tally.screens.size(), tally.inputs, tally.campaigns_won);
}

Value summary_of(const Tally& tally, std::uint64_t seed, const std::optional<Breach>& breach) {
    Value checks;
    for (std::size_t index = 0; index < CHECK_NAMES.size(); ++index) {
        checks[CHECK_NAMES.at(index)] = {tally.checks.at(index)};
    }
    const Value ticks =
        object_of({{"bot", tally.by_bot}, {"random", tally.by_chance}, {"camp", tally.in_camp}});
    return object_of({{"breach", breach ? Value{std::string{name_of(breach->check)}} : Value{}},
                      {"seed", std::to_string(seed)},
                      {"game_hours", std::round(minutes_in(tally.played()) / 60 * 1000) / 1000},
                      {"ticks", ticks},
                      {"frames", tally.frames},
                      {"inputs", tally.inputs},
                      {"pictures", tally.pictures},
                      {"saves", tally.saves},
                      {"loads", tally.loads},
                      {"rewinds", tally.rewinds},
                      {"campaigns_won", tally.campaigns_won},
                      {"stalls", tally.stalls},
                      {"checks", checks},
                      {"levels", listed(tally.levels)},
                      {"screens", listed(tally.screens)},
                      {"commands", listed(tally.commands)}});
}

std::string report_breach(const Breach& breach, const Tally& tally, const Content& content,
                          const Launch& launch, BlackBox& black_box) {
    const std::string where = breach.game
                                  ? fmt::format("at tick {} in {}", breach.game->world.now.count,
                                                breach.game->world.level.text)
                                  : "at the main menu";
    const std::uint64_t seed = launch.seed.value_or(Launch::DEFAULT_SEED);
    const std::string what =
        fmt::format("The check \"{}\" failed {}, on seed {}: {}.\nTo see it again, with any other "
                    "options as they were: blobber soak --seed {} --minutes {:.0f}",
                    name_of(breach.check), where, seed, breach.what, seed,
                    std::floor(minutes_in(tally.played())) + 1);
    black_box.note(what);
    const Result<fs::path> kept = keep_evidence(breach, content, launch.user_folder, black_box);
    if (!kept) {
        return fmt::format("{}\nThe replay and the save could not be kept: {}", what, kept.error());
    }
    return fmt::format("{}\nThe replay is {}, and the save \"{}\" loads with --user-dir {}", what,
                       (*kept / REPLAY_FILE).string(), BREACH_SLOT, kept->string());
}

} // namespace blobber::soak
