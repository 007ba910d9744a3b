// A mod's models, as they are checked and loaded.
#include "content/loading.h"
#include "render/glb.h"
#include "render/samples.h"
#include "support/fixtures.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace blobber::render {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::IsEmpty;

/// A mod with a monster "imp" that borrows a portrait. Its model "imp" has one clip, "Hop".
struct ModdedModels : testing::Test {
    test::Folder mod;

    ModdedModels() {
        test::Glb glb;
        glb.keys["animations"] = R"([{"name": "Hop", "samplers": [], "channels": []}])";
        mod.write("assets/models/imp.glb", glb.file());
    }
    [[nodiscard]] Content load(std::string_view model, std::string_view clips) const {
        mod.write("monsters.json",
                  fmt::format(R"({{"imp": {{"name": "Imp", "model": "{}", "portrait": "ghoul",
                      "health": 5, "height": [1, 1], "figure": {{"clips": {{{}}}}}}}}})",
                              model, clips));
        return load_content({{test::content_folder(), mod.path()}, test::assets_folder()}).value();
    }
    [[nodiscard]] std::vector<std::string> faults(std::string_view model,
                                                  std::string_view clips) const {
        std::vector<std::string> lines;
        std::ranges::transform(model_faults(load(model, clips), test::assets_folder()),
                               std::back_inserter(lines), &Fault::text);
        return lines;
    }
};

TEST_F(ModdedModels, AModelMayLackEveryClipThatItsMonsterDoesNotName) {
    EXPECT_THAT(faults("imp", R"("walk": "Hop")"), IsEmpty());
    const Art art = load_art(load("imp", ""), test::assets_folder()).value();
    const float layer = art.model({"imp"}).mesh.vertices.front().layer;
    EXPECT_EQ(art.texture(static_cast<std::size_t>(layer)).value().size, glm::ivec2{TEXTURE_SIZE});
}

TEST_F(ModdedModels, AClipThatIsNotThereIsNamedWithThoseThatAre) {
    EXPECT_THAT(faults("imp", R"("walk": "Trot")"),
                ElementsAre(EndsWith(R"(imp.glb: has no clip "Trot", which the monster "imp" )"
                                     R"(names as its "walk"; it has "Hop")")));
    EXPECT_THAT(faults("ghoul", R"("walk": "Trot")"), ElementsAre(testing::HasSubstr("ghoul.glb")));
}

TEST_F(ModdedModels, EveryBrokenModelIsNamedWithItsCause) {
    mod.write("assets/models/imp.glb", "words");
    mod.write("assets/models/wolf.glb", "glTF");
    EXPECT_THAT(faults("imp", ""),
                ElementsAre(EndsWith("imp.glb: cannot be used: it is not binary glTF"),
                            EndsWith("wolf.glb: cannot be used: it is cut short, after 4 bytes")));
}

} // namespace
} // namespace blobber::render
