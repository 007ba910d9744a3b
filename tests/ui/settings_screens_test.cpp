// The settings, rebinding, keyboard and console screens, and the controls they are made of.
#include "ui/rig.h"

namespace blobber::ui {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;
using enum Action;

Binding binding(std::string_view text) {
    return Binding::parse(text).value();
}

class SettingsScreen : public Rig {
protected:
    SettingsScreen() { choose("Settings"); }
};

TEST_F(SettingsScreen, EverySettingHasARowWithItsHelpThatChangesItAlone) {
    std::string_view page = setting_table().front().page;
    for (const SettingRow& row : setting_table()) {
        if (std::exchange(page, row.page) != row.page) {
            press(NextTab);
        }
        for (int tries = 0; tries < 20 && focused() != row.name; ++tries) {
            press(MenuDown);
        }
        EXPECT_THAT(labels(), Contains(row.help));
        Settings before = settings;
        press(row.get(settings) < row.max ? MenuRight : MenuLeft);
        EXPECT_NE(row.get(settings), row.get(before)) << row.id;
        EXPECT_EQ(widget(row.name).value, row.text(row.get(settings)));
        row.set(before, row.get(settings));
        EXPECT_EQ(settings, before) << row.id;
    }
}

TEST_F(SettingsScreen, AValueBetweenTwoStepsIsLeftAlone) {
    settings.gameplay.playback_rate = 7.3;
    EXPECT_THAT(press(MenuDown), IsEmpty());
}

TEST_F(SettingsScreen, ASliderFollowsThePointerUntilItIsLetGo) {
    click("Audio");
    const Rect row = widget("Music").rect;
    const Vec2 grip{row.right() - 200, row.centre().y};
    frame({.pressed = {Click}, .pointer = grip, .click_held = true});
    EXPECT_NEAR(settings.audio.music, 0.5, 0.1);
    frame({.pointer = widget("Master").rect.centre(), .pointer_moved = true, .click_held = true});
    EXPECT_EQ(settings.audio.music, 0);
    EXPECT_EQ(focused(), "Music");
    frame({.pointer = grip, .pointer_moved = true});
    EXPECT_EQ(settings.audio.music, 0);
}

TEST_F(SettingsScreen, DefaultsAsksAndRestoresOnlyTheOpenPage) {
    click("Always run");
    EXPECT_TRUE(settings.gameplay.always_run);
    click("Defaults");
    settings.audio.music = 0.5F;
    click("Restore");
    EXPECT_FALSE(settings.gameplay.always_run);
    EXPECT_EQ(settings.audio.music, 0.5F);
}

class Rebinding : public Rig {
protected:
    Rebinding() {
        start();
        interface.pause();
        frame();
        click("Controls");
    }
    void search(const std::string& text) {
        click("Search");
        frame({.typed = text});
    }
};

TEST_F(Rebinding, TheListScrollsWithTheFocusAndWithTheWheel) {
    EXPECT_THAT(labels(), Not(Contains("Attack")));
    choose("Attack");
    press(MenuBack);
    EXPECT_THAT(labels(), Not(Contains("Walk forward")));
    frame({.pressed = std::vector(30, ScrollUp)});
    EXPECT_THAT(labels(), Contains("Walk forward"));
    EXPECT_NE(focused(), "");
}

TEST_F(Rebinding, SearchLooksInEveryGroupAndBackLeavesTheFieldFirst) {
    search("SCREEN");
    EXPECT_EQ(interface.listening(), Listening::Text);
    EXPECT_THAT(labels(), Contains("Full screen"));
    EXPECT_THAT(labels(), Not(Contains("Walk forward")));
    press(MenuBack);
    EXPECT_EQ(interface.screen(), "controls");
    EXPECT_EQ(interface.listening(), Listening::Actions);
}

TEST_F(Rebinding, AFieldEditsWholeLettersAtItsCaret) {
    search("aЖé\n€");
    frame({.pressed = {MenuLeft, Erase, LineStart, Delete}});
    frame({.typed = "z"});
    EXPECT_EQ(widget("Search").value, "zЖ€");
    frame({.typed = std::string(100, 'm')});
    EXPECT_EQ(widget("Search").value.size(), 40);
}

TEST_F(Rebinding, APadTypesOnTheScreenAndCanThinkBetterOfIt) {
    device = Device::Pad;
    choose("Walk forward");
    press(MenuBack);
    press(MenuUp);
    press(MenuAccept);
    choose("Shift");
    choose("J");
    choose("Done");
    EXPECT_EQ(widget("Search").value, "J");
    EXPECT_THAT(labels(), Contains("Jump"));
    press(MenuAccept);
    press(Erase);
    press(MenuBack);
    EXPECT_EQ(widget("Search").value, "J");
}

TEST_F(Rebinding, ACapturedBindingIsAddedAndItsLosersAreNamed) {
    click("Walk forward");
    click("Add a binding");
    EXPECT_EQ(interface.listening(), Listening::Binding);
    frame({.captured = binding("key:P")});
    EXPECT_THAT(settings.bindings.of(Forward), IsSupersetOf({binding("key:W"), binding("key:P")}));
    EXPECT_THAT(labels(), Contains("P is bound. Taken from: Choose who is healed (now unbound)."));
    EXPECT_EQ(interface.listening(), Listening::Actions);
}

TEST_F(Rebinding, OneBindingCanBeReplacedOrRemovedAndACaptureRunsOut) {
    click("Step left");
    click("Replace");
    pass(6);
    EXPECT_EQ(settings.bindings, Bindings{});
    click("Replace");
    frame({.captured = binding("key:J")});
    click("Remove");
    EXPECT_THAT(settings.bindings.of(StrafeLeft), ElementsAre(binding("key:J")));
    click("Reset");
    EXPECT_EQ(settings.bindings, Bindings{});
}

TEST_F(Rebinding, TheLastButtonToTheMenuIsRefusedAndItsKeyCancels) {
    click("Walk forward");
    click("Add a binding");
    frame({.captured = binding("pad:Start")});
    EXPECT_EQ(settings.bindings, Bindings{});
    EXPECT_THAT(labels(), Contains(HasSubstr("Not changed")));
    click("Add a binding");
    frame({.captured = binding("key:Escape")});
    EXPECT_THAT(labels(), Contains("Nothing was changed."));
}

TEST_F(Rebinding, AResultNamesItsGroupAndEraseOnItClearsNothing) {
    search("jump");
    EXPECT_THAT(labels(), Contains("In the world").Times(2));
    press(MenuDown);
    ASSERT_EQ(focused(), "Jump");
    press(Erase);
    press(Erase);
    EXPECT_EQ(settings.bindings, Bindings{});
}

TEST_F(Rebinding, ShortcutsClearAndResetOneAndAButtonResetsAll) {
    press(Erase);
    EXPECT_THAT(settings.bindings.of(Forward), ElementsAre(binding("pad:LY-")));
    press(Delete);
    EXPECT_EQ(settings.bindings, Bindings{});
    press(Erase);
    click("Reset all");
    settings.video.mode = WindowMode::Borderless;
    click("Reset");
    EXPECT_EQ(settings.video.mode, WindowMode::Borderless);
    EXPECT_EQ(settings.bindings, Bindings{});
}

TEST_F(Rebinding, PadButtonsGoByTheirMakersNames) {
    search("jump");
    for (const auto& [maker, caps] : {std::pair{PadStyle::Xbox, "[Y]"},
                                      {PadStyle::PlayStation, "[△]"},
                                      {PadStyle::Nintendo, "[X]"}}) {
        pad_style = maker;
        frame();
        EXPECT_EQ(widget("Jump").value, std::string("[Space] [X] ") + caps);
    }
}

using ConsoleScreen = Rig;

TEST_F(ConsoleScreen, OpensOnlyOnceEnabledAndRunsAndRecallsLines) {
    interface.toggle_console();
    EXPECT_EQ(interface.screen(), "main-menu");
    settings.gameplay.console = true;
    frame();
    interface.toggle_console();
    frame();
    EXPECT_THAT(frame({.pressed = {MenuAccept}, .typed = "god up"}),
                ElementsAre(request::RunLine{"god up"}));
    interface.answer("on or off\n", true);
    press(MenuUp);
    EXPECT_THAT(labels(), IsSupersetOf({"› god up", "Error: on or off"}));
    EXPECT_EQ(widget("Command").value, "god up");
    interface.toggle_console();
    EXPECT_EQ(interface.screen(), "main-menu");
}

} // namespace
} // namespace blobber::ui
