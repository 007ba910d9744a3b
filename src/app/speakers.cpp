// Chooses the cues, and hands everything to the audio layer.
#include "app/speakers.h"

#include "app/launch.h"
#include "sim/actor/order.h"

#include <ostream>

namespace blobber {
namespace {

const std::map<EventKind, SoundId> EVENT_CUES{{EventKind::Refused, {"refuse"}},
                                              {EventKind::Victory, {"victory"}},
                                              {EventKind::Defeat, {"defeat"}}};

} // namespace

std::vector<SoundId> cues(Tempo before, const Game& game, const Events& events) {
    std::vector<SoundId> sounds;
    const Tempo now = Tempo::of(game);
    if (now.turn_based != before.turn_based) {
        sounds.push_back({now.turn_based ? "clock-stop" : "clock-start"});
    } else if (now.turn_based && now.somebody_ready && !before.somebody_ready &&
               hunted(game.world)) {
        sounds.push_back({"ready"});
    }
    for (const Event& event : events) {
        if (EVENT_CUES.contains(event.kind) && event.sound.empty()) {
            sounds.push_back(EVENT_CUES.at(event.kind));
        }
    }
    return sounds;
}

Speakers::Speakers(const Content& content, Sound sound, std::ostream& messages)
    : content_{content}, messages_{messages}, audio_{{assets_folder(), content}} {
    if (sound == Sound::Captured) {
        audio_.capture();
    } else if (const Result<> opened = sound == Sound::On ? audio_.open() : Result<>{}; !opened) {
        messages_ << opened.error() << '\n';
    }
}

void Speakers::enter(const Game* game) {
    audio_.forget();
    if (game == nullptr) { // Only at the main menu can the mods change.
        audio_.use({assets_folder(), content_});
    }
    tempo_ = game != nullptr ? Tempo::of(*game) : Tempo{};
}

void Speakers::hear(const Game& game, const Events& events) {
    if (!events.empty()) {
        audio_.hear(game.world, content_, events, yaw_);
    }
    for (const SoundId& cue : cues(std::exchange(tempo_, Tempo::of(game)), game, events)) {
        audio_.play(cue);
    }
}

void Speakers::frame(const Game* game, float yaw, const Volumes& volumes) {
    yaw_ = yaw;
    audio_.set_volumes(volumes);
    if (game != nullptr) {
        audio_.set_clock_stopped(game->turn_based());
        audio_.hear(game->world, content_, {}, yaw);
    } else {
        audio_.play_music(content_.rules.title_music);
    }
    for (const std::string& fault : audio_.take_faults()) {
        messages_ << fault << '\n';
    }
}

std::vector<std::int16_t> Speakers::take_mix(int frames) {
    std::vector<std::int16_t> whole;
    for (const float sample : audio_.take_mix(frames)) { // The limiter keeps each in range.
        whole.push_back(static_cast<std::int16_t>(std::lround(sample * INT16_MAX)));
    }
    return whole;
}

} // namespace blobber
