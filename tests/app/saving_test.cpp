// Saving as the player meets it, through the real main loop, and twins that the bot plays.
#include "app/loop.h"
#include "bot/bot.h"
#include "save/catalogue.h"
#include "save/format.h"

#include <fmt/core.h>

#include <set>

namespace blobber {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Saves : public LoopTest {
protected:
    /// The latest first.
    [[nodiscard]] std::vector<std::string> slots() const {
        std::vector<std::string> found;
        std::ranges::transform(list_saves(folder.path()), std::back_inserter(found),
                               &SaveEntry::slot);
        return found;
    }
    std::string on_screen() {
        out.str("");
        run({"ui"});
        return out.str();
    }
};

TEST_F(Saves, OneIsNamedOverwrittenAndDeletedFromTheMenu) {
    run({"new proving-ground", "key tap Escape", "click Save", "key tap Enter"});
    run({"type Жук ../%s", "key tap Enter", "expect /screen == save"});
    EXPECT_THAT(on_screen(), testing::AllOf(HasSubstr("Game saved."), HasSubstr("Жук ../%s")));
    EXPECT_THAT(slots(), ElementsAre("save-1"));

    run({"ticks 60", "click Жук ../%s", "key tap Enter", "expect /screen == save"});
    EXPECT_EQ(list_saves(folder.path()).at(0).header.played.count, 0);
    run({"click Жук ../%s", "click Overwrite"});
    EXPECT_EQ(list_saves(folder.path()).at(0).header.played.count, 60);
    EXPECT_EQ(list_saves(folder.path()).at(0).header.label.name, "Жук ../%s");

    run({"key tap Delete", "expect /screen == confirm", "key tap Enter"});
    EXPECT_THAT(slots(), ElementsAre("save-1"));
    run({"click Delete Жук ../%s", "click Delete"});
    EXPECT_TRUE(fs::is_empty(saves_folder(folder.path())));
    EXPECT_THAT(on_screen(), testing::Not(HasSubstr("Жук")));
    EXPECT_EQ(display, nullptr);
}

TEST_F(Saves, OneIsNamedByPad) {
    run({"new proving-ground", "pad plug", "pad tap Start", "pad tap Down", "pad tap A"});
    run({"pad tap A", "pad tap Up", "pad tap A", "expect /screen == keyboard"});
    run({"pad tap Down", "pad tap A", "pad tap RT", "pad tap Down", "pad tap A"});
    EXPECT_EQ(list_saves(folder.path()).at(0).header.label.name, "q");
}

TEST_F(Saves, QuickLoadTakesTheLatestOfThreeQuicksaves) {
    run({"new proving-ground"});
    for (const char* place : {"place 11 9", "place 12 9", "place 13 9", "place 14 9"}) {
        run({place, "key tap F5"});
    }
    run({"place 50 50", "save other", "key tap F9", "expect /party/position/0 == 14"});
    EXPECT_THAT(slots(), ElementsAre("other", "quick-1", "quick-3", "quick-2"));
}

TEST_F(Saves, ThoseAskedForAtOnceAreWrittenInOrderAndLoadingWaitsForThem) {
    run({"new proving-ground"});
    Saving& saving = loop->host().saving();
    Game game = *loop->host().game();
    for (game.world.now = {1}; game.world.now.count <= 5; game.world.now += ONE_TICK) {
        saving.save(&game, QUICKSAVES);
    }
    EXPECT_EQ(saving.load_quicksave().value().world.now.count, 5);
    EXPECT_THAT(slots(), ElementsAre("quick-2", "quick-1", "quick-3"));
}

TEST_F(Saves, ChangingLevelAutosavesInRotation) {
    run({"new proving-ground"});
    EXPECT_THAT(slots(), IsEmpty());
    for (int trip = 0; trip < 3; ++trip) {
        run({"goto hillside", "goto proving-ground"});
    }
    EXPECT_THAT(slots(), ElementsAre("auto-1", "auto-5", "auto-4", "auto-3", "auto-2"));
    run({"load auto-5", "expect /level == hillside"});
    EXPECT_EQ(slots().front(), "auto-1");
}

TEST_F(Saves, TheTimedAutosaveWaitsUntilItIsSafe) {
    const std::string nearly = fmt::format("ticks {}", Saving::AUTOSAVE_INTERVAL.count - 60);
    run({"new proving-ground", nearly});
    EXPECT_THAT(slots(), IsEmpty());
    run({"ticks 60", nearly});
    EXPECT_THAT(slots(), ElementsAre("auto-1"));
    run({"god on", "spawn crypt-rat 40 38", "ticks 300"});
    EXPECT_THAT(slots(), ElementsAre("auto-1"));
    run({"key down F", "frames 600", "key up F"});
    EXPECT_THAT(slots(), ElementsAre("auto-2", "auto-1"));
}

TEST_F(Saves, LeavingAutosavesWhatWouldBeLostAndContinueResumesIt) {
    run({"new proving-ground", "place 60 60", "key tap Escape", "click Main menu"});
    run({"click Continue", "expect /party/position/0 == 60"});
    run({"key tap Escape", "save kept", "click Main menu", "click Continue"});
    EXPECT_THAT(slots(), ElementsAre("kept", "auto-1"));
    run({"place 70 70", "key tap Escape", "click Quit"});
    EXPECT_TRUE(loop->quitting());
    EXPECT_THAT(slots(), ElementsAre("auto-2", "kept", "auto-1"));
}

TEST_F(Saves, LeavingAfterAWipeOrAfterDeletingTheOnlySaveLosesNothing) {
    run({"new proving-ground", "save only", "key tap Escape", "click Load", "key tap Delete"});
    run({"click Delete", "key tap Escape", "click Main menu"});
    EXPECT_THAT(slots(), ElementsAre("auto-1"));
    run({"click Continue", "hurt 0 999", "hurt 1 999", "hurt 2 999", "hurt 3 999", "frames 100"});
    run({"click Main menu", "click Continue", "frames 100", "expect /screen == defeat"});
    run({"click Wake at the shrine", "expect /outcome == playing"});
}

TEST_F(Saves, AShopClosesWhenThePartyIsCarriedOff) {
    run({"new undercroft", "place 43.5 64", "place 41 66 -90 -3", "key tap E"});
    run({"expect /screen == shop", "goto hillside", "frames 1", "expect /screen == world"});
}

TEST_F(Saves, WhenNothingCanBeWrittenEachFailureIsToldAndQuittingStopsOnce) {
    folder.write("saves", "a file in the way");
    run({"new proving-ground", "ticks 5"});
    EXPECT_THAT(interpreter.run_line("save slot").error(), HasSubstr("was not saved"));
    run({"expect /screen == world", "key tap F5", "expect /screen == alert", "click Close"});
    run({"key tap Escape", "click Quit"});
    EXPECT_THAT(on_screen(), HasSubstr("Leave again"));
    run({"click Close", "ticks 5", "click Quit"});
    EXPECT_FALSE(loop->quitting()) << "there has been play since the warning";
    run({"click Close", "click Quit"});
    EXPECT_TRUE(loop->quitting());
}

TEST_F(Saves, ADamagedOneGivesTheCauseOffersTheBackupAndLeavesTheGameAlone) {
    run({"new proving-ground", "place 11 9", "save quick-1", "place 12 9", "save quick-1"});
    fs::resize_file(files_of(folder.path(), "quick-1")->save, 3000);
    run({"place 13 9"});
    const Game before = *loop->host().game();
    EXPECT_THAT(interpreter.run_line("load quick-1").error(), HasSubstr("backup is whole"));
    run({"key tap F9"});
    EXPECT_THAT(on_screen(), HasSubstr("JSON"));
    EXPECT_TRUE(*loop->host().game() == before);
    run({"click Load the backup", "expect /screen == world", "expect /party/position/0 == 11"});
    run({"place 14 9", "load quick-1 backup", "expect /party/position/0 == 11"});
}

TEST_F(Saves, ContinueAndQuickLoadOfferTheLatestThatLoads) {
    run({"new proving-ground", "place 10 9", "save old", "place 11 9", "save whole"});
    run({"place 12 9", "save cut", "save quick-1"});
    fs::resize_file(files_of(folder.path(), "cut")->save, 3000);
    fs::resize_file(files_of(folder.path(), "quick-1")->save, 0);
    run({"key tap F9"});
    EXPECT_THAT(on_screen(),
                HasSubstr("whole, " + test::content().levels.at({"proving-ground"}).name));
    run({"click Load the latest", "expect /party/position/0 == 11"});
    // Leaving makes an autosave, which is then the latest.
    run({"key tap Escape", "click Main menu"});
    fs::resize_file(files_of(folder.path(), "auto-1")->save, 3000);
    run({"click Continue", "click Load the latest", "expect /party/position/0 == 11"});
}

TEST_F(Saves, OneThatNeedsAModSaysFirstWhichToSwitchOn) {
    Content modded = test::content();
    modded.mods.push_back({"orbs"});
    modded.items[{"orb"}] = modded.items.at({"dirk"});
    Game game = new_game(modded, {"proving-ground"}, 1);
    game.world.party.pack.front().type = {"orb"};
    ASSERT_TRUE(save_game(game, modded, folder.path(), "quick-1"));
    run({"new proving-ground", "key tap F9"});
    EXPECT_THAT(on_screen(),
                testing::ContainsRegex("made with the mod .*orbs.*Switch it on.*quick-1.json"));
}

TEST_F(Saves, AModThatIsNoLongerInUseIsNamedInTheListAndAfterLoading) {
    Content modded = test::content();
    modded.mods.push_back({"longer-nights"});
    ASSERT_TRUE(save_game(new_game(modded, {"proving-ground"}, 1), modded, folder.path(), "dusk"));
    run({"click Credits", "key tap Escape", "new proving-ground", "key tap Escape", "click Load"});
    EXPECT_THAT(on_screen(), HasSubstr("longer-nights"));
    run({"load dusk", "frames 20"});
    EXPECT_THAT(on_screen(), HasSubstr("longer-nights"));
}

TEST(Twins, OneLoadedAtEveryStepOfTheBotsFightsEqualsOneThatNeverIs) {
    const Content& content = test::content();
    std::set<std::string> seen;
    for (const bool turn_based : {false, true}) {
        Playthrough steady{content, new_game(content, {"proving-ground"}, test::seed())};
        for (const char* type : {"ghoul", "cultist", "bone-archer", "crypt-rat"}) {
            ASSERT_FALSE(steady.execute_now(command::Spawn{{type}, {40, 28}}));
        }
        if (turn_based) {
            steady.press(Press::ToggleTurns);
        }
        Game travelling = steady.game();
        Bot bot;
        Bot twins_bot;
        for (int step = 0; step < 1500 && !steady.world().here().monsters.empty(); ++step) {
            const Value saved = parse_json(to_json(to_save(travelling, content)), "save").value();
            Playthrough twin{content, from_save(saved, "save", content).value()};
            bot.think(steady);
            twins_bot.think(twin);
            for (Playthrough* playthrough : {&steady, &twin}) {
                if (step % 150 == 0) {
                    playthrough->press(step % 300 == 0 ? Press::Everybody : Press::Jump);
                }
                playthrough->step();
            }
            travelling = twin.game();
            ASSERT_TRUE(travelling == steady.game()) << "at step " << step;
            const LevelState& here = travelling.world.here();
            seen.insert(here.shots.empty() ? "" : "shot");
            seen.insert(here.corpses.empty() ? "" : "death");
            seen.insert(travelling.world.party.body.grounded ? "" : "jump");
            seen.insert(travelling.choices.everybody.empty() ? "" : "everybody");
            for (const Monster& monster : here.monsters) {
                seen.insert(monster.wind_up ? "wind-up" : "");
            }
        }
    }
    EXPECT_THAT(seen, testing::IsSupersetOf({"shot", "death", "jump", "everybody", "wind-up"}));
}

TEST(Twins, OneLoadedByAFreshProcessEqualsOneThatNeverIs) {
    const test::Folder user;
    const std::string onward = "key down F\nuntil tick 700\n";
    play("new proving-ground\nspawn cultist 40 28\nspawn bone-archer 44 28\nspawn ghoul 40 34\n"
         "key tap Enter\nkey down F\nuntil tick 90\nkey up F\nkey tap G\nkey tap Space\nsave "
         "middle\n" +
             onward + "save steady\n",
         {"--user-dir", user.path()});
    user.write("rest.txt", "load middle\n" + onward + "save twin\n");
    const fs::path program = test::in_build("blobber");
    const std::string command = fmt::format("'{0}' script '{1}/rest.txt' --user-dir '{1}'",
                                            program.string(), user.path().string());
    ASSERT_EQ(std::system(command.c_str()), 0);
    const auto game_in = [&](const char* slot) {
        return load_game(test::content(), user.path(), slot).value();
    };
    EXPECT_FALSE(game_in("middle").world.party.body.grounded);
    EXPECT_TRUE(game_in("twin") == game_in("steady"));
}

TEST(Bench, SavingAndLoadingReportTheirTimes) {
    for (const std::string name : {"save", "load"}) {
        const Ran ran = run_program({"bench", name});
        ASSERT_EQ(ran.exit, Exit::Done) << ran.err;
        const Value report = parse_json(ran.out, "report").value();
        EXPECT_EQ(at(report, "name"), name);
        EXPECT_LE(*report.find("median_ms")->as<double>(), *report.find("p95_ms")->as<double>());
    }
}

} // namespace
} // namespace blobber
