// All that is heard: the World's Events from where they happen, its ambience, music, and cues.
#pragma once

#include "audio/mix/format.h"
#include "base/result.h"
#include "content/assets.h"
#include "content/content.h"
#include "sim/event.h"
#include "sim/world.h"

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace blobber {

class AudioDevice;
class Conductor;

/// Each from 0 to 1, as a slider shows it.
struct Volumes {
    float master = 1.0F;
    float music = 1.0F;
    float effects = 1.0F;

    bool operator==(const Volumes&) const = default;
};

/// Silent until `open()` succeeds or `capture()` is called; every call is safe either way.
class Audio {
public:
    /// `assets` holds sounds/, ambience/ and music/.
    explicit Audio(Assets assets);
    ~Audio();
    /// For all that is played from now on.
    void use(const Assets& assets);

    /// Starts SDL's audio and opens the default device, or says why the game will be silent.
    [[nodiscard]] Result<> open();
    /// Mixes with no device: sound then moves on only in `take_mix()`.
    void capture();
    /// The next frames, left and right in turn, as a device would get them. Silence unless
    /// captured.
    [[nodiscard]] std::vector<float> take_mix(int frames);

    /// Once a frame, with the Events since the last call, if any. Sounds under way are placed anew
    /// for the party's eye and the camera's `yaw`, and the music and ambience follow the World.
    void hear(const World& world, const Content& content, const Events& events, float yaw);
    /// A sound that comes from no place in the world.
    void play(const SoundId& sound);
    /// For screens with no World: crossfades to a piece, or to silence for an empty id.
    void play_music(const MusicId& music);
    /// While the clock is stopped, the ambience and music are a little fainter and duller.
    void set_clock_stopped(bool stopped);
    /// For a new or loaded game: nothing rings on from the old one.
    void forget();
    void set_volumes(const Volumes& volumes);

    /// Those of `sounds` that have no file.
    [[nodiscard]] std::vector<SoundId> missing(std::span<const SoundId> sounds) const;
    /// Files that could not be played since the last call. Each is reported once.
    [[nodiscard]] std::vector<std::string> take_faults();
    /// How many effects are under way.
    [[nodiscard]] int sounding() const;

private:
    Assets assets_;
    Volumes volumes_;
    /// Null while silent. The device reads its Mixer, and so comes after it.
    std::unique_ptr<Conductor> conductor_;
    std::unique_ptr<AudioDevice> device_;
};

} // namespace blobber
