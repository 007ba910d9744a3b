// The light of each hour, and the shadows and lamps that follow it.
#include "base/calendar.h"
#include "render/light/bake.h"
#include "render/numbers.h"
#include "render/samples.h"

#include <gmock/gmock.h>

namespace blobber::render {
namespace {

const Atmosphere FAIR{
    .ambient = {0.1F, 0.12F, 0.16F}, .fog = {0.3F, 0.38F, 0.5F}, .sky = {0.75F, 0.85F, 1.05F}};
constexpr int FULL_MOON_DAY = 5;
/// A room and a yard, each three cells wide, with rock between them.
constexpr std::string_view ROOM_AND_YARD = R"("...#ooo", "...#ooo", "...#ooo")";

Daylight fair_at(int hour, int day = FULL_MOON_DAY) {
    return daylight_at(FAIR, Date{.day = day, .hour = hour}.moment());
}

/// A level of the rows, lit.
struct LitSample {
    Content content;
    const Level& level = content.levels.at(test::SAMPLE);
    Lamps found = find_lamps(level, content, test::art());
    Baker baker{level, found.lamps};

    explicit LitSample(std::string_view rows, std::string_view more = "")
        : content{test::with_sample(rows, more)} {}

    [[nodiscard]] BakedLight at(Vec3 point, float glow = 0.0F) const {
        return baker.bake({.vertices = {{.position = point, .normal = UP, .glow = glow}}}).front();
    }
};

TEST(Daylight, NoonIsTheAtmosphereAsWritten) {
    const Daylight noon = fair_at(12);
    EXPECT_EQ(noon.sky, FAIR.sky);
    EXPECT_EQ(noon.ambient, FAIR.ambient);
    EXPECT_EQ(noon.fog, FAIR.fog);
    EXPECT_EQ(noon.glow, Colour{});
    EXPECT_EQ(noon.stars, 0.0F);
}

TEST(Daylight, TheSunRisesInTheEastCrossesTheSouthAndSetsInTheWest) {
    const auto sun = [](int hour) { return on_path(fair_at(hour).sun_angle); };
    EXPECT_NEAR(sun(6).x, 1.0F, 1e-4F);
    EXPECT_GT(sun(13).y, 0.7F);
    EXPECT_GT(sun(13).z, 0.6F);
    EXPECT_NEAR(sun(20).x, -1.0F, 1e-4F);
    EXPECT_LT(sun(1).y, -0.7F);
}

TEST(Daylight, DawnAndDuskAreRed) {
    for (const int hour : {6, 20}) {
        const Daylight low = fair_at(hour);
        EXPECT_GT(low.glow.r, 0.5F);
        EXPECT_GT(low.shine.colour.r, 3 * low.shine.colour.b);
    }
}

TEST(Daylight, NightIsDarkAndBlueButNeverBlack) {
    const auto on_ground = [](const Daylight& light) { return light.sky + light.ambient; };
    const Daylight moonless = fair_at(0, FULL_MOON_DAY + DAYS_A_MOON / 2);
    EXPECT_EQ(moonless.shine.colour, Colour{});
    EXPECT_EQ(moonless.stars, 1.0F);
    EXPECT_GT(on_ground(moonless).b, 2 * on_ground(moonless).r);
    EXPECT_THAT(brightness(on_ground(moonless)) / brightness(on_ground(fair_at(12))),
                testing::AllOf(testing::Gt(0.1F), testing::Lt(0.3F)));
}

TEST(Daylight, TheMoonWanesAndWaxesAndLightsTheNightWhileItIsUp) {
    const auto fullness = [](int days) { return fair_at(0, FULL_MOON_DAY + days).moon_fullness(); };
    EXPECT_NEAR(fullness(0), 1.0F, 1e-3F);
    EXPECT_NEAR(fullness(DAYS_A_MOON / 4), 0.5F, 1e-3F);
    EXPECT_NEAR(fullness(DAYS_A_MOON / 2), 0.0F, 1e-3F);
    EXPECT_NEAR(fullness(DAYS_A_MOON), 1.0F, 1e-3F);
    const Daylight midnight = fair_at(0);
    EXPECT_EQ(midnight.shine.angle, midnight.moon_angle);
    EXPECT_GT(midnight.shine.colour.b, 0.2F);
}

TEST(Daylight, LampsBurnFromDuskToDawn) {
    for (int hour = 0; hour < HOURS_A_DAY; ++hour) {
        EXPECT_NEAR(fair_at(hour).lamps, hour > 6 && hour < 20 ? 0.0F : 1.0F, 1e-4F) << hour;
    }
}

TEST(Daylight, NothingJumpsInAnyMinuteOfAMonth) {
    const auto seen = [](Ticks now) {
        const Daylight light = daylight_at(FAIR, now);
        const float shine = brightness(light.shine.colour);
        return std::array{light.sky,
                          light.ambient,
                          light.fog,
                          light.zenith,
                          light.glow,
                          light.blush,
                          light.sun,
                          light.shine.colour,
                          on_path(light.shine.angle) * shine,
                          on_path(light.sun_angle),
                          on_path(light.moon_angle),
                          Vec3{light.lamps, light.stars, light.gloom},
                          Vec3{light.shine.station() / STATIONS * shine}};
    };
    float worst = 0.0F;
    for (Ticks now; now.count < WORLD_DAY.count * (DAYS_A_MOON + 1); now += WORLD_MINUTE) {
        const auto before = seen(now);
        const auto after = seen(now + WORLD_MINUTE);
        for (std::size_t index = 0; index < before.size(); ++index) {
            worst = std::max(worst, glm::distance(before[index], after[index]));
        }
    }
    EXPECT_LT(worst, 0.075F);
}

TEST(Daylight, ASkyThatIsDarkAtNoonStandsStill) {
    const Atmosphere stopped{.sky = {0.06F, 0.075F, 0.15F}};
    const Daylight first = daylight_at(stopped, {});
    for (int hour = 0; hour < HOURS_A_DAY; ++hour) {
        const Daylight light = daylight_at(stopped, Date{.day = 9, .hour = hour}.moment());
        EXPECT_EQ(light.sky, stopped.sky);
        EXPECT_EQ(light.ambient, stopped.ambient);
        EXPECT_EQ(light.fog, stopped.fog);
        EXPECT_EQ(light.shine.angle, first.shine.angle);
        EXPECT_EQ(light.lamps, 1.0F);
    }
}

TEST(PathView, StationsAreKeptApartAndBlended) {
    PathView view;
    view.set(7, 1.0F);
    view.set(STATIONS - 1, 0.4F);
    EXPECT_EQ(view.at(6.0F), 0.0F);
    EXPECT_EQ(view.at(7.0F), 1.0F);
    EXPECT_EQ(view.at(7.75F), 0.25F);
    EXPECT_FLOAT_EQ(view.at(STATIONS - 1.0F), 0.4F);
}

TEST(Shadows, FallWestInTheMorningAndEastInTheEveningOnGroundAndCreatures) {
    const LitSample yard{R"("oooooooo", "oooooooo", "oooooooo", "oooooooo", "oooooooo")"};
    const auto expect_sunny = [&](int hour, float x, float sunny) {
        const Daylight light = fair_at(hour);
        EXPECT_EQ(yard.at({x, 0.0F, 0.75F}).path.at(light.shine.station()), sunny);
        EXPECT_NEAR(yard.baker.probes().at({x, 1.0F, 0.75F}, light).sky.y, sunny, 1e-3F);
    };
    expect_sunny(9, 0.75F, 1.0F);
    expect_sunny(9, 11.25F, 0.0F);
    expect_sunny(17, 0.75F, 0.0F);
    expect_sunny(17, 11.25F, 1.0F);
}

TEST(NightlyLamps, AreThoseUnderOpenSkyButNotFixtures) {
    const LitSample sample{ROOM_AND_YARD, R"(,
        "props": [{"type": "brazier", "at": [2, 0, 2]}, {"type": "brazier", "at": [8, 0, 2]}],
        "fixtures": {"shrine": {"type": "shrine", "at": [9.5, 0, 3.5]}})"};
    const auto nightly = [](bool is) { return testing::Field(&Lamp::nightly, is); };
    EXPECT_THAT(sample.found.lamps,
                testing::ElementsAre(nightly(false), nightly(true), nightly(false)));
    EXPECT_EQ(sample.at({2, 1, 2}, 1.0F).goes_out, 0.0F);
    EXPECT_EQ(sample.at({8, 1, 2}, 1.0F).goes_out, 1.0F);
}

TEST(NightlyLamps, LightGroundAndCreaturesOnlyByNight) {
    const LitSample sample{ROOM_AND_YARD, R"(, "props": [{"type": "brazier", "at": [8, 0, 2]}])"};
    const BakedLight ground = sample.at({9.5F, 0, 2});
    EXPECT_EQ(ground.lamps, Colour{});
    EXPECT_GT(ground.nightly_lamps.r, 0.3F);
    const Probes& probes = sample.baker.probes();
    EXPECT_EQ(probes.at({9.5F, 1, 2}, fair_at(12)).faces, Probe{}.faces);
    EXPECT_GT(probes.at({9.5F, 1, 2}, fair_at(0)).faces[3].r, 0.3F);
}

TEST(Indoors, NothingFollowsTheHour) {
    const LitSample sample{ROOM_AND_YARD, R"(, "props": [{"type": "brazier", "at": [2, 0, 2]}])"};
    const BakedLight floor = sample.at({3.5F, 0, 2});
    EXPECT_GT(floor.lamps.r, 0.3F);
    EXPECT_EQ(floor.nightly_lamps, Colour{});
    EXPECT_EQ(floor.sky + floor.ambient + floor.outdoors, 0.0F);
    const Probe by_day = sample.baker.probes().at({3.5F, 1, 2}, fair_at(12));
    const Probe by_night = sample.baker.probes().at({3.5F, 1, 2}, fair_at(0));
    EXPECT_EQ(by_day.faces, by_night.faces);
    EXPECT_EQ(by_day.bounce, by_night.bounce);
    EXPECT_EQ(by_night.outdoors, 0.0F);
}

} // namespace
} // namespace blobber::render
