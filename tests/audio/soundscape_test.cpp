// What a place sounds like: its ambience, weather, props, water, echo and surfaces.
#include "audio/scenery.h"
#include "audio/soundscape.h"
#include "audio/surroundings.h"
#include "base/calendar.h"
#include "content/weather.h"
#include "listening.h"

#include <gtest/gtest.h>

namespace blobber {
namespace {

/// The left-hand hall opens at its north end on a yard, with a brook along its east side.
class SoundscapeTest : public testing::Test, public TwoHalls {
protected:
    SoundscapeTest() {
        content.materials[{"brook"}] = {};
        content.rules.wind_ambience = {"wind"};
        content.rules.rain_ambience = {"rain"};
        Tile yard = level().legend.at(".");
        yard.ceiling.reset();
        level().legend[","] = yard;
        yard.floor = -1.0F;
        yard.liquid = {"brook"};
        yard.liquid_depth = 0.5F;
        level().legend["~"] = yard;
        std::fill_n(level().layers[0].begin(), 20, " ,,,,,,,,,,,,,,,~~~ ");
        level().atmosphere.ambience = {"day"};
        level().atmosphere.night_ambience = {"night"};
        rebuild();
    }

    /// Nothing, if it is not heard.
    [[nodiscard]] Placement heard(const std::string& name, Vec2 at) const {
        const std::vector<MaterialId> murmuring{{"brook"}};
        const auto loops = soundscape(world, content, {at_height(at, 1.6F)}, murmuring);
        const auto found = std::ranges::find(loops, name, &Loop::name);
        return found != loops.end() ? found->placement : Placement{0.0F, 0.0F};
    }

    static constexpr Vec2 YARD{6.0F, 10.0F};
    static constexpr Vec2 PORCH{6.0F, 21.5F};
    static constexpr Vec2 INDOORS{15.5F, 26.0F};
    static constexpr Vec2 DEEP{6.0F, 50.0F};
};

TEST_F(SoundscapeTest, TheOpenAirGrowsFainterAndDullerIndoorsAndIsLostDeepInside) {
    for (const std::string name : {"day", "wind"}) {
        EXPECT_EQ(heard(name, YARD).muffling, 0.0F);
        EXPECT_LT(heard(name, PORCH).gain(), heard(name, YARD).gain());
        EXPECT_LT(heard(name, INDOORS).gain(), heard(name, PORCH).gain());
        EXPECT_GT(heard(name, INDOORS).muffling, heard(name, PORCH).muffling);
        EXPECT_TRUE(heard(name, INDOORS).audible());
        EXPECT_FALSE(heard(name, DEEP).audible());
    }
}

TEST_F(SoundscapeTest, AnAmbienceWithNoNightBelongsIndoors) {
    level().atmosphere.night_ambience = {};
    EXPECT_FLOAT_EQ(heard("day", DEEP).gain(), 1.0F);
    EXPECT_EQ(heard("day", DEEP).muffling, 0.0F);
    EXPECT_LT(heard("day", YARD).gain(), 0.6F);
}

TEST_F(SoundscapeTest, DayFadesIntoNightAtAnEvenLevel) {
    EXPECT_FALSE(heard("night", YARD).audible());
    float day = 1.0F;
    for (world.now = next_strike_of(19, {}); world.now < next_strike_of(21, {});
         world.now = world.now + WORLD_MINUTE) {
        EXPECT_NEAR(heard("day", YARD).gain(), day, 0.05F);
        day = heard("day", YARD).gain();
        EXPECT_NEAR(std::hypot(day, heard("night", YARD).gain()), 1.0F, 0.01F);
    }
    EXPECT_EQ(day, 0.0F);
}

TEST_F(SoundscapeTest, RainIsHeardWhileItFallsAndIsMuffledUnderARoof) {
    level().atmosphere.rain = 1.0F;
    EXPECT_FALSE(heard("rain", YARD).audible());
    const float dry_wind = heard("wind", YARD).gain();
    world.now = Ticks{WORLD_DAY.count * 3};
    ASSERT_EQ(weather_at(level().atmosphere, world.now).rain, 1.0F);
    EXPECT_FLOAT_EQ(heard("rain", YARD).gain(), 1.0F);
    EXPECT_GT(heard("rain", INDOORS).muffling, 0.9F);
    EXPECT_GT(heard("wind", YARD).gain(), dry_wind);
    EXPECT_LT(heard("day", YARD).gain(), 0.5F);
}

TEST_F(SoundscapeTest, APropHumsFromItsSideNearByAndDullyThroughAWall) {
    content.props[{"forge"}] = {
        .size = {2.0F, 2.0F, 2.0F}, .blocks = Blocks::Always, .hum = {"fire"}};
    level().props = {{{"forge"}, {9.0F, 0.0F, 50.0F}}};
    rebuild();
    EXPECT_GT(heard("fire", DEEP).right, 2 * heard("fire", DEEP).left);
    EXPECT_LT(heard("fire", DEEP).muffling, 0.1F);
    EXPECT_LT(heard("fire", {6.0F, 44.0F}).gain(), heard("fire", DEEP).gain() / 2);
    EXPECT_EQ(heard("fire", {14.0F, 50.0F}).muffling, 1.0F);
    EXPECT_FALSE(heard("fire", YARD).audible());

    level().props.resize(50, level().props.front());
    EXPECT_FLOAT_EQ(heard("fire", DEEP).gain(), 1.0F);
}

TEST_F(SoundscapeTest, WaterIsHeardFromItsSideAndLouderOnItsBank) {
    EXPECT_GT(heard("brook", YARD).right, 2 * heard("brook", YARD).left);
    EXPECT_EQ(heard("brook", YARD).muffling, 0.0F);
    EXPECT_GT(heard("brook", {15.0F, 10.0F}).gain(), 3 * heard("brook", YARD).gain());
    EXPECT_FALSE(heard("brook", DEEP).audible());
}

TEST_F(SoundscapeTest, AWiderRoomRingsLongerAVaultLongerStillAndTheSkyNotAtAll) {
    const auto echo = [&](Vec2 at) { return echo_at(level(), at_height(at, 1.6F)); };
    EXPECT_EQ(echo(YARD).wet, 0.0F);
    const Echo plain = echo(DEEP);
    EXPECT_GT(plain.seconds, echo({15.5F, 50.0F}).seconds);
    level().vaults = {{.from = {1, 40}, .size = {10, 20}, .crown = 4.0F}};
    EXPECT_GT(echo(DEEP).seconds, 1.5F * plain.seconds);
    EXPECT_GT(echo(DEEP).wet, plain.wet);
}

TEST_F(SoundscapeTest, ALineEndsOnTheMaterialOfWhatItMeets) {
    const auto struck = [&](Vec2 at, Vec3 way) {
        const Vec3 from = at_height(at, 1.6F);
        const float part = Space{world, content}.first_hit(from, from + way).value();
        return material_touching(level(), from + way * part).text;
    };
    for (const float side : {-9.0F, 9.0F}) {
        EXPECT_EQ(struck(DEEP, {side, 0.3F, 1.7F}), "bricks");
        EXPECT_EQ(struck(DEEP, {side, -7.0F, 1.7F}), "boards");
        EXPECT_EQ(struck(DEEP, {side, 11.0F, 1.7F}), "plates");
    }
    EXPECT_EQ(struck({15.0F, 10.0F}, {3.0F, -3.0F, 0.0F}), "brook");
    EXPECT_TRUE(material_touching(level(), at_height(DEEP, 1.0F)).empty());
}

} // namespace
} // namespace blobber
