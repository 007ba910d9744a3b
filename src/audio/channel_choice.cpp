// Ranks sounds, and finds the channel that is least missed.
#include "audio/channel_choice.h"

#include <algorithm>
#include <utility>

namespace blobber {

float importance(EventKind kind) {
    switch (kind) {
    case EventKind::Victory:
    case EventKind::Defeat:
    case EventKind::Down:
    case EventKind::WindUp:
    case EventKind::TrapWarning:
    case EventKind::Spotted:
    case EventKind::Ambush:
    case EventKind::Phase:
    case EventKind::Alarm:
        return 8.0F;
    case EventKind::Notice:
    case EventKind::Death:
    case EventKind::Fled:
    case EventKind::Crash:
    case EventKind::Staggered:
    case EventKind::Lore:
    case EventKind::Burst:
    case EventKind::Shrine:
    case EventKind::Improved:
    case EventKind::TrapFired:
    case EventKind::Fixture:
        return 4.0F;
    case EventKind::Noise:
        return 1.0F;
    default:
        return 2.0F;
    }
}

std::optional<int> choose_channel(std::span<const Claim> channels, const Claim& claim) {
    const bool crowded =
        std::ranges::count(channels, claim.sound, &Claim::sound) >= MOST_OF_ONE_SOUND;
    const auto rank = [&](int index) {
        return std::pair{channels[index].weight, channels[index].serial};
    };
    std::optional<int> chosen;
    for (int index = 0; index < std::ssize(channels); ++index) {
        const Claim& holder = channels[index];
        const bool gives_way =
            holder.weight <= claim.weight && (!crowded || holder.sound == claim.sound);
        if (gives_way && (!chosen || rank(index) < rank(*chosen))) {
            chosen = index;
        }
    }
    return chosen;
}

} // namespace blobber
