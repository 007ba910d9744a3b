// Joins a Conductor to a device, or to nothing.
#include "audio/audio.h"

#include "audio/conductor.h"
#include "audio/device.h"

#include <algorithm>

namespace blobber {
namespace {

/// Squared, because the ear hears a quarter of the amplitude as about half as loud.
float gain_of(float slider) {
    const float clamped = std::clamp(slider, 0.0F, 1.0F);
    return clamped * clamped;
}

} // namespace

Audio::Audio(Assets assets) : assets_{std::move(assets)} {}

Audio::~Audio() = default;

void Audio::use(const Assets& assets) {
    assets_ = assets;
    if (conductor_) {
        conductor_->use(assets);
    }
}

Result<> Audio::open() {
    capture();
    auto device = AudioDevice::open(conductor_->mixer());
    if (!device) {
        conductor_.reset();
        return failure("No sound: " + device.error());
    }
    device_ = std::move(*device);
    return {};
}

void Audio::capture() {
    device_.reset();
    conductor_ = std::make_unique<Conductor>(assets_);
    set_volumes(volumes_);
}

std::vector<float> Audio::take_mix(int frames) {
    std::vector<float> samples(2 * static_cast<std::size_t>(std::max(frames, 0)));
    if (conductor_ && !device_) {
        conductor_->mixer().mix(samples);
    }
    return samples;
}

void Audio::hear(const World& world, const Content& content, const Events& events, float yaw) {
    if (conductor_) {
        conductor_->hear(world, content, events, {world.party.eye(), yaw});
    }
}

void Audio::play(const SoundId& sound) {
    if (conductor_ && !sound.empty()) {
        conductor_->play(sound);
    }
}

void Audio::play_music(const MusicId& music) {
    if (conductor_) {
        conductor_->play_only(music);
    }
}

void Audio::set_clock_stopped(bool stopped) {
    if (conductor_) {
        conductor_->set_clock_stopped(stopped);
    }
}

void Audio::forget() {
    if (conductor_) {
        conductor_->forget();
    }
}

void Audio::set_volumes(const Volumes& volumes) {
    volumes_ = volumes;
    if (conductor_) {
        const float master = gain_of(volumes.master);
        conductor_->mixer().set_gains(master * gain_of(volumes.music),
                                      master * gain_of(volumes.effects));
    }
}

std::vector<SoundId> Audio::missing(std::span<const SoundId> sounds) const {
    const Takes takes{assets_.under(SoundId::KIND)};
    std::vector<SoundId> absent;
    std::ranges::copy_if(sounds, std::back_inserter(absent),
                         [&](const SoundId& sound) { return takes.count(sound) == 0; });
    return absent;
}

std::vector<std::string> Audio::take_faults() {
    return conductor_ ? conductor_->take_faults() : std::vector<std::string>{};
}

int Audio::sounding() const {
    int count = 0;
    for (int channel = 0; conductor_ && channel < AUDIO_CHANNELS; ++channel) {
        count += conductor_->mixer().busy(channel) ? 1 : 0;
    }
    return count;
}

} // namespace blobber
