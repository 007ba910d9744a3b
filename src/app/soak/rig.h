// The real main loop on a pretend clock, with the checks made after all that it is asked to do.
#pragma once

#include "app/display.h"
#include "app/pretend_clock.h"
#include "app/soak/checks/auditor.h"
#include "app/soak/checks/clock_watch.h"

namespace blobber::soak {

/// Thrown to end the soak: its time is up, or the Auditor has a breach.
struct Halt {
    /// Why it cannot go on, if it is neither.
    std::string trouble;
};

/// What the pretend devices are doing.
struct Grip {
    bool focused = true;
    bool pressing = false;
};

/// Each way of moving the loop on throws a Halt when the soak is over.
class Rig {
public:
    /// As slow as a frame can be without the game slowing down, since frames cost more than ticks.
    static constexpr int THRIFTY_FRAME_RATE = 8;

    /// Without a `display` nothing is drawn. All must outlive this.
    Rig(MainLoop& loop, Display* display, Tally& tally, Ticks length);

    [[nodiscard]] MainLoop& loop() const { return loop_; }
    [[nodiscard]] const Content& content() const { return loop_.host().content(); }
    /// Null at the main menu.
    [[nodiscard]] const Game* game() const { return loop_.host().game(); }
    [[nodiscard]] Tally& tally() const { return tally_; }
    [[nodiscard]] const std::optional<Breach>& breach() const { return auditor_.breach(); }

    void enter(Game game);
    /// Answers whether it was carried out.
    bool cheat(const Command& command);
    /// With a pilot the ticks are the bot's.
    void set_pilot(std::function<void(Playthrough&)> pilot);
    void set_frame_rate(int frames_a_second) { clock_ = PretendClock{frames_a_second}; }

    /// After each change to a pretend device.
    void take_input(Grip grip);
    void frame();
    /// Between frames.
    void run_steps(int count);
    void require(Check check, const Result<>& verdict);

private:
    /// Answers whether another game has begun.
    bool follow_game();
    void conclude(double seconds);
    void draw_if_due();

    MainLoop& loop_;
    Display* display_;
    Tally& tally_;
    Ticks length_;
    Auditor auditor_;
    ClockWatch watch_;
    PretendClock clock_{THRIFTY_FRAME_RATE};
    Grip grip_;
    int games_followed_{};
};

} // namespace blobber::soak
