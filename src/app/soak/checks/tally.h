// What a soak has done and seen.
#pragma once

#include "base/ticks.h"

#include <array>
#include <set>
#include <string>

namespace blobber::soak {

enum class Check : std::uint8_t { Bodies, Items, Caches, Time, Menus, State, Saves };
inline constexpr std::array<std::string_view, 7> CHECK_NAMES{"bodies", "items", "caches", "time",
                                                             "menus",  "state", "saves"};

struct Tally {
    using Names = std::set<std::string, std::less<>>;

    /// Those of a camp count for neither player.
    Ticks by_bot;
    Ticks by_chance;
    Ticks in_camp;
    std::int64_t frames{};
    std::int64_t inputs{};
    int pictures{};
    int saves{};
    int loads{};
    int rewinds{};
    int campaigns_won{};
    /// Expeditions that the bot gave up.
    int stalls{};
    Names levels;
    Names screens;
    Names commands;
    std::array<std::int64_t, CHECK_NAMES.size()> checks{};

    [[nodiscard]] Ticks played() const { return by_bot + by_chance; }
};

} // namespace blobber::soak
