// From SDL events to actions: chords, contexts, sticks, triggers and plugging.
#include "base/files.h"
#include "input/control_names.h"
#include "input/devices.h"
#include "input/pretend_devices.h"
#include "support/fixtures.h"

#include <SDL.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace blobber {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Input : public testing::Test {
protected:
    Input() { controls.attend(Attention::World); }

    /// The actions that began since the last call.
    std::vector<Action> pressed() {
        std::vector<Action> actions;
        while (const std::optional<Signal> signal = devices.poll()) {
            if (const auto* edge = std::get_if<ActionEdge>(&*signal); edge && edge->pressed) {
                actions.push_back(edge->action);
            } else if (const auto* notice = std::get_if<Notice>(&*signal)) {
                notices.push_back(*notice);
            } else if (const auto* binding = std::get_if<Binding>(&*signal)) {
                captured.push_back(binding->text());
            } else if (const auto* text = std::get_if<Typed>(&*signal)) {
                typed += text->text;
            }
        }
        return actions;
    }
    std::vector<Action> set(std::string_view text, bool down = true) {
        for (const Control control : Binding::parse(text).value().controls()) {
            EXPECT_TRUE(hands.set(control, down));
        }
        return pressed();
    }
    std::vector<Action> push(std::string_view axis, float value) {
        EXPECT_TRUE(hands.set_axis(find_control("pad", axis).value(), value));
        return pressed();
    }
    void plug() {
        ASSERT_TRUE(hands.plug());
        EXPECT_THAT(pressed(), IsEmpty());
    }
    std::vector<Action> strike(SDL_Keysym key, Uint8 repeat = 0) {
        SDL_Event event{.key = {.type = SDL_KEYDOWN, .repeat = repeat, .keysym = key}};
        SDL_PushEvent(&event);
        return pressed();
    }

    Bindings bindings;
    Controls controls{bindings};
    Devices devices{controls, Hands::Pretend};
    PretendDevices hands;
    std::vector<Notice> notices;
    std::vector<std::string> captured;
    std::string typed;
};

TEST_F(Input, KeysWorkByPositionUnderAUkrainianLayout) {
    constexpr SDL_Keycode CYRILLIC_TSE = 0x446;
    EXPECT_THAT(strike({SDL_SCANCODE_W, CYRILLIC_TSE}), ElementsAre(Action::Forward));
}

TEST_F(Input, KeyRepeatsAndTheDesktopsAltTabAreNotPresses) {
    EXPECT_THAT(strike({SDL_SCANCODE_F}, 1), IsEmpty());
    EXPECT_THAT(strike({SDL_SCANCODE_TAB, SDLK_TAB, KMOD_LALT}), IsEmpty());
}

TEST_F(Input, AChordDoesNotFireItsBareKeyYetShiftAndWStillWalks) {
    EXPECT_THAT(strike({SDL_SCANCODE_RSHIFT}), IsEmpty());
    EXPECT_THAT(set("key:C"), ElementsAre(Action::NextCaster));
    EXPECT_THAT(set("key:W"), ElementsAre(Action::Forward));
    EXPECT_THAT(set("key:Shift", false), IsEmpty());
    EXPECT_TRUE(controls.held(Action::Forward));
    set("key:C", false);
    EXPECT_THAT(set("key:C"), ElementsAre(Action::NextSpell));
}

TEST_F(Input, EnterDoesOneThingInEachPlace) {
    EXPECT_THAT(set("key:Enter"), ElementsAre(Action::TurnMode));
    set("key:Enter", false);
    controls.attend(Attention::Menu);
    EXPECT_THAT(set("key:Enter"), ElementsAre(Action::MenuAccept));
    set("key:Enter", false);
    EXPECT_THAT(set("key:Alt+Enter"), ElementsAre(Action::Fullscreen));
}

TEST_F(Input, ANewScreenWaitsForANewPressButWalkingResumes) {
    set("key:E");
    set("key:W");
    set("key:F");
    controls.attend(Attention::Menu);
    controls.pass(1.0F);
    EXPECT_THAT(pressed(), IsEmpty());
    EXPECT_EQ(controls.amount(Action::Forward), 0.0F);
    controls.attend(Attention::World);
    EXPECT_THAT(pressed(), IsEmpty());
    EXPECT_FALSE(controls.held(Action::Attack));
    EXPECT_EQ(controls.amount(Action::Forward), 1.0F);
}

