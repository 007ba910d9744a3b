// `blobber soak`: sets the main loop up in a folder of its own, and says how it went.
#include "app/report.h"
#include "app/soak/arguments.h"
#include "app/soak/summary.h"
#include "app/soak/turns.h"
#include "app/temporary_folder.h"

#include <ostream>

namespace blobber {
namespace {

constexpr glm::ivec2 PICTURE_SIZE{320, 180};
constexpr Ticks PROGRESS_EVERY{std::int64_t{15} * 60 * TICKS_PER_SECOND};

/// Answers why it could not go on, or nothing if its time is up or there is a breach.
std::string soak_until_halted(soak::Rig& rig, const Launch& launch, std::ostream& messages) {
    Ticks next_line = PROGRESS_EVERY;
    try {
        soak::play_by_turns(rig, launch.seed.value_or(Launch::DEFAULT_SEED), [&] {
            // Each "Report a problem" has left all of the replay there.
            std::error_code ignored;
            std::filesystem::remove_all(launch.user_folder / "reports", ignored);
            if (rig.tally().played() >= next_line) {
                next_line += PROGRESS_EVERY;
                messages << soak::progress_line(rig.tally()) << std::endl;
            }
        });
    } catch (const soak::Halt& halt) {
        rig.set_pilot({});
        return halt.trouble;
    }
}

Exit soak_on(Display* display, const Content& content, const Launch& launch, Ticks length,
             const Console& console) {
    std::ostream unheard{nullptr}; // The player's alerts; the log has them.
    const auto made = MainLoop::create(content, launch, Hands::Pretend, Sound::Off, unheard);
    if (!made) {
        return fail(console, made.error());
    }
    MainLoop& loop = **made;
    soak::Tally tally;
    soak::Rig rig{loop, display, tally, length};
    std::string trouble = soak_until_halted(rig, launch, console.err);
    if (const std::optional<soak::Breach>& breach = rig.breach()) {
        trouble = soak::report_breach(*breach, tally, content, launch, loop.black_box());
    }
    const Result<> ended = loop.end(trouble.empty() ? Result<>{} : failure(trouble));
    const Exit exit = ended ? Exit::Done : fail(console, ended.error());
    print(console.out,
          soak::summary_of(tally, launch.seed.value_or(Launch::DEFAULT_SEED), rig.breach()));
    return exit;
}

} // namespace

Exit run_soak(const Content& content, Launch launch, const SoakOptions& options,
              const Console& console) {
    // Never the player's own, since saves are deleted and settings changed.
    const TemporaryFolder temporary;
    launch.user_folder = temporary.path();
    launch.seed = launch.seed.value_or(Launch::DEFAULT_SEED);
    const Ticks length = Ticks::from_seconds(options.minutes * 60);
    if (!options.pictures) {
        return soak_on(nullptr, content, launch, length, console);
    }
    Launch small = launch;
    small.size = PICTURE_SIZE;
    const auto display = Display::open(small, Visibility::Unseen);
    return display ? soak_on(display->get(), content, launch, length, console)
                   : fail(console, display.error());
}

} // namespace blobber
