// When the main loop idles, what it draws again, and the benchmarks that draw.
#include "app/loop.h"
#include "app/window_loop.h"
#include "render/capture.h"
#include "render/gl/census.h"

namespace blobber {
namespace {

class Pace : public LoopTest {
protected:
    Pace() {
        launch.size = {480, 270};
        launch.quality = Quality::Low;
        loop->set_viewport({launch.size, launch.size});
    }

    [[nodiscard]] std::vector<glm::u8vec4> picture() {
        if (!display) {
            display = Display::open(launch, Visibility::Unseen).value();
        }
        const Result<> drawn = display->draw(*loop);
        EXPECT_TRUE(drawn) << drawn.error();
        return render::capture(launch.size).pixels;
    }
};

TEST_F(Pace, ItIdlesOnlyAfterWaitingForThePlayerAndAnyInputEndsThat) {
    run({"frames 130"});
    EXPECT_TRUE(loop->idle()) << "at the main menu";
    run({"new proving-ground", "frames 130"});
    EXPECT_FALSE(loop->idle()) << "in real time";
    run({"key tap Enter", "frames 60"});
    EXPECT_FALSE(loop->idle()) << "just after the clock is held";
    run({"frames 70"});
    EXPECT_TRUE(loop->idle()) << "on a held clock";
    run({"mouse move 3 0"});
    EXPECT_FALSE(loop->idle());
    run({"pad plug", "pad axis RX 1", "frames 130"});
    EXPECT_FALSE(loop->idle()) << "while a stick turns the view";
    run({"pad axis RX 0", "set gameplay/turn_timer 10", "frames 130"});
    EXPECT_FALSE(loop->idle()) << "while a turn is timed";
    run({"key tap Escape", "frames 130"});
    EXPECT_TRUE(loop->idle()) << "in the pause menu";
}

TEST_F(Pace, TheOverlayShowsTheMeansOfTheLastHalfSecond) {
    const auto figure = [&](std::string_view label) {
        const auto found = std::ranges::find(loop->widgets(), label, &ui::Widget::label);
        return found == loop->widgets().end() ? "nothing" : found->value;
    };
    for (int frame = 0; frame < 25; ++frame) {
        loop->report_cost({.frame = 20,
                           .steps = 0.5,
                           .ticks = 2,
                           .interface = 0.5,
                           .draw = 12,
                           .tally = {7, 900}});
    }
    run({"new proving-ground", "frames 1"});
    EXPECT_EQ(figure("Frames"), "nothing");
    run({"key tap F3"});
    EXPECT_EQ(figure("Frames"), "50 a second, 35% at rest");
    EXPECT_EQ(figure("Tick"), "0.25 ms, 100 a second");
    EXPECT_EQ(figure("Draw"), "12.0 ms");
    EXPECT_EQ(figure("Triangles"), "900 in 7 draws");
}

TEST(IdleFrames, AreLongEnoughToSpareMostOfACoreAndNeverOverASecond) {
    EXPECT_LT(idle_frame_seconds(0.002), 1.0 / 60);
    EXPECT_GE(idle_frame_seconds(0.04), 4 * 0.04);
    EXPECT_EQ(idle_frame_seconds(6), 1);
}

TEST_F(Pace, AnInterfaceThatIsDrawnInPartsIsTheSameAsOneDrawnWhole) {
    run({"new proving-ground", "spawn ghoul 40 38", "key down F"});
    for (const char* line : {"frames 40", "frames 7", "hurt 1 9", "frames 3", "key tap I",
                             "mouse to 200 120", "key tap Escape", "frames 50"}) {
        run({line, "frames 1"});
        const std::vector<glm::u8vec4> in_parts = picture();
        loop->interface().forget_pictures();
        ASSERT_TRUE(in_parts == picture()) << line;
    }
}

TEST_F(Pace, ChangesOfLevelLeaveNoGlObjectBehind) {
    std::vector<int> counts;
    for (int lap = 0; lap < 3; ++lap) {
        for (const char* line : {"new hillside", "new proving-ground"}) {
            run({line, "frames 1"});
            std::ignore = picture();
        }
        counts.push_back(render::count_gl_objects());
    }
    EXPECT_GT(counts[1], 100);
    EXPECT_EQ(counts[2], counts[1]);
}

TEST(Bench, TheHallHasThirtyMonstersAndFourMovingLightsInView) {
    const Ran ran = run_program({"bench", "render", "--quality", "low", "--size", "214x120"});
    ASSERT_EQ(ran.exit, Exit::Done) << ran.err;
    const Value report = parse_json(ran.out, "report").value();
    EXPECT_GE(std::stoi(at(report, "puppets")), 30);
    EXPECT_EQ(at(report, "lights"), "4");
    EXPECT_LE(std::stod(at(report, "median_ms")), std::stod(at(report, "p95_ms")));
}

} // namespace
} // namespace blobber