TEST_F(Input, AFreedPointerClicksInsteadOfAttacking) {
    controls.attend(Attention::WorldWithPointer);
    EXPECT_THAT(set("mouse:1"), ElementsAre(Action::Click));
    EXPECT_THAT(set("key:F"), ElementsAre(Action::Attack));
}

TEST_F(Input, AnActionLastsUntilItsLastControlIsReleased) {
    set("key:F");
    set("mouse:1");
    set("key:F", false);
    EXPECT_TRUE(controls.held(Action::Attack));
    set("mouse:1", false);
    EXPECT_FALSE(controls.held(Action::Attack));
}

TEST_F(Input, ThePartysScreensAddTheirActionsToTheMenusExceptWhileTyping) {
    plug();
    const auto taps = [&] {
        std::vector<Action> fired;
        for (const char* text : {"key:R", "pad:X", "key:I", "pad:Up", "key:G"}) {
            std::ranges::copy(set(text), std::back_inserter(fired));
            set(text, false);
        }
        return fired;
    };
    using enum Action;
    controls.attend(Attention::Menu);
    EXPECT_THAT(taps(), ElementsAre(Erase, MenuUp));
    controls.set_screen_context(Context::Party);
    EXPECT_THAT(taps(), ElementsAre(Ready, Ready, Inventory, MenuUp));
    controls.listen(Listening::Text);
    EXPECT_THAT(taps(), ElementsAre(Erase, MenuUp));
}

TEST_F(Input, EachNotchOfTheWheelIsAPress) {
    EXPECT_THAT(set("wheel:Up"), ElementsAre(Action::ScrollLogUp));
    EXPECT_THAT(set("wheel:Up"), ElementsAre(Action::ScrollLogUp));
}

TEST_F(Input, AHeldMenuDirectionRepeatsAfterAPause) {
    controls.attend(Attention::Menu);
    set("key:Down");
    controls.pass(Controls::SECONDS_TO_FIRST_REPEAT / 2);
    EXPECT_THAT(pressed(), IsEmpty());
    controls.pass(Controls::SECONDS_TO_FIRST_REPEAT);
    EXPECT_THAT(pressed(), ElementsAre(Action::MenuDown));
}

TEST_F(Input, LosingFocusReleasesEverything) {
    set("key:Alt+W");
    PretendDevices::set_focus(false);
    pressed();
    EXPECT_THAT(notices, ElementsAre(Notice::FocusLost));
    EXPECT_FALSE(controls.held(Action::Forward));
    EXPECT_THAT(set("key:Enter"), ElementsAre(Action::TurnMode));
}

TEST_F(Input, ATremblingTriggerIsOnePress) {
    plug();
    EXPECT_THAT(push("RT", 0.45F), IsEmpty());
    EXPECT_THAT(push("RT", 0.55F), ElementsAre(Action::Attack));
    EXPECT_THAT(push("RT", 0.45F), IsEmpty());
    EXPECT_THAT(push("RT", 0.55F), IsEmpty());
    push("RT", 0.1F);
    EXPECT_THAT(push("RT", 0.55F), ElementsAre(Action::Attack));
}

TEST_F(Input, AStickIsAnalogueBeyondARoundDeadZone) {
    plug();
    push("LY-", 0.24F);
    EXPECT_EQ(controls.amount(Action::Forward), 0.0F);
    EXPECT_EQ(controls.device(), Device::Keyboard);
    push("LY-", 0.6F);
    EXPECT_NEAR(controls.amount(Action::Forward), 0.5F, 0.01F);
    EXPECT_EQ(controls.amount(Action::Back), 0.0F);
    push("LX+", 0.1F);
    EXPECT_GT(controls.amount(Action::StrafeRight), 0.0F);
}

TEST_F(Input, EachStickHasItsOwnDeadZone) {
    controls.set_dead_zones(0.5F, 0.05F);
    plug();
    push("LY-", 0.4F);
    push("RY-", 0.4F);
    EXPECT_EQ(controls.walk().y, 0.0F);
    EXPECT_GT(controls.look().y, 0.3F);
}

