#include "sim/event.h"

#include <array>

namespace blobber {

std::string_view name_of(EventKind kind) {
    static constexpr std::array NAMES{
        "attack",     "wind-up",      "hit",          "miss",           "block",       "resisted",
        "staggered",  "death",        "down",         "heal",           "mana",        "afflicted",
        "cured",      "revived",      "rank-changed", "drink",          "wait",        "notice",
        "ambush",     "fled",         "hid",          "alarm",          "crash",       "phase",
        "studied",    "lore",         "summoned",     "impact",         "burst",       "cone",
        "ray",        "trap-warning", "trap-fired",   "spotted",        "disarmed",    "opened",
        "greeted",    "answered",     "quest-begun",  "quest-advanced", "quest-done",  "waystone",
        "brink",      "arrived",      "fixture",      "gain",           "parted",      "dressed",
        "experience", "improved",     "learned",      "shrine",         "returned",    "recovered",
        "land",       "noise",        "say",          "refused",        "timed-event", "camped",
        "rested",     "rose",         "rewound",      "checkpoint",     "victory",     "defeat"};
    static_assert(NAMES.size() == static_cast<std::size_t>(EventKind::Defeat) + 1);
    return NAMES.at(static_cast<std::size_t>(kind));
}

} // namespace blobber
