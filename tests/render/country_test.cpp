// Open country: its shape at each detail, its light, and what grows on it.
#include "base/calendar.h"
#include "content/weather.h"
#include "render/art/likeness.h"
#include "render/numbers.h"
#include "render/open_space.h"
#include "render/rays.h"
#include "render/samples.h"
#include "render/survey.h"
#include "support/fixtures.h"

#include <gmock/gmock.h>

namespace blobber::render {
namespace {

const Level& valley() {
    return test::content().levels.at({"valley"});
}

const Country& vale() {
    static const Country country{valley(), test::content(), test::art()};
    return country;
}

/// The north of the valley, from the tower's crag to the falls, with cliffs, roads and a river.
std::vector<Chunk> crags(const std::function<Detail(const Plot&)>& detail_of) {
    const Plot area{{80, 8}, {96, 64}};
    std::vector<Chunk> chunks;
    for (const Plot& plot : plots_of(valley().layout, PLOT_CELLS)) {
        if (area.contains(plot.from)) {
            std::ranges::move(vale().build(plot, detail_of(plot)), std::back_inserter(chunks));
        }
    }
    return chunks;
}

Vec3 over_ground(Vec2 point, float height) {
    const Layout& layout = valley().layout;
    return at_height(point, layout.floor_at(layout.spans_in(layout.cell_at(point)).back(), point) +
                                height);
}

/// The middles of the sides at which a walker on level ground meets a cliff, and the ways to them.
std::vector<std::pair<Vec3, Vec3>> cliff_feet() {
    const Layout& layout = valley().layout;
    std::vector<std::pair<Vec3, Vec3>> feet;
    for (const Span& span : layout.spans) {
        for (const Cell out : CELL_SIDES) {
            const Vec2 wall = layout.middle(span.cell) + Vec2{out} * layout.cell_size / 2.0F;
            if (Plot{{90, 22}, {76, 40}}.contains(span.cell) &&
                vale().terrain().carves(span.cell, out) &&
                over_ground(wall + Vec2{out} * 0.01F, 0).y > layout.floor_at(span, wall) + 4) {
                feet.emplace_back(over_ground(wall - Vec2{out} * PARTY_RADIUS, 1.6F),
                                  at_height(Vec2{out}, 0.0F));
            }
        }
    }
    return feet;
}

TEST(Country, PlotsOfDifferentDetailMeetWithoutACrack) {
    const auto chunks = crags([](const Plot& plot) {
        return EVERY_DETAIL.at((plot.from.x + plot.from.y) / PLOT_CELLS % DETAILS);
    });
    // An open edge is one that triangles do not share in pairs. Each must lie along another.
    using Point = std::array<long, 3>;
    std::map<std::pair<Point, Point>, int> uses;
    for (const Chunk& chunk : chunks) {
        const Mesh& mesh = chunk.masonry;
        const auto point = [&](std::size_t corner) {
            const Vec3 at = mesh.vertices[mesh.fine[corner]].position * 500.0F;
            return Point{std::lround(at.x), std::lround(at.y), std::lround(at.z)};
        };
        for (std::size_t corner = 0; corner < mesh.fine.size(); ++corner) {
            ++uses[std::minmax({point(corner), point(corner - corner % 3 + (corner + 1) % 3)})];
        }
    }
    const auto place = [](Point point) { return Vec3{point[0], point[1], point[2]} / 500.0F; };
    std::vector<std::pair<Vec3, Vec3>> open;
    for (const auto& [edge, count] : uses) {
        if (count % 2 == 1 && edge.first != edge.second) {
            open.emplace_back(place(edge.first), place(edge.second));
        }
    }
    int checked = 0;
    for (const auto& edge : open) {
        const Vec3 middle = glm::mix(edge.first, edge.second, 0.43F);
        const bool by_the_tower = glm::distance(flat(middle), Vec2{221, 70}) < 16;
        if (middle.x < 180 || middle.x > 330 || middle.z < 40 || middle.z > 108 || by_the_tower) {
            continue;
        }
        float gap = SKY;
        for (const auto& other : open) {
            if (std::abs(other.first.x - middle.x) > 5) {
                continue;
            }
            const Vec3 line = other.second - other.first;
            const float part =
                saturate(glm::dot(middle - other.first, line) / glm::dot(line, line));
            gap = &other == &edge ? gap
                                  : std::min(gap, glm::distance(middle, other.first + line * part));
        }
        EXPECT_LT(gap, 0.01F) << middle.x << " " << middle.y << " " << middle.z << ", rising "
                              << edge.second.y - edge.first.y;
        ++checked;
    }
    EXPECT_GT(checked, 300);
}

TEST(Country, ACliffStandsNearTheRulesWallAndNeverTakesInTheEye) {
    const auto chunks = crags([](const Plot&) { return Detail::Full; });
    const auto feet = cliff_feet();
    ASSERT_GT(feet.size(), 100U);
    for (const auto& [eye, way] : feet) {
        const float before = first_face(chunks, eye - way * 0.5F, way) - 0.5F;
        EXPECT_GT(before, 0.1F) << eye.x << " " << eye.z;
    }
}

TEST(Country, EveryCellHasGroundAtEveryDetail) {
    const Level& level = test::content().levels.at({"hamlet"});
    const Country country{level, test::content(), test::art()};
    for (const Detail detail : EVERY_DETAIL) {
        std::vector<Chunk> chunks;
        for (const Plot& plot : plots_of(level.layout, PLOT_CELLS)) {
            std::ranges::move(country.build(plot, detail), std::back_inserter(chunks));
        }
        for (const Span& span : level.layout.spans) {
            const Vec3 above = level.layout.middle(span) + Vec3{0.1F, 0.5F, 0.2F};
            ASSERT_LT(first_face(chunks, above, -UP), 1.0F) << span.cell.x << ", " << span.cell.y;
        }
    }
}

TEST(Country, FarDetailHasAFractionOfTheTriangles) {
    const auto corners = [](Detail detail) {
        std::size_t total = 0;
        for (const Chunk& chunk : crags([&](const Plot&) { return detail; })) {
            total += chunk.masonry.fine.size() + chunk.props.fine.size();
        }
        return total;
    };
    EXPECT_LT(corners(Detail::Far) * 8, corners(Detail::Full));
}

TEST(Likeness, ATreeKeepsItsBulkAndLosesItsLooseLeaves) {
    const Mesh& tree = test::art().model({"tree"}).mesh;
    const Mesh far = likeness_of(tree, 0.3F);
    EXPECT_LT(far.fine.size() * 5, tree.fine.size());
    EXPECT_LT(glm::distance(far.bounds().high, tree.bounds().high), 1.2F);
    EXPECT_TRUE(likeness_of(test::art().model({"tussock"}).mesh, 0.3F).fine.empty());
}

TEST(Skyline, ACliffAndAWoodShadeTheGround) {
    const Skyline skyline{valley(), test::content(), test::art(), vale().terrain()};
    const auto at = [&](Vec2 point) { return skyline.at(over_ground(point, 0), UP); };
    constexpr std::size_t MORNING = 2;
    constexpr std::size_t AFTERNOON = 11;
    const Vec2 west_of_the_crag{184, 62};
    EXPECT_LT(at(west_of_the_crag).path[MORNING], 0.05F);
    const Vec2 open_road{221, 264};
    EXPECT_GT(at(open_road).path[AFTERNOON], 0.95F);
    EXPECT_GT(at(open_road).openness, 0.9F);
    const Vec2 under_a_pine{228, 297};
    EXPECT_LT(at(under_a_pine).openness, 0.7F);
}

TEST(Growth, GrassKeepsOffRoadsAndOutOfGraves) {
    const Growth growth{valley(), test::content(), test::art(), vale().terrain()};
    EXPECT_GT(growth.sow({124, 138}, 100).size(), 90U);
    EXPECT_TRUE(growth.sow({110, 128}, 100).empty());
    const Vec2 grave{247, 300.2F};
    const std::vector<Tuft> beside_it = growth.sow({122, 150}, 2000);
    ASSERT_FALSE(beside_it.empty());
    for (const Tuft& tuft : beside_it) {
        EXPECT_GT(glm::distance(flat(tuft.root.position), grave), 0.4F);
    }
}

TEST(Overcast, ItHidesTheSunAndGreysTheAir) {
    Atmosphere air = valley().atmosphere;
    air.rain = 0.5F;
    Ticks noon = Date{.day = 1, .hour = 13}.moment();
    const Daylight fair = daylight_at(air, noon);
    while (weather_at(air, noon).cloud < 1.0F) {
        noon += WORLD_DAY;
    }
    const Daylight dull = daylight_at(air, noon);
    EXPECT_LT(brightness(dull.shine.colour) * 10, brightness(fair.shine.colour));
    EXPECT_LT(dull.fog.b / dull.fog.r, fair.fog.b / fair.fog.r * 0.8F);
}

} // namespace
} // namespace blobber::render
