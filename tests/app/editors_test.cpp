// The editors through their real widgets, `blobber format`, and a mod as an adventure.
#include "app/loop.h"
#include "base/files.h"
#include "base/system/child_process.h"
#include "editor/editor.h"

#include <SDL_events.h>
#include <fmt/core.h>

#include <random>

namespace blobber {
namespace {

class Editors : public LoopTest {
protected:
    Editors() { run({"edit", "click Save"}); }

    void drag(Cell from, Cell to) {
        run({fmt::format("point cell {} {}", from.x, from.y), "mouse down 1",
             fmt::format("point cell {} {}", to.x, to.y), "mouse up 1"});
    }
    void expect_in_level(std::string_view path, std::string_view value) {
        run({fmt::format("expect /editor/mod/levels/my-adventure/{} == \"{}\"", path, value)});
    }
    [[nodiscard]] std::optional<ui::Widget> widget(std::string_view key) {
        loop->lay_out();
        for (const ui::Widget& each : loop->widgets()) {
            if (each.id == key || each.label == key) {
                return each;
            }
        }
        return std::nullopt;
    }
    [[nodiscard]] std::map<std::string, std::string> files() const {
        std::map<std::string, std::string> all;
        for (const auto& entry : std::filesystem::recursive_directory_iterator{mod}) {
            if (entry.is_regular_file()) {
                all[entry.path()] = read_file(entry.path()).value();
            }
        }
        return all;
    }
    static void close_the_window() {
        SDL_Event quit{.type = SDL_QUIT};
        SDL_PushEvent(&quit);
    }

    std::filesystem::path mod = folder.path() / "mods" / "my-adventure";
};

TEST_F(Editors, RandomUseOfTheWidgetsAndAsManyUndosRestoreTheFiles) {
    constexpr int DEEDS = 300;
    const auto before = files();
    const std::set<std::string> spared{"Play", "Leave", "Play from this stage", "Generate",
                                       "Level"};
    const std::vector<std::string> keys{"Enter",  "Escape", "Delete", "R",
                                        "Ctrl+C", "Ctrl+V", "Ctrl+Z"};
    std::mt19937_64 dice{test::seed()};
    const auto cell = [&] { return Cell{6 + dice() % 9, 14 + dice() % 9}; };
    for (int deed = 0; deed < DEEDS && !HasFatalFailure(); ++deed) {
        std::vector<ui::Widget> offered;
        std::ranges::copy_if(
            loop->widgets(), std::back_inserter(offered),
            [&](const ui::Widget& each) { // The game's own levels are only slower to draw.
                const bool leads_off =
                    each.id.starts_with("levels/") || each.id.starts_with("cause ");
                return each.pressable && !spared.contains(each.label) && !leads_off;
            });
        if (const auto roll = dice() % 10; roll < 2 && widget("Plan")) {
            const Cell from = cell();
            drag(from, roll == 0 ? from : cell());
        } else if (roll < 4 || offered.empty()) {
            run({roll == 3 ? "type 7 %s##é" : "key tap " + keys[dice() % keys.size()]});
        } else {
            const Vec2 at = offered[dice() % offered.size()].rect.centre();
            run({fmt::format("mouse to {:.0f} {:.0f}", at.x, at.y), "mouse down 1", "mouse up 1"});
        }
        // The founding of the mod can be undone too, and the next change would take its place.
        if (const auto redo = widget("Redo"); redo && redo->enabled && !widget("Undo")->enabled) {
            run({"click Redo"});
        }
    }
    run({"key tap Escape", "key tap Escape", "click Save"});
    EXPECT_NE(files(), before);
    while (widget("Undo")->enabled) {
        run({"click Undo"});
    }
    run({"click Redo", "click Save"}); // The first step of all was the founding of the mod.
    EXPECT_EQ(files(), before);
}

TEST_F(Editors, AStrokeOrAWordIsOneStep) {
    run({"click Brush"});
    drag({13, 18}, {18, 20});
    run({"click name", "type Two", "type words", "key tap Enter"});
    expect_in_level("name", "Twowords");
    run({"key tap Ctrl+Z", "expect /editor/unsaved == true", "key tap Ctrl+Z",
         "expect /editor/unsaved == false"});
}

TEST_F(Editors, ATorchWhoseWallIsDugAwayGoesToTheNearestThatStands) {
    const auto expect_torch = [&](int number, std::string_view place, std::string_view yaw) {
        const Value level = *loop->editor().state().follow("mod/levels/my-adventure");
        EXPECT_EQ(at(level, fmt::format("props/{}/at", number)), place);
        EXPECT_EQ(at(level, fmt::format("props/{}/yaw", number)), yaw);
    };
    run({"click Room"});
    drag({7, 16}, {7, 21});
    expect_torch(0, "[10.5, 0, 26.25]", "-90");
    expect_torch(1, "[19.5, 0, 26.25]", "90");
    drag({13, 17}, {17, 17});
    expect_torch(1, "[20.25, 0, 25.5]", "-180");
}

TEST_F(Editors, NewsGoesWhenTheModChangesAgain) {
    const std::string saved = "Saved in " + std::filesystem::canonical(mod).string();
    EXPECT_TRUE(widget(saved));
    run({"click name", "type Changed", "frames 1"});
    EXPECT_FALSE(widget(saved));
}

TEST_F(Editors, TextIsKeptAsTypedHoweverItIsWrapped) {
    const std::string words =
        "100%s of it is ##one long line, which is wider than its field by far.";
    run({"click offer", "type \"" + words + "\"", "key tap Enter", "key tap Enter", "type Naïve."});
    EXPECT_EQ(widget("offer")->value, words + "\n\nNaïve.");
}

TEST_F(Editors, ALeverThatIsWiredToADoorOpensItInATestRun) {
    run({"click Room"});
    drag({10, 12}, {10, 15});
    run({"click Place", "click Doors", "click Door", "click cell 10 15", "click Fixtures",
         "click Lever", "click cell 9 15.6", "click Wire"});
    run({"point cell 9 15.5", "mouse down 1", "point cell 10 15", "mouse up 1", "point cell 9 16.5",
         "key tap F6", "frames 5", "key tap E", "frames 120", "place 15.75 25", "key down W",
         "frames 90", "key up W", "expect /party/position/2 < 21", "try save test", "key tap F6",
         "expect /screen == editor"});
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "saves"));
}

