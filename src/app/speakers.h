// What is heard of a game: its Events, its music, and cues for what the World does not know.
#pragma once

#include "audio/audio.h"
#include "play/game.h"

#include <iosfwd>

namespace blobber {

enum class Sound : std::uint8_t {
    On,
    Off,
    /// Mixed with no device, for `Speakers::take_mix()`.
    Captured,
};

/// What the cues follow from one step to the next.
struct Tempo {
    bool turn_based = false;
    bool somebody_ready = true;

    [[nodiscard]] static Tempo of(const Game& game) {
        return {game.turn_based(), game.acting().has_value()};
    }
};

/// The sounds that a step calls for, beside those that its Events carry.
[[nodiscard]] std::vector<SoundId> cues(Tempo before, const Game& game, const Events& events);

class Speakers {
public:
    /// With no sound device it says so in `messages`, and the game plays silently.
    Speakers(const Content& content, Sound sound, std::ostream& messages);

    /// A game begins, or with none the main menu does.
    void enter(const Game* game);
    /// After each step.
    void hear(const Game& game, const Events& events);
    void play(const SoundId& sound) { audio_.play(sound); }
    /// Once a frame, with the camera's yaw.
    void frame(const Game* game, float yaw, const Volumes& volumes);
    /// The next stereo frames at SAMPLE_RATE, left and right in turn: what a device would have
    /// played. Sound moves on only by this much. Silence unless it is `Sound::Captured`.
    [[nodiscard]] std::vector<std::int16_t> take_mix(int frames);

private:
    const Content& content_;
    std::ostream& messages_;
    Audio audio_;
    Tempo tempo_;
    float yaw_{};
};

} // namespace blobber
