#include "content/weather.h"

#include "base/calendar.h"
#include "base/dice.h"

namespace blobber {
namespace {

/// Each spell of weather is wet or dry as a whole.
constexpr Ticks SPELL{WORLD_HOUR.count * 4};
/// The party first sees the sky in the first day and a half, which are dry.
constexpr std::int64_t DRY_SPELLS = 9;
/// The parts of a wet spell in which the cloud gathers, and in which the rain then sets in.
constexpr float GATHERING = 0.16F;
constexpr float SETTING_IN = 0.1F;
constexpr float MISTIEST_HOUR = 6.0F;
constexpr float MISTY_HOURS = 3.5F;

bool is_wet(std::int64_t spell, float share) {
    const auto seed = static_cast<std::uint64_t>(spell);
    return spell >= DRY_SPELLS && Dice::seeded(seed, "rain").between(0.0F, 1.0F) < share;
}

/// The parts of a spell from here to the nearest dry time, up to one half.
float depth_in_rain(Ticks now, float share) {
    const std::int64_t spell = now.count / SPELL.count;
    if (!is_wet(spell, share)) {
        return 0.0F;
    }
    const float part = static_cast<float>(now.count % SPELL.count) / SPELL.count;
    return std::min(
        {is_wet(spell - 1, share) ? 1.0F : part, is_wet(spell + 1, share) ? 1.0F : 1 - part, 0.5F});
}

} // namespace

Weather weather_at(const Atmosphere& atmosphere, Ticks now) {
    const float depth = depth_in_rain(now, atmosphere.rain);
    const float cloud = glm::smoothstep(0.0F, GATHERING, depth);
    const float rain = glm::smoothstep(GATHERING, GATHERING + SETTING_IN, depth);
    const float dawn =
        1 - glm::smoothstep(0.0F, MISTY_HOURS, std::abs(hour_of_day(now) - MISTIEST_HOUR));
    return {.cloud = cloud,
            .rain = rain,
            .wind = glm::mix(0.4F, 1.0F, cloud),
            .mist = atmosphere.mist * std::max(dawn, rain / 2)};
}

} // namespace blobber
