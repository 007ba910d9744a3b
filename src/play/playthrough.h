// Plays a Game: takes the player's input, and runs one step of the main loop at a time.
#pragma once

#include "play/assists.h"
#include "play/change.h"
#include "play/orders.h"
#include "play/repeat.h"

namespace blobber {

class Playthrough {
public:
    Playthrough(const Content& content, Game game);

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const World& world() const { return game_.world; }
    [[nodiscard]] const Content& content() const { return *content_; }
    /// The camera: what `steer` last set, or where a cheat or a load has turned the party since.
    [[nodiscard]] Aim aim() const { return game_.choices.aim; }

    /// The game is held, and no held key is about to act: nothing changes without new input.
    [[nodiscard]] bool held() const;

    void set_playback_rate(Rate rate);
    void set_assists(AssistOptions options) { assists_.options = options; }
    [[nodiscard]] const Assists& assists() const { return assists_; }
    /// It must outlive this.
    void set_witness(Witness& witness) { witness_ = &witness; }

    /// The camera and the movement wanted. They enter the World before its next tick or action.
    void steer(Aim aim, Stride stride);
    /// Kept until a step can act on it. What cannot be done comes back as a Refused event.
    void press(Press press);
    void release(Press press);
    /// For a key that was already down when this game was loaded: it repeats, without a new press.
    void resume(Press press) { repeat_.begin(press, game_.world, *content_); }
    /// Given in the next step that takes input, for a player who knows the very Command: the bot.
    void submit(Command command);
    /// Makes a readied spell the one that the cast key casts.
    void choose_spell(Slot caster, const SpellId& spell);
    /// Carries a Command out at once, between steps: a screen's, or a script's cheat.
    std::optional<Refusal> execute_now(const Command& command);

    /// Takes back the last member's action and all that followed, and holds the clock there.
    std::optional<Refusal> rewind();

    /// One step: input, then its ticks, with the Commands that fall due before each. It ends early
    /// when the tick count reaches `stop_at`. Once the game is won or lost it does nothing.
    void step(std::optional<Ticks> stop_at = {});
    /// Runs ticks flat out, whatever the clock's rate, with the Commands that fall due before each.
    void run_ticks(Ticks count);

    /// All that happened since this was last called.
    [[nodiscard]] Events take_events();

private:
    /// The only way to the World. A Command must have passed its check.
    void make(const Change& change);
    void follow(const Event& event);
    void take_input();
    void act_on(const Answer& answer);
    void give_standing_orders();
    void give(const Command& command);
    void tell(Event event);
    void send_steer();
    void run_tick();

    void begin_flush_if_held();
    void run_flush();
    void choose_rate();
    [[nodiscard]] bool playing() const { return game_.world.outcome == Outcome::Playing; }
    [[nodiscard]] bool waiting_out_a_tap() const;
    [[nodiscard]] Stride stride() const;

    const Content* content_;
    Game game_;
    Witness* witness_{};
    Caches caches_;
    Events events_;
    Rate playback_rate_ = DEFAULT_PLAYBACK_RATE;
    Stride stride_;
    std::vector<Command> submitted_;
    Repeat repeat_;
    Assists assists_;
    /// The clock is held with shots in the air, until it is known whether a press is a tap.
    bool flush_put_off_ = false;
};

} // namespace blobber