TEST_F(Editors, AWireStartsAnywhereInATriggersZone) {
    run({"click Place", "click Ghoul", "click cell 12 17", "click Marks", "click Trigger"});
    drag({8, 17}, {10, 20});
    run({"click Wire"});
    drag({8, 17}, {12, 17});
    run({"expect /editor/mod/levels/my-adventure/monsters/ghoul/absent == true"});
}

TEST_F(Editors, AProblemIsAClickFromItsPlaceAndStopsATestRun) {
    run({"click Place", "click Ghoul", "click cell 9 17", "click Rock"});
    drag({9, 17}, {9, 17});
    const std::string problem =
        "my-adventure, monsters/ghoul/at: this place is inside rock or outside the level";
    run({"click Select", "key tap Escape", "click Classes", "key tap F6",
         "expect /screen == editor", "expect /editor/problems/0 == \"" + problem + '"',
         "click problem 1", "expect /editor/tool == Levels"});
    EXPECT_TRUE(widget("Monster: ghoul"));
    drag({9, 17}, {11, 17});
    expect_in_level("monsters/ghoul/at/0", "17.25");
    run({"expect /editor/problems == []"});
}

TEST_F(Editors, ADeadEndLeadsToItsStage) {
    run({"click Quests", "click New quest", "click Create", "click stages/0", "click until/add",
         "click Flag", "click until/0/flag", "type never-set", "key tap Enter", "click Begins",
         "click Mod", "expect /editor/problems != []", "click problem 1"});
    EXPECT_TRUE(widget("Stage: stage-1"));
}

TEST_F(Editors, ChangingOneOfTheGamesClassesCopiesItAndMovesItsCurve) {
    run({"click Classes", "click knight", "click skills/axe/cost/first", "type 100",
         "key tap Enter", "click skills/axe/cost/growth", "type 100", "key tap Enter",
         "expect /editor/mod/classes/knight/name == Knight"});
    EXPECT_EQ(widget("Experience")->value, "100 200 400 800 1600");
}

TEST_F(Editors, SomeoneWhoIsPlacedCanBeGivenATalkThatIsHeard) {
    run({"click Place", "click drawer People", "click Hermit", "click cell 10 17",
         "click Write what they say", "click Add a topic", "click Add a reply", "click ask",
         "key tap Ctrl+A", "type And then?", "key tap F6", "frames 5", "key tap E", "frames 30"});
    EXPECT_FALSE(widget("And then?"));
    run({"click What is this place?", "frames 30"});
    EXPECT_TRUE(widget("And then?"));
}

