// Decides what is played and where; AudioDevice does the playing.
#include "audio/audio.h"

#include "audio/soundtrack.h"

#include <algorithm>
#include <utility>

namespace blobber {
namespace {

/// A sound that begins this near the eye, on the plan and in height, is the party's own.
constexpr float OWN_SOUND_RADIUS = 0.3F;
constexpr float OWN_SOUND_HEIGHT = 2.0F;

/// The party's own sounds go with it: a runner does not leave their footsteps behind.
bool is_own(Vec3 source, Vec3 eye) {
    return glm::distance(flat(source), flat(eye)) < OWN_SOUND_RADIUS &&
           std::abs(source.y - eye.y) < OWN_SOUND_HEIGHT;
}

/// Squared, because the ear hears a quarter of the amplitude as about half as loud.
float gain_of(float slider) {
    const float clamped = std::clamp(slider, 0.0F, 1.0F);
    return clamped * clamped;
}

} // namespace

Audio::Audio(const Assets& assets) : assets_{assets}, takes_{assets.under(SoundId::KIND)} {}

void Audio::use(const Assets& assets) {
    assets_ = assets;
    takes_ = Takes{assets.under(SoundId::KIND)};
}

Result<> Audio::open() {
    device_.reset();
    auto device = AudioDevice::open();
    if (!device) {
        return failure("No sound: " + device.error());
    }
    device_ = std::move(*device);
    set_volumes(volumes_);
    play_music(std::exchange(music_, {}));
    return {};
}

void Audio::hear(const World& world, const Content& content, const Events& events, float yaw) {
    play_music(music_for(world, content));
    if (!device_) {
        return;
    }
    const Listener listener{world.party.eye(), yaw};
    const Space space{world, content};
    const bool level_changed = std::exchange(level_, world.level) != world.level;

    for (int channel = 0; channel < AUDIO_CHANNELS; ++channel) {
        if (!sources_[channel] || !device_->busy(channel)) {
            continue;
        }
        if (level_changed) {
            device_->stop(channel);
        } else {
            device_->move(channel, place(listener, *sources_[channel], space));
        }
    }

    for (const Event& event : events) {
        if (event.sound.empty()) {
            continue;
        }
        if (is_own(event.position, listener.position)) {
            start({event.sound, importance(event.kind)}, std::nullopt, {});
        } else if (const Placement heard = place(listener, event.position, space);
                   heard.audible()) {
            start({event.sound, importance(event.kind) * heard.gain()}, event.position, heard);
        }
    }
}

void Audio::play(const SoundId& sound) {
    if (device_ && !sound.empty()) {
        start({sound, INTERFACE_IMPORTANCE}, std::nullopt, {});
    }
}

void Audio::start(const Claim& claim, std::optional<Vec3> source, const Placement& placement) {
    for (int channel = 0; channel < AUDIO_CHANNELS; ++channel) {
        if (!device_->busy(channel)) {
            claims_[channel] = {};
        }
    }
    const std::optional<int> channel = choose_channel(claims_, claim);
    if (!channel) {
        return;
    }
    const Result<> started = takes_.pick(claim.sound).and_then([&](const auto& file) {
        return device_->start(*channel, file, placement);
    });
    report(started);
    if (started) {
        claims_[*channel] = {claim.sound, claim.weight, ++sounds_started_};
        sources_[*channel] = source;
    }
}

void Audio::play_music(const MusicId& music) {
    if (std::exchange(music_, music) == music || !device_) {
        return;
    }
    device_->music().fade_out();
    if (!music.empty()) {
        report(device_->music().fade_in(assets_.under(MusicId::KIND).file(music.text + ".ogg")));
    }
}

void Audio::forget() {
    for (int channel = 0; device_ && channel < AUDIO_CHANNELS; ++channel) {
        device_->stop(channel);
    }
}

void Audio::set_volumes(const Volumes& volumes) {
    volumes_ = volumes;
    if (device_) {
        const float master = gain_of(volumes.master);
        device_->set_effects_gain(master * gain_of(volumes.effects));
        device_->music().set_gain(master * gain_of(volumes.music));
    }
}

std::vector<SoundId> Audio::missing(std::span<const SoundId> sounds) const {
    std::vector<SoundId> absent;
    std::ranges::copy_if(sounds, std::back_inserter(absent),
                         [&](const SoundId& sound) { return takes_.count(sound) == 0; });
    return absent;
}

std::vector<std::string> Audio::take_faults() {
    return std::exchange(faults_, {});
}

int Audio::sounding() const {
    int count = 0;
    for (int channel = 0; device_ && channel < AUDIO_CHANNELS; ++channel) {
        count += device_->busy(channel) ? 1 : 0;
    }
    return count;
}

void Audio::report(const Result<>& result) {
    if (!result && reported_.insert(result.error()).second) {
        faults_.push_back(result.error());
    }
}

} // namespace blobber
