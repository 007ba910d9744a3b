// `blobber generate` and `blobber plan`, as a level's maker runs them.
#include "app/program.h"
#include "base/files.h"
#include "render/art/image.h"

namespace blobber {
namespace {

constexpr std::string_view PADDOCK_SKETCH = R"({"id": "paddock", "size": [30, 30],
    "ground": {"material": "grass", "rock": "rock", "roughness": 0},
    "level": {"name": "The Paddock", "start": {"at": [5, 25]},
              "monsters": {"wolf": {"type": "wolf", "at": [15, 15]}}}})";

TEST(LevelCommands, AGeneratedModIsDrawnWithItsMonsterAndNoDisplay) {
    const Environment display{"DISPLAY", nullptr};
    const test::Folder folder;
    folder.write("sketch.json", PADDOCK_SKETCH);
    const std::filesystem::path mod = folder.path() / "mod";
    const std::filesystem::path picture = folder.path() / "plan.png";
    ASSERT_EQ(run_program({"generate", folder.path() / "sketch.json", mod / "levels.json"}).err,
              "");
    const auto red_pixels = [&](const std::string& area) {
        EXPECT_EQ(run_program({"plan", "paddock", picture, "--mod", mod, "--area", area}).err, "");
        return std::ranges::count_if(render::read_png(picture).value().pixels, [](auto pixel) {
            return pixel.r > 200 && pixel.g < 50 && pixel.b < 50;
        });
    };
    EXPECT_GT(red_pixels("10,10,20,20"), red_pixels("0,0,10,10"));
}

TEST(LevelCommands, GenerateNeverWritesOverItsSketchNorAnythingForABadOne) {
    const test::Folder folder;
    folder.write("good.json", PADDOCK_SKETCH);
    folder.write("bad.json", "{}");
    const std::filesystem::path good = folder.path() / "good.json";
    EXPECT_EQ(run_program({"generate", good, good}).exit, Exit::Failed);
    EXPECT_THAT(run_program({"generate", folder.path() / "bad.json", good}).err,
                testing::HasSubstr(R"(bad.json:1:1: the key "size" is missing)"));
    EXPECT_EQ(read_file(good).value(), PADDOCK_SKETCH);
}

TEST(LevelCommands, ADungeonFromASeedIsAModThatChecksCleanAndIsTheSameEachTime) {
    const test::Folder folder;
    const std::filesystem::path file = folder.path() / "levels" / "pit.json";
    const auto written = [&](const std::string& seed) {
        EXPECT_EQ(run_program({"generate", "--dungeon", file, "--seed", seed, "--theme", "mine",
                               "--rooms", "5", "--force", "--name", "The \"Pit\" {0}"})
                      .err,
                  "");
        return read_file(file).value();
    };
    const std::string first = written("7");
    EXPECT_NE(written("8"), first);
    EXPECT_EQ(written("7"), first);
    EXPECT_THAT(run_program({"generate", "--dungeon", file}).err, testing::HasSubstr("--force"));
    EXPECT_EQ(read_file(file).value(), first);
    const std::vector<Value> lines = play("new pit\nstate\n", {"--mod", folder.path()});
    EXPECT_EQ(at(lines.at(0), "level"), "pit");
}

TEST(LevelCommands, LandFromASeedIsTheLevelOfItsOwnSketch) {
    const test::Folder folder;
    const std::filesystem::path sketch = folder.path() / "dale.json";
    const std::filesystem::path level = folder.path() / "level.json";
    ASSERT_EQ(run_program({"generate", "--land", sketch, "--metres", "150", "--as-sketch"}).err,
              "");
    ASSERT_EQ(run_program({"generate", sketch, level}).err, "");
    const Value by_sketch = read_json(level).value();
    ASSERT_EQ(
        run_program({"generate", "--land", level, "--metres", "150", "--id", "dale", "--force"})
            .err,
        "");
    const Value direct = read_json(level).value();
    for (const std::string_view path : {"dale/layers", "dale/terrain", "dale/start"}) {
        EXPECT_TRUE(at(direct, path) == at(by_sketch, path) && at(direct, path) != "nothing")
            << path;
    }
}

TEST(LevelCommands, GenerateSaysWhatIsWrongWithItsOptionsAndWritesNothing) {
    const test::Folder folder;
    const std::string out = folder.path() / "out.json";
    EXPECT_THAT(run_program({"generate", "--dungeon", out, "--theme", "cript"}).err,
                testing::HasSubstr(R"(did you mean "crypt"?)"));
    for (const std::vector<std::string>& wrong : std::vector<std::vector<std::string>>{
             {"generate"},
             {"generate", "sketch.json"},
             {"generate", "--dungeon", out, "--land", out},
             {"generate", "--land", out, "--rooms", "5"},
             {"generate", "--dungeon", out, "--rooms", "99"},
             {"generate", "--dungeon", out, "--seed", "99999999999"}}) {
        EXPECT_EQ(run_program(wrong).exit, Exit::WrongUsage) << wrong.back();
    }
    EXPECT_FALSE(std::filesystem::exists(out));
}

TEST(LevelCommands, ProveFailsAndSaysHowToMakeTheDungeonThatFailed) {
    EXPECT_THAT(run_program({"prove", "--levels", "2", "--plays", "0"}).out,
                testing::HasSubstr(R"("passed": 2)"));
    const test::Folder mod;
    mod.write("props.json", R"({"chest": {"name": "chest that fills a room", "model": "chest",
                                          "size": [19, 2, 19], "blocks": "always"}})");
    const Ran ran = run_program({"prove", "--levels", "1", "--plays", "0", "--mod", mod.path()});
    EXPECT_EQ(ran.exit, Exit::Failed);
    EXPECT_THAT(ran.err, testing::HasSubstr("--theme crypt --rooms 4"));
}

TEST(LevelCommands, TheBotGoesDownAFloorOfTheDepthsAndItsReplayMakesTheSameFloors) {
    const test::Folder folder;
    const std::string replay = folder.path() / "down.replay";
    const Ran ran = run_program({"bot", "--goal", "depths", "--floors", "1", "--record", replay});
    EXPECT_EQ(ran.exit, Exit::Done) << ran.err;
    EXPECT_THAT(ran.out, testing::ContainsRegex("depths:[-a-z0-9]+:2"));
    EXPECT_EQ(run_program({"replay", replay, "--verify"}).exit, Exit::Done);
}

TEST(LevelCommands, PlanNamesALevelThatIsNotThere) {
    const Ran ran = run_program({"plan", "hamlit", "unwritten.png"});
    EXPECT_EQ(ran.exit, Exit::Failed);
    EXPECT_THAT(ran.err, testing::HasSubstr(R"(did you mean "hamlet"?)"));
}

} // namespace
} // namespace blobber
