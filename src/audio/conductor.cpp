// Turns Events into placed effects, and the World into music and ambience.
#include "audio/conductor.h"

#include "audio/scenery.h"
#include "audio/soundscape.h"
#include "audio/surroundings.h"

#include <algorithm>

namespace blobber {
namespace {

/// A sound that begins this near the eye, on the plan and in height, is the party's own.
constexpr float OWN_SOUND_RADIUS = 0.3F;
constexpr float OWN_SOUND_HEIGHT = 2.0F;

/// The world holds its breath while the clock is stopped. Some players never start it, so the
/// music is only touched.
constexpr Placement STILLED_AMBIENCE{0.55F, 0.55F, 0.75F};
constexpr Placement STILLED_MUSIC{0.8F, 0.8F, 0.6F};

/// A fight breaks in; peace comes back slowly.
constexpr float URGENT_FADE_SECONDS = 0.8F;
constexpr float CALM_FADE_SECONDS = 3.5F;

/// The party's own sounds go with it: a runner does not leave their footsteps behind.
bool is_own(Vec3 source, Vec3 eye) {
    return glm::distance(flat(source), flat(eye)) < OWN_SOUND_RADIUS &&
           std::abs(source.y - eye.y) < OWN_SOUND_HEIGHT;
}

Placement combined(const Placement& one, const Placement& other) {
    return {one.left * other.left, one.right * other.right, std::max(one.muffling, other.muffling)};
}

SoundId scenery_sound(const World& world, const Content& content, Vec3 contact) {
    const MaterialId material = material_touching(level_of(world, content), contact);
    return material.empty() ? SoundId{} : content.materials.at(material).struck_sound;
}

} // namespace

Conductor::Conductor(const Assets& assets)
    : assets_{assets}, takes_{assets.under(SoundId::KIND)}, mixer_{assets} {}

void Conductor::use(const Assets& assets) {
    assets_ = assets;
    takes_ = Takes{assets.under(SoundId::KIND)};
    mixer_.use(assets);
    level_ = {};
}

void Conductor::hear(const World& world, const Content& content, const Events& events,
                     const Listener& listener) {
    const Space space{world, content};
    const bool arrived = std::exchange(level_, world.level) != world.level;
    if (arrived) {
        soundtrack_ = {};
        murmuring_ = murmuring_materials(content, assets_);
    }
    play_loops(soundtrack_.follow(world, content, mixer_.seconds()),
               world.outcome == Outcome::Victory
                   ? std::vector<Loop>{}
                   : soundscape(world, content, listener, murmuring_));
    mixer_.set_echo(echo_at(level_of(world, content), listener.position));

    for (int channel = 0; channel < AUDIO_CHANNELS; ++channel) {
        if (!sources_[channel] || !mixer_.busy(channel)) {
            continue;
        }
        if (arrived) {
            mixer_.stop(channel);
        } else {
            mixer_.move(channel, place(listener, *sources_[channel], space));
        }
    }
    for (const Event& event : events) {
        sound(event.sound, event, listener, space);
        if (event.kind == EventKind::Impact) {
            sound(scenery_sound(world, content, event.position), event, listener, space);
        }
    }
}

void Conductor::sound(const SoundId& sound, const Event& event, const Listener& listener,
                      const Space& space) {
    if (sound.empty()) {
        return;
    }
    if (is_own(event.position, listener.position)) {
        start({sound, importance(event.kind)}, std::nullopt, {});
    } else if (const Placement heard = place(listener, event.position, space); heard.audible()) {
        start({sound, importance(event.kind) * heard.gain()}, event.position, heard);
    }
}

void Conductor::play(const SoundId& sound) {
    start({sound, INTERFACE_IMPORTANCE}, std::nullopt, {});
}

void Conductor::start(const Claim& claim, std::optional<Vec3> source, const Placement& placement) {
    for (int channel = 0; channel < AUDIO_CHANNELS; ++channel) {
        if (!mixer_.busy(channel)) {
            claims_[channel] = {};
        }
    }
    const std::optional<int> channel = choose_channel(claims_, claim);
    if (!channel) {
        return;
    }
    const Result<> started = takes_.pick(claim.sound).and_then([&](const auto& file) {
        return mixer_.start(*channel, file, placement, claim.weight < INTERFACE_IMPORTANCE);
    });
    if (!started) {
        report(started.error());
        return;
    }
    claims_[*channel] = {claim.sound, claim.weight, ++sounds_started_};
    sources_[*channel] = source;
}

void Conductor::play_only(const MusicId& music) {
    play_loops({music, Occasion::Curtain}, {});
}

void Conductor::play_loops(const Piece& piece, std::vector<Loop> ambience) {
    const bool stilled = clock_stopped_ && piece.occasion != Occasion::Curtain;
    std::vector<Loop> music;
    if (!piece.music.empty()) {
        // Most fights are short. If each began the piece again, only its first bars would be heard.
        music.push_back({piece.music.text, stilled ? STILLED_MUSIC : Placement{},
                         piece.occasion > Occasion::Battle});
    }
    for (Loop& loop : ambience) {
        loop.placement = combined(loop.placement, stilled ? STILLED_AMBIENCE : Placement{});
    }
    const float fade = piece.occasion == Occasion::Peace ? CALM_FADE_SECONDS : URGENT_FADE_SECONDS;
    for (const auto& faults :
         {mixer_.music().play(music, fade), mixer_.ambience().play(ambience)}) {
        std::ranges::for_each(faults, [&](const std::string& fault) { report(fault); });
    }
}

void Conductor::forget() {
    for (int channel = 0; channel < AUDIO_CHANNELS; ++channel) {
        mixer_.stop(channel);
    }
    soundtrack_ = {};
}

void Conductor::report(const std::string& fault) {
    if (reported_.insert(fault).second) {
        faults_.push_back(fault);
    }
}

} // namespace blobber
