#include "sim/event.h"

#include <array>

namespace blobber {

std::string_view name_of(EventKind kind) {
    static constexpr std::array NAMES{
        "attack", "wind-up",      "hit",        "miss",    "death",  "down",     "heal",
        "mana",   "afflicted",    "drink",      "wait",    "notice", "summoned", "impact",
        "burst",  "trap-warning", "trap-fired", "fixture", "gain",   "land",     "noise",
        "say",    "refused",      "checkpoint", "victory", "defeat"};
    static_assert(NAMES.size() == static_cast<std::size_t>(EventKind::Defeat) + 1);
    return NAMES.at(static_cast<std::size_t>(kind));
}

} // namespace blobber
