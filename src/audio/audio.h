// All that is heard: the World's Events from where they happen, interface sounds, and music.
#pragma once

#include "audio/channel_choice.h"
#include "audio/device.h"
#include "audio/takes.h"
#include "content/content.h"
#include "sim/event.h"
#include "sim/world.h"

#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace blobber {

/// Each from 0 to 1, as a slider shows it.
struct Volumes {
    float master = 1.0F;
    float music = 1.0F;
    float effects = 1.0F;

    bool operator==(const Volumes&) const = default;
};

/// Silent until `open()` succeeds; every call is safe either way. One may be open at a time.
class Audio {
public:
    /// `assets` holds sounds/ and music/.
    explicit Audio(const Assets& assets);
    /// For all that is played from now on.
    void use(const Assets& assets);

    /// Starts SDL's audio and opens the default device, or says why the game will be silent.
    [[nodiscard]] Result<> open();

    /// Once a frame, with the Events since the last call, if any. Sounds under way are placed anew
    /// for the party's eye and the camera's `yaw`, and the music follows the level and its boss.
    void hear(const World& world, const Content& content, const Events& events, float yaw);
    /// A sound that comes from no place in the world.
    void play(const SoundId& sound);
    /// Crossfades to a piece, or to silence for an empty id; the one that is playing plays on.
    /// For screens with no World: `hear()` chooses for itself.
    void play_music(const MusicId& music);
    /// For a new or loaded game: nothing rings on from the old one.
    void forget();
    void set_volumes(const Volumes& volumes);

    /// Those of `sounds` that have no file.
    [[nodiscard]] std::vector<SoundId> missing(std::span<const SoundId> sounds) const;
    /// Files that could not be played since the last call. Each is reported once.
    [[nodiscard]] std::vector<std::string> take_faults();
    /// How many sounds are under way.
    [[nodiscard]] int sounding() const;

private:
    void start(const Claim& claim, std::optional<Vec3> source, const Placement& placement);
    void report(const Result<>& result);

    Assets assets_;
    Takes takes_;
    std::unique_ptr<AudioDevice> device_;
    /// By channel, what it last played and from where; nowhere for a sound that the party carries.
    std::array<Claim, AUDIO_CHANNELS> claims_;
    std::array<std::optional<Vec3>, AUDIO_CHANNELS> sources_;
    std::int64_t sounds_started_{};
    LevelId level_;
    MusicId music_;
    Volumes volumes_;
    std::set<std::string> reported_;
    std::vector<std::string> faults_;
};

} // namespace blobber
