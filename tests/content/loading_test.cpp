// Content loads whole, or says where it is wrong.
#include "base/files.h"
#include "base/json.h"
#include "content/loading.h"
#include "content/manual.h"
#include "support/fixtures.h"

#include <gmock/gmock.h>

#include <set>

namespace blobber {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

const std::filesystem::path ROOT = test::in_source();

std::vector<std::string> faults_with(const std::map<std::string, std::string>& files) {
    const test::Folder mod;
    for (const auto& [name, json] : files) {
        mod.write(name, json);
    }
    const auto loaded = load_content({{test::content_folder(), mod.path()}, ROOT / "assets"});
    std::vector<std::string> lines;
    for (const Fault& fault : loaded ? Faults{} : loaded.error()) {
        lines.push_back(fault.text());
    }
    return lines;
}

std::vector<std::string> faults_with(const std::string& name, const std::string& json) {
    return faults_with({{name, json}});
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

TEST(Content, EveryFaultOfEveryFileIsToldAtOnceInOrder) {
    const auto said = [](const std::string& place, const std::string& cause) {
        return AllOf(HasSubstr(place + ": "), HasSubstr(cause));
    };
    EXPECT_THAT(
        faults_with({
            {"levels/pit.json",
             level_with(R"("#.")", ",\n\"props\": [{\"type\": \"torche\", \"at\": [2, 0, 1]}]")},
            {"materials.json", "{\"x\": {\"texture\": \"rok\", \"trim\": \"trin\"},\n"
                               "\"y\": {\"texture\": 7, \"texture\": \"rock\"}\n"
                               "\"x\": {\"texture\": \"rock\"}}"},
            {"mod.json", R"({"nmae": "Pit"})"},
            {"shots/a.json", R"({"slow": {"speed": "3"}, "odd": {speed: 1}})"},
            {"shots/b.json", R"({"slow": {"speed": -3}})"},
            {"traps.json.txt", "{}"},
        }),
        ElementsAre(said("pit.json:1:41", "inside rock"), said("pit.json:4:20", "mean \"torch\""),
                    said("materials.json:1:19", "rok.png is missing; did you mean \"rock\""),
                    said("materials.json:1:34", "mean \"trim\""),
                    said("materials.json:2:18", "put it in quotes"),
                    said("materials.json:2:21", "\"texture\" is given twice"),
                    said("materials.json:2:39", "a comma is missing"),
                    said("materials.json:3:1", "\"x\" is given twice"),
                    said("mod.json:1:2", "mean \"name\""),
                    said("a.json:1:20", "leave out the quotes"),
                    said("a.json:1:34", "double quotes"), said("b.json:1:2", "also defined in"),
                    said("b.json:1:20", "-3 is outside"), said("traps.json.txt", "is not read")));
}

TEST(Content, AnIdInAFileThatCannotBeReadIsNotCalledDangling) {
    const std::string user = R"({"a": {"texture": "rock", "trim": "gilt"},
                                 "b": {"texture": "rock", "trim": "tinsel"}})";
    EXPECT_THAT(
        faults_with({{"materials/a.json", user}, {"materials/b.json", R"({? "gilt": {}})"}}),
        ElementsAre(HasSubstr("no \"tinsel\""), HasSubstr("b.json:1:2: not valid JSON")));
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

TEST(Loading, AMisspeltPlaceTopicOrStageIsNamedWithASuggestion) {
    EXPECT_THAT(faults_with("quests.json", R"({"q": {"name": "Q", "ending": "E",
        "begins": [{"kind": "said", "topic": "nobody/nothing"}],
        "stages": [{"id": "one", "text": "T", "where": "undercroft/cell-dor",
                    "until": [{"kind": "stage", "stage": "q/onee"}]}]}})"),
                ElementsAre(HasSubstr(R"(no "nobody/nothing" among the topics)"),
                            HasSubstr(R"(did you mean "undercroft/cell-door")"),
                            HasSubstr(R"(did you mean "q/one")")));
}

TEST(Loading, AModsRulesNeedNoKeyThatCameAfterTheFirstRelease) {
    Value rules = parse_json(read_file(test::content_folder() / "rules.json").value(), {}).value();
    auto& entries = std::get<Value::Object>(rules.data);
    const std::set<std::string> later{"back_speed",      "run_recovery", "monster_scent",
                                      "monster_mending", "chase_speed",  "boss_poise",
                                      "study_recovery",  "kills_to_know"};
    ASSERT_EQ(std::erase_if(entries, [&](const Entry& entry) { return later.contains(entry.key); }),
              later.size());
    EXPECT_EQ(test::content_with("rules.json", to_json(rules)).rules.back_speed,
              test::content().rules.back_speed);
}

} // namespace
} // namespace blobber
