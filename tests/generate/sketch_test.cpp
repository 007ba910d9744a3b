// The sketch as a file: what comes of a good one, and what is said of a bad one.
#include "base/field_writer.h"
#include "base/files.h"
#include "base/json.h"
#include "generate/sketching.h"

#include <fmt/core.h>

namespace blobber::generate {
namespace {

using testing::HasSubstr;

constexpr std::string_view HOMESTEAD = R"("scatters": [{"spacing": 9, "props": {"tree": 1}}],
    "stamps": {"inn": {"template": "house", "at": [60, 60]}})";

TEST(Sketch, TheSameSketchGivesTheSameBytesAndAnotherSeedOthers) {
    std::string fields = meadow(HOMESTEAD);
    const std::string text = made(fields).text;
    EXPECT_TRUE(text == made(fields).text);
    fields.insert(fields.find("\"seed\": ") + 8, "1");
    EXPECT_FALSE(text == made(fields).text);
}

TEST(Sketch, TheOutputLoadsAsAMod) {
    const Generated generated = made(meadow(HOMESTEAD));
    const Content content = test::content_with("levels/made.json", generated.text);
    EXPECT_TRUE(to_json(write_fields(content.levels.at({"made"}))) ==
                to_json(write_fields(generated.level)));
}

TEST(Sketch, PlacesOfTwoNumbersStandOnTheGroundAndOtherFieldsPassThrough) {
    const Level level = made(meadow("", R"("offer": "A walk", "cell_size": 2,
        "props": [{"type": "bell", "at": [9, 30, 9]}],
        "monsters": {"wolf": {"type": "wolf", "at": [30, 40], "patrol": [[90, 20]]}},
        "triggers": {"here": {"zone": {"from": [0, 0], "to": [40, 50]}, "effects": []}})"))
                            .level;
    const PlacedMonster& wolf = level.monsters.at("wolf");
    for (const Vec3 place : {level.start.at, wolf.at, wolf.patrol.at(0)}) {
        EXPECT_NEAR(place.y, level.layout.floor_at(lowest_at(level, flat(place)), flat(place)),
                    0.01);
    }
    EXPECT_TRUE(level.triggers.at("here").zone->contains(wolf.at));
    EXPECT_EQ(level.props.at(0).at.y, 30);
    EXPECT_EQ(level.offer, "A walk");
    EXPECT_EQ(level.layout.size, Cell{75});
}

TEST(Sketch, EachMistakeIsNamed) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {meadow(R"("hils": [])"), R"(sketch.json:4:66: unknown key "hils"; did you mean "hills"?)"},
        {meadow(R"("roads": [{"path": [[1, 1]], "material": "earth"}])"), "two points or more"},
        {meadow(R"("cliffs": [{"area": [[1, 1]], "height": 5}])"), R"(fewer with a "radius")"},
        {meadow(R"("cliffs": [{"area": [[1, 1]], "radius": 9, "height": 1}])"), "1 is outside 2.5"},
        {meadow(R"("scatters": [{"spacing": 5, "props": {"tre": 1}}])"), R"(mean "tree"?)"},
        {meadow(R"("stamps": {"a": {"template": "hose", "at": [9, 9]}})"), R"(mean "house"?)"},
        {meadow(R"("stamps": {"a": {"template": "house", "at": [145, 9]}})"), "leaves the level"},
        {meadow(R"("stamps": {"a": {"template": "house", "at": [9, 9], "yaw": 45}})"), "of 90"},
        {meadow(R"("stamps": {"a": {"template": "house", "at": [9, 9]},
                              "b": {"template": "house", "at": [12, 9]}})"),
         R"(stamps/b: it overlaps "a")"},
        {meadow(HOMESTEAD, R"("cell_size": 2)"), R"(the cells of "house" are 1.5 m)"},
        {meadow(HOMESTEAD, R"("fixtures": {"inn-door": {"type": "door", "at": [9, 9]}})"),
         R"(already a "inn-door" among the fixtures)"},
        {meadow("", R"("layers": [])"), R"("layers" cannot be given here)"},
        {meadow("", R"("monsters": {"lost": {"type": "wolf", "at": [500, 9]}})"),
         "monsters/lost/at: this place is inside rock or outside the level"},
        {meadow(R"("roads": [{"path": [[20, 20], [20, 90]], "material": "earth"}])",
                R"("props": [{"type": "cottage", "at": [20, 60]}])"),
         "roads/0: it cannot be walked beyond 20, 5"},
        {R"("size": [2048, 2048], "ground": {"material": "earth", "rock": "rock"}, "level": {
            "name": "Vast", "start": {"at": [9, 9]}})",
         "size: this land has 1865956 cells, and the limit is 1000000"},
        {R"("size": [9, 9], "rim": {"width": 9, "height": 9}, "level": {})", R"(a "ground")"},
    };
    for (const auto& [fields, message] : cases) {
        EXPECT_THAT(faults_of(fields), HasSubstr(message));
    }
}

TEST(Sketch, AFaultInATemplateIsToldOfItsOwnFile) {
    EXPECT_THAT(faults_of(meadow(""), R"({"hut": {"legend": {}, "layers": [["x"]]}})"),
                HasSubstr(R"(own.json:1:36: layers/0/0: column 0: "x" is not in the legend)"));
}

TEST(Sketch, ALegendThatOverflowsIsRefused) {
    std::string stamps;
    for (int index = 0; index < 25; ++index) {
        stamps += fmt::format(R"("h{0}": {{"template": "house", "at": [{1}, {2}], "floor": {0}}},)",
                              index, index % 5 * 20, index / 5 * 20);
    }
    EXPECT_THAT(faults_of(meadow("\"stamps\": {" + stamps + "}")), HasSubstr("has room for 91"));
}

TEST(Sketch, TheExampleValleyGeneratesAndItsRuinCanBeReached) {
    const auto file = read_sketch(test::in_source("examples/valley.json"), test::content());
    ASSERT_TRUE(file) << file.error().front().text();
    const auto valley = generate_level(*file, test::content());
    ASSERT_TRUE(valley) << valley.error().front().text();
    EXPECT_TRUE(can_reach(valley->level, flat(valley->level.traps.at("priory-spikes").at)));
}

TEST(Sketch, TheCampaignsValleyIsWhatItsSketchMakes) {
    const auto file = read_sketch(test::in_source("sketches/valley.json"), test::content());
    ASSERT_TRUE(file) << file.error().front().text();
    const auto valley = generate_level(*file, test::content());
    ASSERT_TRUE(valley) << valley.error().front().text();
    EXPECT_TRUE(read_file(test::in_source("content/levels/valley.json")).value_or("") ==
                valley->text)
        << "Run: tools/play generate sketches/valley.json content/levels/valley.json";
}

TEST(Sketch, TheManualListsThePresentFields) {
    EXPECT_EQ(read_file(test::in_source("docs/sketch-fields.md")).value_or(""), sketch_manual())
        << "Run: tools/play dump sketch-fields > docs/sketch-fields.md";
}

} // namespace
} // namespace blobber::generate
