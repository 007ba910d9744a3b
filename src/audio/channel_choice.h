// Which sounds give way when there are more than can be played.
#pragma once

#include "sim/event.h"

#include <cstdint>
#include <optional>
#include <span>

namespace blobber {

/// So many at once of one sound is a crowd; more would only be louder.
inline constexpr int MOST_OF_ONE_SOUND = 4;
/// Above that of any Event.
inline constexpr float INTERFACE_IMPORTANCE = 16.0F;

/// A sound's claim on a channel. One with no sound stands for a free channel.
struct Claim {
    SoundId sound;
    /// Its importance, times its gain where the party stands.
    float weight{};
    /// Rises with each sound started.
    std::int64_t serial{};
};

/// Warnings outrank blows, and blows outrank footsteps.
[[nodiscard]] float importance(EventKind kind);

/// A free channel, or else that of the lightest and then oldest sound, unless all outweigh `claim`.
[[nodiscard]] std::optional<int> choose_channel(std::span<const Claim> channels,
                                                const Claim& claim);

} // namespace blobber
