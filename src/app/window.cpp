// Runs the main loop in a window, on the wall clock.
#include "app/commands/commands.h"
#include "app/script/interpreter.h"
#include "app/window_loop.h"

namespace blobber {
namespace {

/// The console's `events` reaches this far back.
constexpr std::size_t EVENTS_KEPT = 100;

Result<> run(MainLoop& loop, const Launch& launch, std::unique_ptr<Display>& display,
             std::ostream& out) {
    const bool for_a_replay = loop.host().showing_replay();
    script::Interpreter console{loop, launch, display, out, EVENTS_KEPT};
    WindowLoop window{loop, *display};
    Result<> shown;
    while (shown && !loop.quitting() && (!for_a_replay || loop.host().showing_replay())) {
        shown = window.turn();
        console.serve_console();
    }
    const std::string& trouble = loop.host().replay_trouble();
    return shown && for_a_replay && !trouble.empty() ? failure(trouble) : shown;
}

} // namespace

Exit play_in_window(Content content, Launch launch, const Console& console,
                    const Opening& opening) {
    const auto& [replay, mod] = opening;
    if (replay) {
        launch.record.clear(); // Nothing is played, and it might name the very file.
    }
    auto display = Display::open(launch, Visibility::OnScreen);
    if (!display) {
        return fail(console, display.error());
    }
    if (launch.user_folder.empty()) {
        const auto folder = usual_user_folder();
        if (!folder) {
            return fail(console, folder.error());
        }
        launch.user_folder = *folder;
    }
    const auto loop =
        MainLoop::create(std::move(content), launch, Hands::Real, Sound::On, console.err);
    if (!loop) {
        return fail(console, loop.error());
    }
    const Result<> begun = replay ? (*loop)->host().show_replay(*replay)
                           : mod  ? (*loop)->edit(*mod)
                                  : Result<>{};
    const Result<> played =
        (*loop)->end(begun ? run(**loop, launch, *display, console.out) : begun);
    return played ? Exit::Done : fail(console, played.error());
}

} // namespace blobber
