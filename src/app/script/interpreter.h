// Carries out script commands on the real main loop.
#pragma once

#include "app/display.h"
#include "app/frame_limiter.h"
#include "app/pretend_clock.h"
#include "app/script/words.h"
#include "input/pretend_devices.h"

#include <ostream>

namespace blobber::script {

class Interpreter {
public:
    /// A long script that never asks for `events` keeps only the latest.
    static constexpr std::size_t MOST_EVENTS = 500'000;

    /// With a `display`, every frame is shown in it. Without, the first screenshot makes an unseen
    /// one there. All must outlive this.
    Interpreter(MainLoop& loop, const Launch& launch, std::unique_ptr<Display>& display,
                std::ostream& out, std::size_t events_kept = MOST_EVENTS);

    /// What a command prints goes to `out`. After `try`, so does its failure.
    [[nodiscard]] Result<> run_line(std::string_view line);
    /// Runs what was entered in the console, and answers there. Call it after every frame.
    void serve_console();

private:
    /// An Event or an input action, kept for `events`.
    struct Happening {
        Event event;
        std::optional<Action> action;
    };

    void run_command(Words& words);
    [[nodiscard]] Playthrough& playthrough();
    void remember(Happening happening);
    /// Opens an unseen one if there is none.
    Display& display();
    /// So that what a script sees never depends on the speed of the disk.
    void finish_saving();

    // In game_commands.cpp.
    void new_game(Words& words);
    void save(Words& words);
    void load(Words& words);
    void replay(Words& words);
    void edit(Words& words);
    void set(Words& words);
    void bind(Words& words);
    void place(Words& words);
    void go_to(Words& words);
    void plunge(Words& words);
    void spawn(Words& words);
    void give(Words& words);
    void aim(Words& words);
    void god(Words& words);
    void hurt(Words& words);
    void reward(Words& words);
    void teach(Words& words);
    void cheat(const Words& words, const Command& command);

    // In device_commands.cpp.
    void key(Words& words);
    void mouse(Words& words);
    void type(Words& words);
    void pad(Words& words);
    void focus(Words& words);
    void resize(Words& words);
    void point(Words& words);
    void click(Words& words);
    void operate(std::string_view how, const Binding& binding);

    // In time_commands.cpp.
    void fps(Words& words);
    void frames(Words& words);
    void until(Words& words);
    void ticks(Words& words);
    bool run_frame(const StopAt& stop = {});

    // In report_commands.cpp.
    /// So that what is reported of the editors never depends on the speed of their checks.
    void await_editor();
    void state(Words& words);
    void events(Words& words);
    void ui(Words& words);
    void hint(Words& words);
    void screenshot(Words& words);
    void expect(Words& words);

    MainLoop& loop_;
    const Launch& launch_;
    std::unique_ptr<Display>& display_;
    /// While a line from the console runs, this gathers its answer.
    std::ostream out_;
    bool in_console_ = false;
    std::size_t events_kept_;
    /// Paces the frames that are shown.
    std::optional<FrameLimiter> limiter_;
    PretendDevices devices_;
    PretendClock clock_;
    std::deque<Happening> happenings_;
};

} // namespace blobber::script
