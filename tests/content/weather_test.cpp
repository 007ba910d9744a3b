#include "base/calendar.h"
#include "content/weather.h"

#include <gtest/gtest.h>

namespace blobber {
namespace {

constexpr Ticks LONG_STAY{WORLD_DAY.count * 100};

TEST(Weather, ItRainsForAboutThePartOfTheTimeThatTheLevelGives) {
    int wet = 0;
    int hours = 0;
    for (Ticks now; now < LONG_STAY; now = now + WORLD_HOUR, ++hours) {
        wet += weather_at({.rain = 0.3F}, now + WORLD_MINUTE).cloud > 0 ? 1 : 0;
        ASSERT_EQ(weather_at({}, now).rain, 0);
    }
    EXPECT_NEAR(static_cast<double>(wet) / hours, 0.3, 0.06);
}

TEST(Weather, NothingJumpsAndNoRainFallsFromAClearSky) {
    const Atmosphere atmosphere{.rain = 0.5F, .mist = 1};
    Weather before = weather_at(atmosphere, {});
    for (Ticks now; now < Ticks{WORLD_DAY.count * 10}; now = now + WORLD_MINUTE) {
        const Weather after = weather_at(atmosphere, now);
        ASSERT_NEAR(after.rain, before.rain, 0.07);
        ASSERT_NEAR(after.cloud, before.cloud, 0.07);
        ASSERT_NEAR(after.mist, before.mist, 0.07);
        ASSERT_LE(after.rain, after.cloud);
        before = after;
    }
}

} // namespace
} // namespace blobber