TEST_F(Editors, GeneratingIsOneStepAndGivesASoundLevel) {
    run({"click Generate", "click brief/size", "type 5", "key tap Tab", "click Generate",
         "expect /editor/mod/levels/my-adventure/fixtures/way-on/effects/0/kind == win",
         "expect /editor/problems == []", "click Undo", "expect /editor/unsaved == false"});
}

TEST_F(Editors, ClosingTheWindowAsksAboutUnsavedWorkEvenInATestRun) {
    run({"click name", "type Changed", "key tap F6"});
    close_the_window();
    run({"frames 3", "click Cancel"});
    EXPECT_FALSE(loop->quitting());
    close_the_window();
    run({"frames 3", "click Save"});
    EXPECT_TRUE(loop->quitting());
    EXPECT_THAT(files().at(mod / "levels/my-adventure.json"), testing::HasSubstr("Changed"));
}

TEST(EditorsInTurn, WorkThatWasNotSavedIsRecoveredUnlessItWasDiscarded) {
    const test::Folder user;
    const auto edit = [&](const std::string& lines) {
        play("edit\n" + lines, {"--user-dir", user.path()});
    };
    const std::string expect_name = "expect /editor/mod/levels/my-adventure/name == ";
    edit("click name\ntype Unsaved");
    edit("click Recover\n" + expect_name + "Unsaved\nclick Leave\nclick Discard");
    edit(expect_name + "\"My adventure\"\nclick Save");
    EXPECT_TRUE(std::filesystem::is_empty(user.path() / "editor"));
}

TEST(EditorsAtOnce, EightProcessesOnOneModLoseNothing) {
    constexpr int EDITORS = 8;
    const test::Folder user;
    const auto program = test::in_build("blobber");
    std::vector<std::unique_ptr<ChildProcess>> editors;
    for (int number = 0; number < EDITORS; ++number) {
        const std::string script = fmt::format("script-{}", number);
        user.write(script,
                   fmt::format("edit\nclick Content\nclick New item\ntype Cup {}\n"
                               "click Create\nclick Save\nexpect /editor/unsaved == false\n",
                               number));
        editors.push_back(ChildProcess::start(
                              {program, "script", user.path() / script, "--user-dir", user.path()})
                              .value());
    }
    for (const auto& editor : editors) {
        EXPECT_TRUE(editor->finish());
    }
    const Value items = read_json(user.path() / "mods/my-adventure/items.json").value();
    EXPECT_EQ(std::ssize(*items.as<Value::Object>()), EDITORS);
    EXPECT_TRUE(std::filesystem::is_empty(user.path() / "editor"));
}

TEST_F(Editors, AModWithAStartIsOfferedUnderNewGameToAPad) {
    run({"click Leave", "pad plug", "mouse to 0 0", "frames 2", "pad tap A",
         "expect /screen == new-game", "pad tap Down", "pad tap A", "pad tap A",
         "expect /level == my-adventure", "pad tap Start", "click Main menu", "frames 2",
         "click New game", "click The Stopped Bell", "click Begin", "expect /level == undercroft"});
}

TEST(Format, RewritesWhatItCanAndLeavesWhatItWouldHarm) {
    const test::Folder mod;
    const std::string commented = "{\n// Ours.\n}";
    mod.write("items.json", "\xEF\xBB\xBF{\"cup\":{},}\r\n");
    const Ran checked = run_program({"format", "--check", mod.path()});
    EXPECT_EQ(checked.exit, Exit::Failed);
    EXPECT_THAT(checked.err, testing::HasSubstr("items.json: is not formatted"));

    mod.write("loot.json", commented);
    mod.write("spells.json", "{\"a\" 1}");
    const Ran done = run_program({"format", mod.path()});
    EXPECT_EQ(done.exit, Exit::Failed);
    EXPECT_THAT(done.err, testing::AllOf(testing::HasSubstr("loot.json:2:1: formatting would drop"),
                                         testing::HasSubstr("spells.json:1:")));
    EXPECT_EQ(read_file(mod.path() / "loot.json"), commented);
    EXPECT_EQ(read_file(mod.path() / "items.json"), "{\n  \"cup\": {}\n}\n");
    EXPECT_EQ(run_program({"format", "--check", mod.path() / "items.json"}).exit, Exit::Done);
}

} // namespace
} // namespace blobber
