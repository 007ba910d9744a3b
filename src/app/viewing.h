// A replay being watched: its pace, and a camera that follows the party's aim.
#pragma once

#include "save/replay/playback.h"
#include "ui/hud/replay_sign.h"

namespace blobber {

class Viewing {
public:
    explicit Viewing(replay::Playback playback)
        : playback_{std::move(playback)}, camera_{playback_.game().world.party.aim} {}

    [[nodiscard]] const replay::Playback& playback() const { return playback_; }
    [[nodiscard]] Aim camera() const { return camera_; }
    [[nodiscard]] ui::ReplayState state() const { return {playback_.progress(), speed_}; }
    /// It is over, and its last moment has been on the screen long enough.
    [[nodiscard]] bool finished() const { return steps_since_end_ > LINGER_STEPS; }

    /// Doubles the speed, and after the fastest goes back to the game's own.
    void hasten() { speed_ = speed_ < FASTEST ? 2 * speed_ : 1; }

    /// One step of the main loop. It ends early where another game begins.
    [[nodiscard]] Events step() {
        steps_since_end_ += playback_.over() ? 1 : 0;
        const int game = playback_.games();
        Events events;
        for (int left = speed_; left > 0 && playback_.games() == game; --left) {
            if (!playback_.game().held() || ++steps_held_ > HELD_STEPS) {
                steps_held_ = 0;
                playback_.advance(events);
            }
        }
        return playback_.games() == game ? events : Events{};
    }

    /// A player looks round freely on a held clock, and the World learns of it all at once.
    void animate(float seconds) {
        const Aim aim = playback_.game().world.party.aim;
        const float part = 1 - std::exp(-seconds * static_cast<float>(speed_) / EASE_SECONDS);
        camera_ = {wrap_degrees(camera_.yaw + wrap_degrees(aim.yaw - camera_.yaw) * part),
                   camera_.pitch + (aim.pitch - camera_.pitch) * part};
    }

private:
    static constexpr int FASTEST = 16;
    static constexpr int LINGER_STEPS = 2 * TICKS_PER_SECOND;
    /// How long the player thought was not recorded, so each turn gets the same pause.
    static constexpr int HELD_STEPS = 2 * TICKS_PER_SECOND / 3;
    static constexpr float EASE_SECONDS = 0.05F;

    replay::Playback playback_;
    Aim camera_;
    int speed_ = 1;
    int steps_since_end_{};
    int steps_held_{};
};

} // namespace blobber
