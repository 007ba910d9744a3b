// What the main loop asks of its window and its speakers, and the saves that it makes by itself.
#include "app/loop.h"
#include "save/catalogue.h"

namespace blobber {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Loop : public LoopTest {
protected:
    std::vector<SoundId> cues_of(std::initializer_list<std::string_view> lines) {
        const Tempo before = Tempo::of(*loop->host().game());
        run(lines);
        return cues(before, *loop->host().game(), {});
    }
};

TEST_F(Loop, ClicksLandOnTheirWidgetAtEveryDisplayDensity) {
    for (const int width : {1280, 1600, 2560}) {
        loop->set_viewport({{width, width * 9 / 16}, {1280, 720}});
        run({"new proving-ground", "key tap Escape", "click Resume", "expect /screen == world"});
    }
}

TEST_F(Loop, AScriptsClickUsesTheBindingAndFailsOnADisabledButton) {
    EXPECT_THAT(interpreter.run_line("click Continue").error(), testing::HasSubstr("disabled"));
    run({"bind fullscreen mouse:1"});
    EXPECT_THAT(interpreter.run_line("click Credits").error(), testing::HasSubstr("bound"));
    run({"bind click mouse:2", "click Credits", "expect /screen == credits"});
}

TEST_F(Loop, AnotherPadTakingOverClosesTheWheelWithoutFiring) {
    run({"new proving-ground", "hurt 0 20", "pad plug", "pad down LB", "pad axis RY -1"});
    PretendDevices other;
    ASSERT_TRUE(other.plug());
    loop->take_input();
    ASSERT_TRUE(other.set(Binding::parse("pad:Y")->control, true));
    run({"frames 2", "expect /rate == 1", "expect /party/pack/healing-potion == 2"});
}

TEST_F(Loop, TextAndMenuPressesTakeEffectInTheirOrderWithinAFrame) {
    run({"new proving-ground", "set gameplay/console true", "key tap Backquote"});
    run({"type place 50 69", "frames 1", "key down Backspace", "key up Backspace", "type 1"});
    run({"key tap Enter", "expect /party/position/2 == 61"});
}

TEST_F(Loop, LostFocusShowsASignAndALostPadEndsACapture) {
    run({"new proving-ground", "focus lost", "ui", "focus gained"});
    EXPECT_THAT(out.str(), testing::HasSubstr("Paused"));
    run({"pad plug", "pad tap Start", "click Controls", "pad tap A", "pad tap A"});
    run({"expect /screen == capture", "pad unplug", "expect /screen == binding"});
}

TEST_F(Loop, HelpListsTheCommands) {
    run({"help"});
    EXPECT_THAT(out.str(), testing::HasSubstr("spawn state teach ticks"));
}

TEST_F(Loop, AltEnterFillsTheScreenAndDoesNothingElse) {
    run({"key tap Alt+Enter", "expect /screen == main-menu"});
    EXPECT_TRUE(loop->fullscreen());
    run({"new proving-ground", "key tap Alt+Enter", "expect /mode == real-time"});
    EXPECT_FALSE(loop->fullscreen());
}

TEST_F(Loop, TheWheelFiresEachOfItsActionsAsIfItsKeyWerePressed) {
    run({"new proving-ground", "pad plug"});
    std::vector<Action> fired;
    loop->watch_actions([&](Action action) { fired.push_back(action); });
    for (std::size_t place = 0; place < WHEEL_ACTIONS.size(); ++place) {
        const Vec2 push = heading(-360.0F * static_cast<float>(place) / WHEEL_ACTIONS.size());
        run({"pad down LB", "pad axis RX " + std::to_string(push.x),
             "pad axis RY " + std::to_string(push.y), "pad up LB"});
        EXPECT_THAT(fired, ElementsAre(Action::Wheel, WHEEL_ACTIONS.at(place)));
        run({"pad axis RX 0", "pad axis RY 0", "new proving-ground"});
        fired.clear();
    }
    EXPECT_EQ(list_saves(folder.path()).at(0).slot, "quick-1");
}

TEST_F(Loop, ThePadRumblesAtABlowOnlyWhileItIsInUseAndAllowedTo) {
    run({"new proving-ground", "pad plug"});
    const auto felt = [&] {
        std::ignore = PretendDevices::take_rumble();
        run({"new proving-ground", "spawn ghoul 40 39", "spawn ghoul 41 39", "frames 900"});
        return PretendDevices::take_rumble();
    };
    EXPECT_EQ(felt(), 0.0F);
    run({"pad tap R3"});
    EXPECT_GT(felt(), 0.5F);
    run({"set controls/rumble 0"});
    EXPECT_EQ(felt(), 0.0F);
}

TEST_F(Loop, ABlowShakesTheViewUnlessThatIsSwitchedOff) {
    const auto dip = [&] {
        return loop->host().world().party.eye().y - loop->host().view(1).eye.y;
    };
    run({"new proving-ground", "frames 1", "hurt 0 1", "frames 3"});
    EXPECT_GT(dip(), 0.01F);
    run({"set accessibility/shake false"});
    EXPECT_EQ(dip(), 0.0F);
}

TEST_F(Loop, TheConsoleRunsScriptLinesButNotThoseThatNeedAPretendClock) {
    run({"new proving-ground", "key tap Backquote", "expect /screen == world"});
    run({"set gameplay/console true", "key tap Backquote", "expect /screen == console"});
    run({"type place 50 60", "key tap Enter", "expect /party/position/0 == 50"});
    run({"type hint {jump}", "key tap Enter", "type frames 5", "key tap Enter"});
    EXPECT_EQ(out.str(), "");
    run({"ui", "key tap Backquote", "expect /screen == world"});
    EXPECT_THAT(out.str(), testing::HasSubstr("Space"));
    EXPECT_THAT(out.str(), testing::HasSubstr("only in a script"));
}

TEST_F(Loop, SettingsApplyEvenWhereTheyCannotBeStored) {
    std::filesystem::create_directories(folder.path() / "settings.json/in-the-way");
    run({"key tap Alt+Enter", "expect /screen == alert"});
    EXPECT_TRUE(loop->fullscreen());
}

TEST_F(Loop, ANewGameFromTheMenuIsSavedInItsOwnSlotAndHasAFreshSeed) {
    run({"new"});
    EXPECT_THAT(list_saves(folder.path()), IsEmpty());
    const DiceStreams first = loop->host().world().dice;
    run({"set gameplay/difficulty hard"});
    loop->host().start_adventure(loop->settings());
    loop->host().saving().finish();
    EXPECT_EQ(load_game(test::content(), folder.path(), "start")->world.difficulty,
              Difficulty::Hard);
    EXPECT_NE(loop->host().world().dice, first);
}

TEST_F(Loop, AHeldAttackCarriesOverASaveAndALoadWithoutASecondPress) {
    run({"new proving-ground", "spawn ghoul 40 37", "key down F", "until tick 20", "save fight"});
    run({"until tick 400"});
    const auto unbroken = hash(loop->host().world());
    run({"load fight"});
    EXPECT_THAT(loop->host().game()->choices.presses, IsEmpty());
    run({"until tick 400"});
    EXPECT_EQ(hash(loop->host().world()), unbroken);
}

TEST_F(Loop, AStalledFramePlaysSlowlyAndNeverInAJump) {
    run({"new proving-ground"});
    loop->frame(30 * FixedStep::NANOSECONDS_PER_SECOND);
    EXPECT_EQ(loop->host().world().now.count, FixedStep::MAX_STEPS_A_FRAME);
}

TEST_F(Loop, TheClockSoundsAsItStopsWaitsAndStarts) {
    run({"new proving-ground", "god on", "spawn ghoul 40 20"});
    EXPECT_THAT(cues_of({"key tap Enter"}), ElementsAre(SoundId{"clock-stop"}));
    EXPECT_THAT(cues_of({"key tap Q", "key tap Q", "key tap Q", "key tap Q"}), IsEmpty());
    EXPECT_THAT(cues_of({"until held"}), ElementsAre(SoundId{"ready"}));
    EXPECT_THAT(cues_of({"key tap Enter"}), ElementsAre(SoundId{"clock-start"}));
    EXPECT_THAT(cues({}, *loop->host().game(), {{.kind = EventKind::Refused}}),
                ElementsAre(SoundId{"refuse"}));
}

} // namespace
} // namespace blobber
