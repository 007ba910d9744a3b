// Content loads whole, or says where it is wrong.
#include "base/files.h"
#include "base/json.h"
#include "content/loading.h"
#include "content/manual.h"
#include "support/fixtures.h"

#include <gmock/gmock.h>

namespace blobber {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

const std::filesystem::path ROOT = BLOBBER_DATA_DIR;

std::vector<std::string> faults_with(const std::string& name, std::string_view json) {
    const test::Folder mod;
    mod.write(name, json);
    const auto loaded = load_content({{test::content_folder(), mod.path()}, ROOT / "assets"});
    std::vector<std::string> lines;
    for (const Fault& fault : loaded ? Faults{} : loaded.error()) {
        lines.push_back(fault.text());
    }
    return lines;
}

std::string level_with(std::string_view rows, std::string_view more = "") {
    return R"({"pit": {"name": "Pit", "start": {"at": [0.7, 0, 0.7]},
"legend": {".": {"ceiling": 3, "floor_material": "rock", "wall_material": "rock"}},
"layers": [[)" +
           std::string{rows} + "]]" + std::string{more} + "}}";
}

TEST(Content, TheShippedContentAndItsAssetsAreWhole) {
    EXPECT_THAT(faults_with("items/none.json", "{}"), ElementsAre());
}

TEST(Content, ADanglingIdGivesFileLineAndASuggestion) {
    EXPECT_THAT(faults_with("shots.json", "{\"x\": {\"speed\": 5,\n\"model\": \"arow\"}}"),
                ElementsAre(AllOf(HasSubstr("shots.json:2:10"), HasSubstr("arow.glb is missing"))));
    EXPECT_THAT(
        faults_with("materials.json", "{\"x\": {\"texture\": \"rock\",\n\"trim\": \"trin\"}}"),
        ElementsAre(HasSubstr(
            R"(materials.json:2:9: there is no "trin" among the materials; did you mean "trim"?)")));
}

TEST(Content, ALevelsFaultsNameTheirLines) {
    EXPECT_THAT(faults_with("levels/pit.json", level_with(R"("..", "..")")), ElementsAre());
    EXPECT_THAT(faults_with("levels/pit.json", level_with("\"..\",\n\".?\"")),
                ElementsAre(HasSubstr("pit.json:4:1: column 1: \"?\" is not in the legend")));
    EXPECT_THAT(faults_with("levels/pit.json", level_with(R"("#.")")),
                ElementsAre(AllOf(HasSubstr("pit.json:1:"), HasSubstr("inside rock"))));
    EXPECT_THAT(faults_with("levels/pit.json", level_with(R"(".."], ["..")")),
                testing::Each(HasSubstr("not above the ceiling of the layer below")));
    EXPECT_THAT(
        faults_with("levels/pit.json", level_with(R"("..")", R"(, "triggers": {"t": {"effects":
                                             [{"kind": "move", "fixture": "gate"}]}})")),
        ElementsAre(HasSubstr("there is no \"gate\" among the fixtures")));
}

TEST(Content, AnUnknownEffectOrFileIsOneFault) {
    EXPECT_THAT(
        faults_with("afflictions.json",
                    R"({"x": {"name": "x", "effects": [{"kind": "hurt", "amount": "1"}]}})"),
        ElementsAre(HasSubstr("\"hurt\" is not one of damage, heal")));
    EXPECT_THAT(faults_with("monster.json", "{}"), ElementsAre(HasSubstr("mean \"monsters\"")));
    EXPECT_THAT(faults_with("monsters.json", "[]"), ElementsAre(HasSubstr("keyed by id")));
}

TEST(Content, AModAddsEntriesAndReplacesThoseOfTheSameId) {
    const Content modded =
        test::content_with("Shots.JSON", R"({"arrow": {"speed": 3}, "pebble": {"speed": 4}})");
    EXPECT_EQ(modded.shots.at({"arrow"}).speed, 3);
    EXPECT_EQ(modded.shots.size(), test::content().shots.size() + 1);
}

TEST(Content, EveryDumpLoadsBackTheSame) {
    for (const std::string_view kind : content_kinds()) {
        const std::string dump = to_json(*dump_content(test::content(), kind));
        const Content back = test::content_with(std::string{kind} + ".json", dump);
        EXPECT_TRUE(to_json(*dump_content(back, kind)) == dump) << kind;
    }
}

TEST(Content, TheManualIsWhatTheLoaderDescribes) {
    EXPECT_TRUE(read_file(ROOT / "docs/content-fields.md").value_or("") == content_manual())
        << "rewrite it: tools/play dump fields > docs/content-fields.md";
}

} // namespace
} // namespace blobber
