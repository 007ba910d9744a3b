// The order: effects in the room, their ring, other effects, ambience, music, and the limiter.
#include "audio/mix/mixer.h"

#include <algorithm>

namespace blobber {
namespace {

constexpr float RECORDING_FULL_SCALE = 32768.0F;
/// 10 ms, over which a sound that is cut short fades, so as not to click.
constexpr std::size_t RELEASE_FRAMES = SAMPLE_RATE / 100;

} // namespace

Mixer::Mixer(const Assets& assets)
    : music_{assets.under(MusicId::KIND)}, ambience_{assets.under(AmbienceId::KIND)} {}

void Mixer::use(const Assets& assets) {
    music_.use(assets.under(MusicId::KIND));
    ambience_.use(assets.under(AmbienceId::KIND));
}

Result<> Mixer::start(int channel, const std::filesystem::path& file, const Placement& placement,
                      bool in_the_room) {
    return recordings_.of(file).map([&](const Recording& recording) {
        const std::scoped_lock lock{mutex_};
        release(channels_.at(channel));
        channels_.at(channel) = {recording, *recording, Panner{placement}, placement, in_the_room};
    });
}

void Mixer::move(int channel, const Placement& placement) {
    const std::scoped_lock lock{mutex_};
    channels_.at(channel).target = placement;
}

void Mixer::stop(int channel) {
    const std::scoped_lock lock{mutex_};
    release(channels_.at(channel));
}

void Mixer::release(Sounding& sounding) {
    if (sounding.begun && !sounding.rest.empty()) {
        sounding.rest = sounding.rest.first(std::min(sounding.rest.size(), RELEASE_FRAMES));
        sounding.fading = true;
        released_.push_back(sounding);
    }
    sounding.rest = {};
}

bool Mixer::busy(int channel) const {
    const std::scoped_lock lock{mutex_};
    return !channels_.at(channel).rest.empty();
}

void Mixer::set_echo(const Echo& echo) {
    const std::scoped_lock lock{mutex_};
    reverb_.set(echo);
}

void Mixer::set_gains(float music, float effects) {
    const std::scoped_lock lock{mutex_};
    music_gain_ = music;
    effects_gain_ = effects;
}

double Mixer::seconds() const {
    const std::scoped_lock lock{mutex_};
    return static_cast<double>(frames_mixed_) / SAMPLE_RATE;
}

void Mixer::mix(std::span<float> samples) {
    const std::scoped_lock lock{mutex_};
    std::ranges::fill(samples, 0.0F);
    add_effects(samples, true);
    reverb_.apply(samples);
    add_effects(samples, false);
    std::erase_if(released_, [](const Sounding& sounding) { return sounding.rest.empty(); });

    part_.resize(samples.size());
    ambience_.mix(part_);
    for (std::size_t at = 0; at < samples.size(); ++at) {
        samples[at] = (samples[at] + part_[at]) * effects_gain_;
    }
    music_.mix(part_);
    for (std::size_t at = 0; at < samples.size(); ++at) {
        samples[at] += part_[at] * music_gain_;
    }
    limiter_.apply(samples);
    frames_mixed_ += std::ssize(samples) / 2;
}

void Mixer::add_effects(std::span<float> samples, bool in_the_room) {
    for (const std::span<Sounding> group : {std::span<Sounding>{channels_}, {released_}}) {
        for (Sounding& sounding : group) {
            if (sounding.in_the_room == in_the_room && !sounding.rest.empty()) {
                add(sounding, samples);
            }
        }
    }
}

void Mixer::add(Sounding& sounding, std::span<float> samples) {
    const std::size_t frames = std::min(sounding.rest.size(), samples.size() / 2);
    part_.resize(2 * frames);
    for (std::size_t frame = 0; frame < frames; ++frame) {
        const auto to_come = static_cast<float>(sounding.rest.size() - frame);
        const float level = sounding.fading ? to_come / RELEASE_FRAMES : 1.0F;
        part_[2 * frame] = part_[2 * frame + 1] =
            static_cast<float>(sounding.rest[frame]) / RECORDING_FULL_SCALE * level;
    }
    sounding.panner.apply(part_, sounding.target);
    for (std::size_t at = 0; at < part_.size(); ++at) {
        samples[at] += part_[at];
    }
    sounding.rest = sounding.rest.subspan(frames);
    sounding.begun = true;
}

} // namespace blobber
