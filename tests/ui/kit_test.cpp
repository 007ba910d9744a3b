// The widget kit: letters, fitting, wrapping, focus and paging.
#include "ui/kit/form.h"
#include "ui/kit/passage.h"
#include "ui/kit/utf8.h"
#include "ui/rig.h"

namespace blobber::ui {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::StartsWith;

class Kit : public testing::Test {
protected:
    Kit() { canvas.begin({1280, 720}, {&bindings, Device::Keyboard}); }

    [[nodiscard]] std::vector<std::string> lettering() const {
        std::vector<std::string> found;
        for (const Mark& mark : canvas.marks()) {
            const auto* line = std::get_if<shape::Lettering>(&mark.shape);
            if (line != nullptr) {
                found.push_back(line->text);
            }
        }
        return found;
    }

    /// One frame of a wide button over a disabled one over a row of two. Answers what was pressed.
    std::string form(const MenuInput& input) {
        Requests requests;
        Form controls(canvas, focus, input, requests);
        std::string pressed;
        const auto add = [&](Rect rect, const Button& button) {
            pressed += controls.button(rect, button) ? button.label : "";
        };
        add({0, 0, 200, 40}, {"Top"});
        add({0, 50, 200, 40}, {"Shut", false});
        add({0, 100, 100, 40}, {"Left"});
        add({150, 100, 100, 40}, {"Right"});
        std::ignore = focus.settle();
        return pressed;
    }
    std::string accept_after(std::vector<Action> actions) {
        form({});
        actions.push_back(Action::MenuAccept);
        return form({.pressed = actions});
    }

    Bindings bindings;
    Typeface typeface = Typeface::open(test::built_fonts()).value();
    Canvas canvas{typeface};
    Focus focus;
};

TEST(Utf8, BrokenBytesReadAsReplacementsAndSwallowNothing) {
    std::string_view text = "aéЖ€\xE2\x82z\x80";
    std::u32string letters;
    while (!text.empty()) {
        letters += take_letter(text);
    }
    EXPECT_EQ(letters, U"aéЖ€\uFFFDz\uFFFD");
}

TEST_F(Kit, TextIsShownAsTyped) {
    const std::string typed = "100%s ##id {x} [{jump}] Zoë Жанна";
    Passage(canvas, typed, text::BODY, 1000).show(canvas, {0, 0, 1000, 40});
    EXPECT_THAT(lettering(), ElementsAre(typed));
    EXPECT_EQ(canvas.widgets().front().label, typed);
}

TEST_F(Kit, AccentsCyrillicAndSignsHaveGlyphs) {
    for (const char32_t letter : std::u32string_view(U"ëőЖїΩ×−…◆↻")) {
        EXPECT_NE(typeface.glyph(letter, false).index, 0U);
        EXPECT_FALSE(typeface.draw(typeface.glyph(letter, true), {.size = 20}).coverage.empty());
    }
}

TEST_F(Kit, FiguresAreAllOneWidthSoThatCountdownsStandStill) {
    EXPECT_FLOAT_EQ(canvas.width("1.1", text::BODY), canvas.width("4.0", text::BODY));
}

TEST_F(Kit, TooLongALineIsCutToItsPlaceButListedWhole) {
    const std::string name = "Жанна the Exceedingly Long-Named of the Valley";
    canvas.text({0, 0, 120, 30}, name, text::BODY);
    EXPECT_THAT(lettering(), ElementsAre(AllOf(StartsWith("Жанна"), EndsWith("…"))));
    EXPECT_LE(canvas.widgets().front().rect.width, 120);
    EXPECT_EQ(canvas.widgets().front().label, name);
}

TEST_F(Kit, LinesBreakAtSpacesAndNewlines) {
    const float room = canvas.width("one two", text::BODY) + 1;
    Passage(canvas, "one two three\n\nfour", text::BODY, room).draw(canvas, {0, 0, room, 400});
    EXPECT_THAT(lettering(), ElementsAre("one two", "three", "four"));
}

TEST_F(Kit, AWordWiderThanALineIsBrokenRatherThanLost) {
    const std::string path = "/a/very/long/path/to/the/saves/of/Жанна/quick.json";
    const Passage passage(canvas, path, text::BODY, 100);
    passage.draw(canvas, {0, 0, 100, 400});
    std::string shown;
    for (const std::string& line : lettering()) {
        shown += line;
    }
    EXPECT_EQ(shown, path);
    EXPECT_LE(passage.size().x, 100);
}

TEST_F(Kit, AnActionInAHintIsDrawnAsItsCap) {
    Passage(canvas, canvas.hints().parts("Press [{interact}] now"), text::BODY, 600)
        .show(canvas, {0, 0, 600, 40});
    EXPECT_THAT(lettering(), ElementsAre("Press ", "E", " now"));
    EXPECT_EQ(canvas.widgets().front().label, "Press [E] now");
}

TEST_F(Kit, ControlsNotYetShownTakeNoPress) {
    EXPECT_EQ(form({.pressed = {Action::MenuAccept}}), "");
    EXPECT_EQ(form({.pressed = {Action::MenuAccept}}), "Top");
}

TEST_F(Kit, FocusSkipsWhatIsDisabledKeepsToRowsAndWrapsRound) {
    EXPECT_EQ(accept_after({Action::MenuRight}), "Top");
    EXPECT_EQ(accept_after({Action::MenuDown}), "Left");
    EXPECT_EQ(accept_after({Action::MenuRight}), "Right");
    EXPECT_EQ(accept_after({Action::MenuRight}), "Left");
    EXPECT_EQ(accept_after({Action::MenuDown}), "Top");
}

TEST_F(Kit, ARestingPointerLeavesTheFocusAlone) {
    form({});
    const Vec2 right{200, 120};
    EXPECT_EQ(form({.pressed = {Action::MenuAccept}, .pointer = right}), "Top");
    EXPECT_EQ(form({.pressed = {Action::MenuAccept}, .pointer = right, .pointer_moved = true}),
              "Right");
}

TEST_F(Kit, AClickOnNothingOrOnADisabledButtonPressesNothing) {
    form({});
    EXPECT_EQ(form({.pressed = {Action::Click}, .pointer = Vec2{600, 600}}), "");
    EXPECT_EQ(form({.pressed = {Action::Click}, .pointer = Vec2{100, 70}}), "");
}

TEST(Start, AMissingFontOrPictureIsNamed) {
    const Holds holds;
    const auto fault = [&](const Folders& folders) {
        const auto made = Interface::create(test::content(), holds, folders, {});
        return made ? "" : made.error();
    };
    EXPECT_EQ(fault({shipped_folders().assets, "nowhere"}),
              "The font nowhere/serif.otf is missing or damaged.");
    EXPECT_EQ(fault({"nowhere", shipped_folders().fonts}),
              "The picture nowhere/interface/panel.png is missing.");
}

} // namespace
} // namespace blobber::ui
