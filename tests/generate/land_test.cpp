// Rivers, lakes, roads, cliffs, the rim and woods, judged by the finished level.
#include "generate/sketching.h"

#include <fmt/core.h>

namespace blobber::generate {
namespace {

const std::string WATER = R"("liquid": "water", "material": "rock")";
const std::string RIDGE =
    R"("hills": [{"path": [[0, 60], [150, 75]], "width": 60, "height": 14}],)";
const std::string PLATEAU =
    R"("cliffs": [{"area": [[-9, -9], [159, -9], [159, 70], [-9, 50]], "height": 6}],)";
const std::string CROSS_RIVER =
    R"("rivers": [{"path": [[0, 55], [150, 80]], "width": 7, )" + WATER + "}],";

std::string road_north(std::string_view more = "") {
    return fmt::format(
        R"("roads": [{{"path": [[75, 110], [85, 70], [70, 15]], "material": "earth", {}}}],)",
        more);
}

/// Without stepping on grass, bare rock or a river's bed.
bool road_leads_north(const Level& level) {
    return reached(level, [&](const Span& span) {
        const std::string& material = level.tile_of(span).floor_material.text;
        return material == "earth" || material == "planks";
    })[level.layout.index_of(lowest_at(level, {70, 16}))];
}

/// The mean height of the water in each row.
std::vector<float> water_by_row(const Level& level) {
    std::vector<Vec2> sums(level.layout.size.y);
    for (const Span& span : level.layout.spans) {
        if (!level.tile_of(span).liquid.empty()) {
            sums[span.cell.y] += Vec2{level.layout.middle(span).y, 1};
        }
    }
    std::vector<float> heights;
    for (const Vec2 sum : sums) {
        heights.push_back(sum.x / sum.y);
    }
    return heights;
}

TEST(Land, ARiverRunsDownhillThroughRidgesCliffsAndLakes) {
    const Level level =
        made(meadow(RIDGE + R"("rivers": [{"path": [[40, -9], [45, 70], [40, 159]], "width": 6, )" +
                    WATER + R"(}], "lakes": [{"area": [[42, 120]], "radius": 12, )" + WATER + R"(}],
        "cliffs": [{"area": [[40, 0]], "radius": 20, "height": 5},
                   {"area": [[45, 50]], "radius": 15, "height": 8}])"))
            .level;
    const std::vector<float> heights = water_by_row(level);
    for (std::size_t row = 1; row < heights.size(); ++row) {
        EXPECT_LE(heights[row], heights[row - 1] + 0.02F) << "row " << row;
    }
    EXPECT_LT(heights.back(), heights.front() - 4);
}

TEST(Land, ALakeIsLevel) {
    const Level level =
        made(meadow(RIDGE + R"("lakes": [{"area": [[60, 85]], "radius": 15, )" + WATER + "}]"))
            .level;
    const float height = lowest_at(level, {60, 85}).floor[0];
    for (const Span& span : level.layout.spans) {
        if (!level.tile_of(span).liquid.empty()) {
            EXPECT_THAT(span.floor, testing::Each(testing::FloatNear(height, 0.05F)));
        }
    }
}

TEST(Land, ARoadOverARidgeIsGraded) {
    const Level level = made(meadow(RIDGE + road_north())).level;
    EXPECT_TRUE(road_leads_north(level));
    for (const Span& span : level.layout.spans) {
        if (level.tile_of(span).floor_material.text == "earth") {
            EXPECT_LT(std::abs(span.floor[0] - span.floor[2]) / level.cell_size, 0.25F);
        }
    }
}

TEST(Land, ARoadWithNoBridgeFords) {
    const Level level = made(meadow(CROSS_RIVER + road_north())).level;
    EXPECT_TRUE(road_leads_north(level));
    EXPECT_EQ(level.layers.size(), 1);
}

TEST(Land, ABridgeCarriesTheRoadDryOverWaterThatCanBeWaded) {
    const Level level = made(meadow(CROSS_RIVER + road_north(R"("bridge": "planks")"))).level;
    EXPECT_TRUE(road_leads_north(level));
    int arches = 0;
    for (const Span& span : level.layout.spans) {
        if (const Tile& tile = level.tile_of(span); !tile.liquid.empty()) {
            EXPECT_EQ(tile.floor_material.text, "rock");
            EXPECT_GT(span.ceiling - level.layout.middle(span).y, 2.0F);
            arches += tile.ceiling ? 1 : 0;
        }
    }
    EXPECT_GT(arches, 0);
}

TEST(Land, OnlyARoadClimbsACliff) {
    EXPECT_FALSE(can_reach(made(meadow(RIDGE + PLATEAU)).level, {70, 16}));
    EXPECT_TRUE(road_leads_north(made(meadow(RIDGE + PLATEAU + road_north())).level));
}

TEST(Land, ARoadClimbsOneCliffAfterAnother) {
    const std::string cliffs = R"("cliffs": [
        {"area": [[-9, -9], [159, -9], [159, 85], [-9, 85]], "height": 2.6},
        {"area": [[-9, -9], [159, -9], [159, 42], [-9, 42]], "height": 2.7}],)";
    EXPECT_TRUE(road_leads_north(made(meadow(cliffs + road_north())).level));
}

TEST(Land, NoRoadRiverOrCliffLeadsOntoTheRim) {
    const Level level = made(meadow(PLATEAU + R"("rim": {"width": 20, "height": 15},
        "roads": [{"path": [[75, 159], [75, 110], [75, -9]], "material": "earth"}],
        "rivers": [{"path": [[110, -9], [110, 159]], "width": 6, )" +
                                    WATER + "}]"))
                            .level;
    const std::vector<bool> seen = reached(level);
    EXPECT_TRUE(seen[level.layout.index_of(lowest_at(level, {75, 1}))]);
    for (const Span& span : level.layout.spans) {
        const Vec2 out = glm::abs(level.layout.middle(span.cell) - 75.0F);
        const Tile& tile = level.tile_of(span);
        if (std::max(out.x, out.y) > 63 && tile.liquid.empty() &&
            tile.floor_material.text != "earth") {
            ASSERT_FALSE(seen[level.layout.index_of(span)]) << span.cell.x << ", " << span.cell.y;
        }
    }
}

TEST(Land, AFlatLiesAtItsFloor) {
    const Level level =
        made(meadow(RIDGE + R"("flats": [{"area": [[75, 80]], "radius": 9, "floor": 4}])")).level;
    EXPECT_THAT(lowest_at(level, {80, 75}).floor, testing::Each(4));
}

TEST(Land, AWoodIsSpacedAndKeepsOffRoadsWaterFlatsAndTheStart) {
    const Level level = made(meadow(CROSS_RIVER + road_north() + R"(
        "flats": [{"area": [[30, 120]], "radius": 12}],
        "scatters": [{"spacing": 7, "props": {"tree": 3, "pine": 1}}])"))
                            .level;
    EXPECT_GT(level.props.size(), 100);
    for (const Prop& prop : level.props) {
        const Span& span = lowest_at(level, flat(prop.at));
        EXPECT_EQ(level.tile_of(span).floor_material.text, "grass");
        EXPECT_NEAR(prop.at.y, level.layout.floor_at(span, flat(prop.at)), 0.4F);
        EXPECT_GT(glm::distance(flat(prop.at), Vec2{30, 120}), 12);
        EXPECT_GT(glm::distance(prop.at, level.start.at), 1.5F);
        EXPECT_EQ(std::ranges::count_if(
                      level.props,
                      [&](const Prop& other) { return glm::distance(prop.at, other.at) < 6.99F; }),
                  1);
    }
}

} // namespace
} // namespace blobber::generate
