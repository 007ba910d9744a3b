// What the main loop asks of its window and its speakers, and the saves that it makes by itself.
#include "app/program.h"
#include "app/script/interpreter.h"
#include "save/save_file.h"

#include <sstream>

namespace blobber {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Loop : public testing::Test {
protected:
    void run(std::initializer_list<std::string_view> lines) {
        for (const std::string_view line : lines) {
            const Result<> done = interpreter.run_line(line);
            ASSERT_TRUE(done) << line << ": " << done.error();
        }
    }
    std::vector<SoundId> cues_of(std::initializer_list<std::string_view> lines) {
        const Tempo before = Tempo::of(*loop->host().game());
        run(lines);
        return cues(before, *loop->host().game(), {});
    }

    test::Folder folder;
    Launch launch{.user_folder = folder.path()};
    std::ostringstream out;
    std::unique_ptr<Display> display;
    std::unique_ptr<MainLoop> loop =
        MainLoop::create(test::content(), launch, Hands::Pretend, Sound::Off, out).value();
    script::Interpreter interpreter{*loop, launch, display, out};
};

TEST_F(Loop, ClicksLandOnTheirWidgetAtEveryDisplayDensity) {
    for (const int width : {1280, 1600, 2560}) {
        loop->set_viewport({{width, width * 9 / 16}, {1280, 720}});
        run({"new proving-ground", "key tap Escape", "click Resume", "expect /screen == world"});
    }
}

TEST_F(Loop, AltEnterFillsTheScreenAndDoesNothingElse) {
    run({"key tap Alt+Enter", "expect /screen == main-menu"});
    EXPECT_TRUE(loop->fullscreen());
    run({"new proving-ground", "key tap Alt+Enter", "expect /mode == real-time"});
    EXPECT_FALSE(loop->fullscreen());
}

TEST_F(Loop, ANewGameFromTheMenuIsSavedAtOnceAndHasAFreshSeed) {
    run({"new"});
    EXPECT_THAT(saved_slots(folder.path()), IsEmpty());
    const DiceStreams first = loop->host().world().dice;
    loop->host().start_adventure();
    EXPECT_THAT(saved_slots(folder.path()), ElementsAre("auto"));
    EXPECT_NE(loop->host().world().dice, first);
}

TEST_F(Loop, ASaveThatFailsIsShownAndHoldsTheGame) {
    std::filesystem::create_directories(folder.path() / "saves/quick.json/in-the-way");
    run({"new proving-ground", "key tap F5", "ui", "expect /play_ticks == 0"});
    EXPECT_THAT(out.str(), testing::HasSubstr("quick"));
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
