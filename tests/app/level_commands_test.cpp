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

TEST(LevelCommands, PlanNamesALevelThatIsNotThere) {
    const Ran ran = run_program({"plan", "hamlit", "unwritten.png"});
    EXPECT_EQ(ran.exit, Exit::Failed);
    EXPECT_THAT(ran.err, testing::HasSubstr(R"(did you mean "hamlet"?)"));
}

} // namespace
} // namespace blobber
