// The minimap, the map's signs and notes, and both in a large level.
#include "ui/map/lens.h"
#include "ui/story/landing_rig.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

class Mapping : public LandingRig {
protected:
    void write(const std::string& words) {
        press(Action::Options);
        frame({.typed = words});
        follow(press(Action::MenuAccept));
    }
};

TEST_F(Mapping, ASettingTurnsTheMinimapOff) {
    EXPECT_TRUE(shows("Minimap"));
    settings.gameplay.minimap = false;
    frame();
    EXPECT_FALSE(shows("Minimap"));
}

TEST_F(Mapping, ShopsWaystonesAndWaysOutAreMarkedOnceSeen) {
    press(Action::Map);
    EXPECT_FALSE(shows("A waystone"));
    explore();
    EXPECT_THAT(labels(), testing::IsSupersetOf({"A shop", "A waystone", "A way out"}));
}

TEST_F(Mapping, ANoteIsWrittenAtTheCursorAndShownAsTyped) {
    press(Action::Map);
    write("[{jump}] %s ## {}");
    ASSERT_EQ(world().here().notes.size(), 1U);
    EXPECT_EQ(world().here().notes.front().at, Vec2(5, 5));
    EXPECT_EQ(interface.screen(), "map");
    EXPECT_TRUE(shows("[{jump}] %s ## {}"));
}

TEST_F(Mapping, TheNoteUnderTheCursorIsChangedOrRubbedOut) {
    press(Action::Map);
    write("Rats");
    write("!");
    EXPECT_THAT(world().here().notes, testing::ElementsAre(MapNote{{5, 5}, "Rats!"}));
    press(Action::MenuAccept);
    tap("Rub out");
    EXPECT_THAT(world().here().notes, testing::IsEmpty());
}

TEST_F(Mapping, AClickOnTheMapWritesNothing) {
    press(Action::Map);
    tap("Chart");
    EXPECT_EQ(interface.screen(), "map");
}

/// 400 m each way, all explored.
class WideMap : public testing::Test {
protected:
    static constexpr int CELLS = 200;
    static constexpr Rect CHART{0, 0, 880, 508};

    WideMap() {
        for (const Span& span : layout.spans) {
            world.here().explored.add(span.cell);
        }
    }

    const Content content = test::content_with(
        "levels/plain.json",
        fmt::format(
            R"({{"plain": {{"name": "Plain", "cell_size": 2, "start": {{"at": [200, 0, 200]}},
            "legend": {{".": {{"floor_material": "grass", "wall_material": "rock"}}}},
            "layers": [["{}"]]}}}})",
            fmt::join(std::vector(CELLS, std::string(CELLS, '.')), R"(", ")")));
    const Layout& layout = content.levels.at({"plain"}).layout;
    World world = new_game(content, {"plain"}, test::seed()).world;
};

TEST_F(WideMap, TheFurthestZoomShowsItAllInFewMarks) {
    Lens lens(CHART, layout, world);
    for (int step = 0; step < 10; ++step) {
        lens.steer({.pressed = {Action::ScrollDown}}, 1);
    }
    EXPECT_TRUE(CHART.contains(lens.view().place_of({0, 0})));
    EXPECT_TRUE(CHART.contains(lens.view().place_of({400, 400})));
    Typeface typeface = Typeface::open(shipped_folders().fonts).value();
    Canvas canvas(typeface);
    canvas.begin({1280, 720}, {});
    draw_chart(canvas, lens.view(), content, world);
    EXPECT_THAT(canvas.marks().size(), testing::AllOf(testing::Gt(0), testing::Le(CELLS)));
}

TEST_F(WideMap, TheWheelZoomsAboutThePointerAndADragCarriesTheGround) {
    Lens lens(CHART, layout, world);
    const Vec2 pointer{700, 100};
    const Vec2 ground = lens.view().point_at(pointer);
    lens.steer({.pressed = {Action::ScrollUp}, .pointer = pointer, .pointer_moved = true}, 1);
    EXPECT_LT(glm::distance(lens.view().point_at(pointer), ground), 0.01F);
    lens.steer({.pointer = pointer, .click_held = true}, 1);
    lens.steer({.pointer = pointer / 2.0F, .pointer_moved = true, .click_held = true}, 1);
    EXPECT_LT(glm::distance(lens.view().point_at(pointer / 2.0F), ground), 0.01F);
}

} // namespace
} // namespace blobber::ui
