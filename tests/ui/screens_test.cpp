// Every screen, worked by menu actions alone, and by the pointer at several sizes.
#include "ui/rig.h"

namespace blobber::ui {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

class Screens : public Rig {
protected:
    void pause() {
        interface.pause();
        frame();
    }
    void end(Outcome outcome, const Event& event) {
        start();
        game->world.outcome = outcome;
        hear(event);
    }
    void note(const std::string& text) {
        hear({.kind = EventKind::Say, .text = text, .voice = Voice::Note});
    }
    void expect_all_in_the_picture() {
        frame();
        const Rect picture = Rect{0, 0, Vec2{size}.x, Vec2{size}.y}.inset(-0.5F);
        for (const Widget& each : interface.widgets()) {
            const Rect rect = each.rect;
            EXPECT_TRUE(picture.contains({rect.x, rect.y}) &&
                        picture.contains({rect.right(), rect.bottom()}))
                << each.label << " on " << interface.screen() << " at " << size.x;
        }
    }
};

TEST_F(Screens, WithNoSaveTheMainMenuOffersANewGame) {
    EXPECT_EQ(interface.screen(), "main-menu");
    EXPECT_FALSE(widget("Continue").enabled);
    EXPECT_THAT(press(Action::MenuBack), IsEmpty());
    EXPECT_THAT(press(Action::MenuAccept), ElementsAre(request::NewGame{}));
    EXPECT_THAT(choose("Quit"), ElementsAre(request::Quit{}));
}

TEST_F(Screens, ContinueLoadsTheLatestSave) {
    slots = {"auto", "quick"};
    interface.enter_main_menu();
    frame();
    EXPECT_THAT(press(Action::MenuAccept), ElementsAre(request::Load{"auto"}));
}

TEST_F(Screens, GoingBackReturnsToTheButtonThatWasPressed) {
    choose("Credits");
    EXPECT_EQ(interface.screen(), "credits");
    EXPECT_THAT(labels(), Contains(HasSubstr("Frank Wen")));
    press(Action::MenuBack);
    EXPECT_EQ(focused(), "Credits");
}

TEST_F(Screens, TheLastOfManySavesCanBeReachedWhateverItIsCalled) {
    for (int number = 0; number < 99; ++number) {
        slots.push_back("%s ##" + std::to_string(number));
    }
    slots.emplace_back("Back");
    interface.enter_main_menu();
    frame();
    choose("Load");
    for (const std::string& slot : slots) {
        EXPECT_THAT(press(Action::MenuAccept), ElementsAre(request::Load{slot}));
        press(Action::MenuDown);
    }
    EXPECT_EQ(interface.screen(), "load");
}

TEST_F(Screens, TheGameIsHeldUntilTheLastScreenCloses) {
    start();
    pause();
    interface.alert("The disk is full.");
    frame();
    EXPECT_THAT(labels(), Contains("The disk is full."));
    press(Action::MenuBack);
    EXPECT_TRUE(holds.any());
    press(Action::MenuBack);
    EXPECT_FALSE(holds.any());
    EXPECT_THAT(labels(), Contains("Asha"));
}

TEST_F(Screens, LoadingAsksFirstOnlyWhenProgressWouldBeLost) {
    slots = {"dusk"};
    start();
    game->world.now += ONE_SECOND;
    pause();
    choose("Load");
    EXPECT_THAT(choose("dusk"), IsEmpty());
    EXPECT_EQ(focused(), "Cancel");
    EXPECT_THAT(choose("Load"), ElementsAre(request::Load{"dusk"}));
    interface.saved(*game);
    EXPECT_THAT(choose("dusk"), ElementsAre(request::Load{"dusk"}));
}

TEST_F(Screens, ThePressThatOpensANoteDoesNotCloseIt) {
    start();
    const Event read{.kind = EventKind::Say, .text = "Beware.", .voice = Voice::Note};
    interface.hear(*game, {&read, 1});
    press(Action::MenuAccept);
    EXPECT_EQ(interface.screen(), "note");
    EXPECT_TRUE(holds.any());
    press(Action::MenuAccept);
    EXPECT_EQ(interface.screen(), "world");
}

TEST_F(Screens, ALongNoteHasPages) {
    start();
    note(std::string(30, '\n') + "The end.");
    press(Action::ScrollDown);
    EXPECT_THAT(labels(), Contains("Page 2 of 3"));
}

TEST_F(Screens, VictoryTellsTheEndingAndLeadsOn) {
    end(Outcome::Victory, {.kind = EventKind::Victory, .text = "Dawn."});
    game->world.now = Ticks::from_seconds(905);
    game->world.slain = 12;
    pass(2);
    EXPECT_THAT(labels(), IsSupersetOf({"Dawn.", "Time played: 15:05", "Foes slain: 12"}));
    choose("Credits");
    press(Action::MenuBack);
    EXPECT_THAT(choose("Main menu"), ElementsAre(request::MainMenu{}));
}

TEST_F(Screens, DefeatTakesNoPressUntilItHasFadedIn) {
    slots = {"auto"};
    end(Outcome::Defeat, {.kind = EventKind::Defeat});
    EXPECT_EQ(interface.screen(), "defeat");
    EXPECT_THAT(press(Action::MenuAccept), IsEmpty());
    pass(2);
    EXPECT_THAT(press(Action::MenuBack), IsEmpty());
    EXPECT_THAT(press(Action::MenuAccept), ElementsAre(request::Give{command::Wake{}}));
    EXPECT_THAT(choose("Main menu"), ElementsAre(request::MainMenu{}));
    choose("Load");
    EXPECT_EQ(interface.screen(), "load");
    start();
    EXPECT_THAT(labels(), Not(Contains("Main menu")));
}

TEST_F(Screens, AtAnySizeAllIsInThePictureAndClicksLand) {
    for (const auto& [pixels, scale] : {std::pair{glm::ivec2{1024, 600}, 1.0F},
                                        {{1024, 600}, 1.25F},
                                        {{1600, 900}, 0.75F},
                                        {{1280, 1024}, 1.25F},
                                        {{3840, 2160}, 1.25F}}) {
        size = pixels;
        settings.accessibility.ui_scale = scale;
        start();
        game->clock.running = false;
        expect_all_in_the_picture();
        pause();
        expect_all_in_the_picture();
        for (const char* label : {"Settings", "Controls", "Keys and buttons", "Walk forward"}) {
            click(label);
            expect_all_in_the_picture();
        }
        EXPECT_EQ(interface.screen(), "binding");
        note(std::string(2000, 'm'));
        expect_all_in_the_picture();
        end(Outcome::Victory, {.kind = EventKind::Victory, .text = std::string(900, 'm')});
        pass(2);
        expect_all_in_the_picture();
        game.reset();
        interface.enter_main_menu();
        expect_all_in_the_picture();
        EXPECT_THAT(click("New game"), ElementsAre(request::NewGame{}));
        click("Create a party");
        expect_all_in_the_picture();
        end(Outcome::Defeat, {.kind = EventKind::Defeat});
        pass(2);
        expect_all_in_the_picture();
        start();
        press(Action::Character);
        expect_all_in_the_picture();
    }
}

} // namespace
} // namespace blobber::ui
