// Room templates, stamped on land and into rock.
#include "generate/sketching.h"

#include <fmt/core.h>

namespace blobber::generate {
namespace {

constexpr std::string_view HALL = R"({"hall": {
    "legend": {".": {"ceiling": 3.7, "floor_material": "tiles", "wall_material": "brick"}},
    "layers": [["######", "#....#", "#....#", "######"]],
    "vaults": [{"from": [1, 1], "size": [4, 2], "bay": [2, 1], "spring": 2, "crown": 3.7,
                "trim": "trim"}],
    "monsters": {"guard": {"type": "ghoul", "at": [2.25, 2.25], "patrol": [[6.75, 2.25]],
                           "band": "watch", "on_death": [{"kind": "move", "fixture": "exit"}]}}}})";

std::string dungeon(std::string_view corridors) {
    return fmt::format(R"("size": [45, 45], "corridors": [{}],
        "stamps": {{"top": {{"template": "hall", "at": [3, 3]}},
                   "low": {{"template": "hall", "at": [30, 30], "floor": -3, "yaw": 90}}}},
        "level": {{"name": "Made", "start": {{"at": [6, 5]}},
                  "fixtures": {{"exit": {{"type": "lever", "at": [6, 4.5], "yaw": 180}}}}}})",
                       corridors);
}

std::string corridor(std::string_view path) {
    return fmt::format(R"({{"path": {}, "material": "earth", "wall_material": "rock"}})", path);
}

TEST(Stamp, ATurnedAndMirroredHouseKeepsItsDoorInItsDoorwayAndItsRoofRidged) {
    for (int way = 0; way < 8; ++way) {
        SCOPED_TRACE(way);
        const Level level =
            made(
                meadow(fmt::format(
                    R"("stamps": {{"inn": {{"template": "house", "at": [60, 60], "yaw": {}, "mirror": {}}}}})",
                    way % 4 * 90 - 90, way >= 4)))
                .level;
        const Fixture& door = level.fixtures.at("inn-door");
        const Vec2 front = heading(door.yaw) * level.cell_size;
        const Span& doorway = lowest_at(level, flat(door.at));
        EXPECT_NEAR(doorway.ceiling - door.at.y, 2.6F, 0.001F);
        EXPECT_EQ(lowest_at(level, flat(door.at) + front).ceiling, SKY);
        EXPECT_NEAR(lowest_at(level, flat(door.at) - front).ceiling - door.at.y, 2.9F, 0.001F);
        for (const float side : {-1.0F, 1.0F}) {
            const Vec2 jamb = flat(door.at) + right_of(front) * side;
            EXPECT_EQ(level.layout.span_at(at_height(jamb, door.at.y + 1)), nullptr);
        }
        const Span& roof = level.layout.spans_in(doorway.cell).back();
        EXPECT_NEAR(std::ranges::max(roof.floor) - door.at.y, 6.2F, 0.001F);
        EXPECT_TRUE(can_reach(level, flat(door.at) - front));
    }
}

TEST(Stamp, EachCopysLeverWorksItsOwnGateAndMustersItsOwnWardens) {
    const Level level = made(meadow(R"("stamps": {"a": {"template": "ruin", "at": [20, 20]},
        "b": {"template": "ruin", "at": [90, 40], "yaw": 180}})"))
                            .level;
    for (const std::string name : {"a", "b"}) {
        const Effects& effects = level.fixtures.at(name + "-lever").effects;
        EXPECT_EQ(std::get<effect::Move>(effects.at(0)).fixture.text, name + "-gate");
        EXPECT_EQ(std::get<effect::Muster>(effects.at(1)).group.text, name + "-wardens");
        EXPECT_EQ(level.monsters.at(name + "-warden").group, name + "-wardens");
    }
}

TEST(Stamp, VaultsAndPatrolsTurnWithItAndANameThatItLacksIsTheLevels) {
    const Level level = made(dungeon(""), HALL).level;
    const Vault& vault = level.vaults.front();
    EXPECT_EQ(vault.from, (Cell{21, 21}));
    EXPECT_EQ(vault.size, (Cell{2, 4}));
    EXPECT_EQ(vault.bay, (Cell{1, 2}));
    EXPECT_FLOAT_EQ(vault.crown, 0.7F);
    const PlacedMonster& guard = level.monsters.at("low-guard");
    EXPECT_EQ(guard.at, (Vec3{32.25, -3, 36.75}));
    EXPECT_EQ(guard.patrol.at(0), (Vec3{32.25, -3, 32.25}));
    EXPECT_EQ(guard.yaw, 90);
    EXPECT_EQ(guard.band, "low-watch");
    EXPECT_EQ(std::get<effect::Move>(guard.on_death.at(0)).fixture.text, "exit");
}

TEST(Stamp, CorridorsJoinRoomsBySlantsAndStairs) {
    EXPECT_FALSE(can_reach(made(dungeon(""), HALL).level, {32.25, 32.25}));
    const std::string path = "[[8, 0, 5], [20, 0, 11], [20, -3, 32], [32, -3, 32]]";
    EXPECT_TRUE(can_reach(made(dungeon(corridor(path)), HALL).level, {32.25, 32.25}));
}

TEST(Stamp, ACorridorPiercesAWallUnderAnUpperLayer) {
    const Level level =
        made(R"("size": [30, 12], "stamps": {"a": {"template": "house", "at": [3, 0]}},
        "level": {"name": "Made", "start": {"at": [7, 4]}}, "corridors": [)" +
             corridor("[[7, 0, 5], [25, 0, 5]]") + "]")
            .level;
    EXPECT_TRUE(can_reach(level, {25, 5}));
}

TEST(Stamp, StairsThatWouldSlantAreRefused) {
    EXPECT_THAT(faults_of(dungeon(corridor("[[8, 0, 5], [32, -3, 32]]")), HALL),
                testing::HasSubstr("corridors/0: a leg that changes height must run north"));
}

TEST(Stamp, SlopesOfTwoStampsThatTouchStayTwoSlopes) {
    const Level level = made(meadow(R"("stamps": {
        "a": {"template": "ramp", "at": [60, 60], "floor": 1},
        "b": {"template": "ramp", "at": [63, 60], "floor": 1}})"),
                             R"({"ramp": {"layers": [["rr"]],
        "legend": {"r": {"rise": 1, "toward": "east", "floor_material": "tiles",
                         "wall_material": "brick"}}}})")
                            .level;
    EXPECT_EQ(lowest_at(level, {62, 60}).floor[1], 2);
    EXPECT_EQ(lowest_at(level, {63, 60}).floor[0], 1);
}

TEST(Stamp, ASpaceInItsLowestLayerLeavesTheRiverUnderABridge) {
    const Level level = made(meadow(R"(
        "rivers": [{"path": [[40, 0], [40, 150]], "width": 4, "liquid": "water", "material": "rock"}],
        "stamps": {"over": {"template": "footbridge", "at": [30, 60]}})"))
                            .level;
    int wet = 0;
    const std::vector<bool> seen = reached(level);
    for (int column = 23; column < 31; ++column) {
        const auto spans = level.layout.spans_in({column, 40});
        wet += level.tile_of(spans.front()).liquid.empty() ? 0 : 1;
        EXPECT_TRUE(seen[level.layout.index_of(spans.back())]);
    }
    EXPECT_GT(wet, 1);
}

} // namespace
} // namespace blobber::generate
