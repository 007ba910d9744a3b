// The hour gives the sun's height, and a table of looks by height gives the colours.
#include "render/light/daylight.h"

#include "base/calendar.h"
#include "content/weather.h"
#include "render/numbers.h"

namespace blobber::render {
namespace {

constexpr int BITS_A_STATION = 4;
constexpr int STATIONS_A_WORD = 8;
constexpr std::uint32_t WHOLLY_SEEN = 15;

constexpr Ticks MOON_MONTH{WORLD_DAY.count * DAYS_A_MOON};
constexpr Ticks FIRST_FULL_MOON = Date{.day = 5}.moment();
constexpr Ticks CLOUD_LOOP{WORLD_DAY.count * 12};

/// A sky whose brightness at noon is under this has no day.
constexpr float DARKEST_DAY = 0.15F;
constexpr float STILL_SUN_ANGLE = -0.25F;
constexpr float STILL_MOON_ANGLE = 2.154F;

/// In radians along the path. Light comes from no lower, or level ground would get none at dawn.
constexpr float LOWEST_SHINE = 0.33F;
/// The brightness of a fair day's sky. Under a smokier one the sun dims less than the sky does,
/// or nothing would cast a shadow.
constexpr float FAIR_SKY = 0.86F;
/// Under full cloud: what is left of the sun, and the hue and brightness of the rest.
constexpr float SUN_THROUGH_CLOUD = 0.07F;
constexpr Colour LEADEN{0.9F, 1.0F, 1.13F};

constexpr Colour HIGH_SUN{1.8F, 1.42F, 0.9F};
constexpr Colour STILL_SHINE{1.45F, 1.08F, 0.62F};
constexpr Colour BLUSH{0.42F, 0.15F, 0.08F};
constexpr Colour FULL_MOON{0.17F, 0.24F, 0.40F};

/// The first four multiply the atmosphere's colours, and the last two the brightness of its sky.
struct Tints {
    Colour sky;
    Colour ambient;
    Colour fog;
    Colour zenith;
    Colour glow;
    Colour sun;
};

struct TintsAtHeight {
    /// The sine of the sun's elevation.
    float height;
    Tints tints;
};

// clang-format off
constexpr std::array<TintsAtHeight, 6> TINTS{{
    // Night
    {-0.34F, {.sky = {0.15F, 0.20F, 0.30F}, .ambient = {0.42F, 0.52F, 0.70F},
              .fog = {0.05F, 0.07F, 0.115F}, .zenith = {0.007F, 0.012F, 0.028F},
              .glow = {0.0F, 0.0F, 0.0F}, .sun = {0.0F, 0.0F, 0.0F}}},
    // Twilight
    {-0.16F, {.sky = {0.25F, 0.27F, 0.38F}, .ambient = {0.52F, 0.56F, 0.73F},
              .fog = {0.16F, 0.15F, 0.23F}, .zenith = {0.018F, 0.03F, 0.08F},
              .glow = {0.26F, 0.075F, 0.04F}, .sun = {0.22F, 0.04F, 0.04F}}},
    // The sun on the horizon
    {0.0F, {.sky = {0.42F, 0.39F, 0.50F}, .ambient = {0.62F, 0.62F, 0.80F},
              .fog = {0.50F, 0.43F, 0.47F}, .zenith = {0.022F, 0.075F, 0.19F},
              .glow = {1.30F, 0.50F, 0.05F}, .sun = {2.6F, 1.05F, 0.28F}}},
    // A low sun
    {0.09F, {.sky = {0.58F, 0.52F, 0.58F}, .ambient = {0.85F, 0.75F, 0.80F},
             .fog = {0.85F, 0.68F, 0.60F}, .zenith = {0.05F, 0.13F, 0.29F},
             .glow = {1.15F, 0.52F, 0.07F}, .sun = {3.2F, 1.6F, 0.48F}}},
    // Morning and evening
    {0.28F, {.sky = {0.88F, 0.82F, 0.80F}, .ambient = {1.0F, 0.95F, 0.92F},
             .fog = {1.15F, 0.98F, 0.88F}, .zenith = {0.10F, 0.20F, 0.43F},
             .glow = {0.32F, 0.18F, 0.04F}, .sun = {2.4F, 1.55F, 0.72F}}},
    // Midday
    {0.60F, {.sky = {1.0F, 1.0F, 1.0F}, .ambient = {1.0F, 1.0F, 1.0F},
             .fog = {1.0F, 1.0F, 1.0F}, .zenith = {0.10F, 0.22F, 0.50F},
             .glow = {0.0F, 0.0F, 0.0F}, .sun = HIGH_SUN}},
}};
// clang-format on

Tints tints_at(float height) {
    const auto* above =
        std::find_if(TINTS.begin() + 1, TINTS.end() - 1,
                     [&](const TintsAtHeight& row) { return row.height >= height; });
    const TintsAtHeight& below = *(above - 1);
    const float part = saturate((height - below.height) / (above->height - below.height));
    const auto blend = [&](Colour Tints::*tint) {
        return glm::mix(below.tints.*tint, above->tints.*tint, part);
    };
    return {blend(&Tints::sky),    blend(&Tints::ambient), blend(&Tints::fog),
            blend(&Tints::zenith), blend(&Tints::glow),    blend(&Tints::sun)};
}

/// How far `time` is through a repeating period, from 0 to 1.
float part_of(Ticks period, Ticks time) {
    const std::int64_t within = (time.count % period.count + period.count) % period.count;
    return static_cast<float>(within) / static_cast<float>(period.count);
}

/// Day and night each take half the circle, however long they are.
float sun_angle_at(float hour) {
    constexpr float WHOLE_DAY = HOURS_A_DAY;
    constexpr float DAY = SUNSET_HOUR - SUNRISE_HOUR;
    const float risen = glm::mod(hour - SUNRISE_HOUR, WHOLE_DAY);
    return PI * (risen < DAY ? risen / DAY : 1.0F + (risen - DAY) / (WHOLE_DAY - DAY));
}

float lifted(float sun_angle) {
    return glm::clamp(glm::mod(sun_angle + PI / 2, 2 * PI) - PI / 2, LOWEST_SHINE,
                      PI - LOWEST_SHINE);
}

void cloud_over(Daylight& daylight, float cloud) {
    const auto grey = [&](Colour& colour, float gain) {
        colour = glm::mix(colour, LEADEN * brightness(colour) * gain, cloud);
    };
    grey(daylight.sky, 0.95F);
    grey(daylight.ambient, 1.0F);
    grey(daylight.fog, 0.62F);
    daylight.zenith = glm::mix(daylight.zenith, daylight.fog, cloud);
    for (Colour* sunlit :
         {&daylight.sun, &daylight.shine.colour, &daylight.glow, &daylight.blush}) {
        *sunlit *= glm::mix(1.0F, SUN_THROUGH_CLOUD, cloud);
    }
}

/// The sun's has died away before the moon's begins, so that shadows never jump.
Shine shine_of(const Daylight& daylight, float strength) {
    constexpr float HANDOVER = -0.26F;
    const float height = on_path(daylight.sun_angle).y;
    if (height > HANDOVER) {
        return {daylight.sun * glm::smoothstep(HANDOVER, -0.12F, height),
                lifted(daylight.sun_angle)};
    }
    const float dark = glm::smoothstep(-HANDOVER, 0.38F, -height);
    const float risen = glm::smoothstep(0.0F, 0.15F, on_path(daylight.moon_angle).y);
    return {FULL_MOON * strength * dark * risen * daylight.moon_fullness(), daylight.moon_angle};
}

Daylight before_dawn(const Atmosphere& air, float drift) {
    return {.sky = air.sky,
            .ambient = air.ambient,
            .fog = air.fog,
            .shine = {STILL_SHINE * brightness(air.sky), STILL_MOON_ANGLE},
            .lamps = 1.0F,
            .stars = 1.0F,
            .zenith = air.sky * Colour{0.24F, 0.34F, 0.53F},
            .blush = BLUSH,
            .sun = STILL_SHINE * brightness(air.sky),
            .sun_angle = STILL_SUN_ANGLE,
            .moon_angle = STILL_MOON_ANGLE,
            .drift = drift};
}

} // namespace

Vec3 on_path(float radians) {
    return PATH_EAST * std::cos(radians) + PATH_SUMMIT * std::sin(radians);
}

Vec3 toward_station(int station) {
    static const auto all_ways = [] {
        std::array<Vec3, STATIONS> ways{};
        for (int index = 0; index < STATIONS; ++index) {
            ways.at(index) = on_path(PI * share(2 * index + 1, 2 * STATIONS));
        }
        return ways;
    }();
    return all_ways.at(station);
}

void PathView::set(int station, float seen) {
    const auto steps = static_cast<std::uint32_t>(std::lround(saturate(seen) * WHOLLY_SEEN));
    bits_.at(station / STATIONS_A_WORD) |= steps << (station % STATIONS_A_WORD * BITS_A_STATION);
}

float PathView::at(float station) const {
    const auto seen = [&](int index) {
        const std::uint32_t word = bits_.at(index / STATIONS_A_WORD);
        return static_cast<float>((word >> (index % STATIONS_A_WORD * BITS_A_STATION)) &
                                  WHOLLY_SEEN) /
               WHOLLY_SEEN;
    };
    const int before = static_cast<int>(station);
    return glm::mix(seen(before), seen(std::min(before + 1, STATIONS - 1)), glm::fract(station));
}

float Shine::station() const {
    // Just under the eastern horizon counts as the first station, not the last.
    const float along = glm::mod(angle + PI / 2, 2 * PI) - PI / 2;
    return glm::clamp(along / PI * STATIONS - 0.5F, 0.0F, STATIONS - 1.0F);
}

float Daylight::moon_fullness() const {
    return 0.5F - 0.5F * std::cos(sun_angle - moon_angle);
}

Daylight daylight_at(const Atmosphere& noon, Ticks now) {
    const float strength = std::sqrt(brightness(noon.sky) * FAIR_SKY);
    const float drift = part_of(CLOUD_LOOP, now);
    if (brightness(noon.sky) < DARKEST_DAY) {
        return before_dawn(noon, drift);
    }
    const float sun_angle = sun_angle_at(hour_of_day(now));
    const float height = on_path(sun_angle).y;
    const float twilight = 1.0F - glm::smoothstep(0.0F, 0.2F, std::abs(height + 0.08F));
    const Tints tints = tints_at(height);
    Daylight daylight{.sky = noon.sky * tints.sky,
                      .ambient = noon.ambient * tints.ambient,
                      .fog = noon.fog * tints.fog,
                      .lamps = 1.0F - glm::smoothstep(0.0F, 0.07F, height),
                      .stars = glm::smoothstep(0.05F, 0.28F, -height),
                      .gloom = glm::smoothstep(0.0F, 0.3F, -height),
                      .zenith = noon.sky * tints.zenith,
                      .glow = tints.glow * strength,
                      .blush = BLUSH * 0.5F * strength * twilight,
                      .sun = tints.sun * strength,
                      .sun_angle = sun_angle,
                      .moon_angle =
                          sun_angle - PI - 2 * PI * part_of(MOON_MONTH, now - FIRST_FULL_MOON),
                      .drift = drift};
    daylight.shine = shine_of(daylight, strength);
    cloud_over(daylight, weather_at(noon, now).cloud);
    return daylight;
}

} // namespace blobber::render
