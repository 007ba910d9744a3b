// Decides what is played and where. Its Mixer does the playing.
#pragma once

#include "audio/channel_choice.h"
#include "audio/mix/mixer.h"
#include "audio/soundtrack.h"
#include "audio/takes.h"

#include <set>

namespace blobber {

/// `Audio` says what each call is for.
class Conductor {
public:
    explicit Conductor(const Assets& assets);
    void use(const Assets& assets);

    void hear(const World& world, const Content& content, const Events& events,
              const Listener& listener);
    void play(const SoundId& sound);
    void play_only(const MusicId& music);
    void set_clock_stopped(bool stopped) { clock_stopped_ = stopped; }
    void forget();

    [[nodiscard]] Mixer& mixer() { return mixer_; }
    [[nodiscard]] std::vector<std::string> take_faults() { return std::exchange(faults_, {}); }

private:
    void sound(const SoundId& sound, const Event& event, const Listener& listener,
               const Space& space);
    void start(const Claim& claim, std::optional<Vec3> source, const Placement& placement);
    void play_loops(const Piece& piece, std::vector<Loop> ambience);
    void report(const std::string& fault);

    Assets assets_;
    Takes takes_;
    Mixer mixer_;
    Soundtrack soundtrack_;
    /// By channel, what it last played and from where; nowhere for a sound that the party carries.
    std::array<Claim, AUDIO_CHANNELS> claims_;
    std::array<std::optional<Vec3>, AUDIO_CHANNELS> sources_;
    std::int64_t sounds_started_{};
    LevelId level_;
    std::vector<MaterialId> murmuring_;
    bool clock_stopped_ = false;
    std::set<std::string> reported_;
    std::vector<std::string> faults_;
};

} // namespace blobber