TEST_F(Input, CaptureSeesAPressBeforeTheMenuDoes) {
    plug();
    controls.attend(Attention::Menu);
    set("pad:A");
    controls.listen(Listening::Binding);
    set("pad:A", false);
    strike({SDL_SCANCODE_MUTE});
    const std::vector<std::string> all{"pad:B",   "key:Escape", "key:Alt+Enter", "key:Shift",
                                       "mouse:1", "wheel:Up",   "pad:LX-",       "pad:RT"};
    for (const std::string& text : all) {
        EXPECT_THAT(set(text), IsEmpty()) << text;
        set(text, false);
    }
    EXPECT_EQ(captured, all);
}

TEST_F(Input, WhileTypingLettersAreTextAndTheConsoleKeyIsNot) {
    set("key:Backquote");
    controls.attend(Attention::Menu);
    controls.listen(Listening::Text);
    PretendDevices::type("`");
    set("key:Backquote", false);
    EXPECT_THAT(set("key:W"), IsEmpty());
    EXPECT_THAT(set("key:Space"), IsEmpty());
    PretendDevices::type("w ");
    EXPECT_THAT(set("key:Backspace"), ElementsAre(Action::Erase));
    EXPECT_THAT(set("key:Enter"), ElementsAre(Action::MenuAccept));
    EXPECT_THAT(set("key:Backquote"), ElementsAre(Action::Console));
    EXPECT_EQ(typed, "w ");
}

TEST_F(Input, APadsMakerGivesItsStyle) {
    for (const auto& [vendor, product, style] :
         {std::tuple<std::uint16_t, std::uint16_t, PadStyle>{0x054c, 0x09cc, PadStyle::PlayStation},
          {0x057e, 0x2009, PadStyle::Nintendo},
          {0x045e, 0x028e, PadStyle::Xbox}}) {
        ASSERT_TRUE(hands.plug(vendor, product));
        pressed();
        EXPECT_THAT(set("pad:A"), ElementsAre(Action::Interact));
        EXPECT_EQ(devices.pad_style(), style);
        ASSERT_TRUE(hands.unplug());
        pressed();
    }
}

TEST_F(Input, AFileOfMappingsTeachesAPadThatIsAlreadyPluggedIn) {
    const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, 0, 4, 0);
    std::array<char, 33> guid{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(index), guid.data(), guid.size());
    std::fill_n(guid.begin() + 4, 4, '0'); // Such files leave out the checksum of the name.
    pressed();
    const test::Folder folder;
    const std::filesystem::path file = folder.path() / "pads.txt";
    ASSERT_TRUE(write_file_safely(file, "not a list of pads"));
    EXPECT_THAT(devices.load_pad_mappings(file).error(), testing::HasSubstr("pads.txt"));
    ASSERT_TRUE(write_file_safely(file, std::string{guid.data()} +
                                            ",Odd pad,y:b0,platform:" + SDL_GetPlatform() + ",\n"));
    ASSERT_TRUE(devices.load_pad_mappings(file));
    SDL_JoystickSetVirtualButton(SDL_JoystickOpen(index), 0, 1);
    EXPECT_THAT(pressed(), ElementsAre(Action::Jump));
}

TEST_F(Input, APadCanBePluggedAndUnpluggedAgainAndAgain) {
    for (std::size_t round = 1; round <= 3; ++round) {
        plug();
        EXPECT_THAT(set("pad:A"), ElementsAre(Action::Interact));
        push("LY-", 1.0F);
        EXPECT_EQ(controls.device(), Device::Pad);
        ASSERT_TRUE(hands.unplug());
        EXPECT_THAT(pressed(), IsEmpty());
        EXPECT_EQ(controls.amount(Action::Forward), 0.0F);
        EXPECT_EQ(controls.device(), Device::Keyboard);
        EXPECT_EQ(notices, std::vector(round, Notice::PadLost));
    }
}

TEST_F(Input, ASecondPadIsHeardOnlyOnceSomethingIsPressedOnIt) {
    plug();
    push("LY-", 1.0F);
    PretendDevices other;
    ASSERT_TRUE(other.plug());
    pressed();
    ASSERT_TRUE(other.set_axis(*find_control("pad", "LY+"), 0.2F));
    pressed();
    EXPECT_EQ(controls.amount(Action::Forward), 1.0F);
    ASSERT_TRUE(other.set(*find_control("pad", "Y"), true));
    EXPECT_THAT(pressed(), ElementsAre(Action::Jump));
    EXPECT_EQ(controls.amount(Action::Forward), 0.0F);
}

} // namespace
} // namespace blobber
