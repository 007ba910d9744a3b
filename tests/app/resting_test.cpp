// The rest screen and the hourglass as the player meets them, through the real main loop.
#include "app/loop.h"
#include "save/catalogue.h"
#include "sim/actor/afflictions.h"

namespace blobber {
namespace {

using testing::HasSubstr;

class Camping : public LoopTest {
protected:
    std::string on_screen() {
        out.str("");
        run({"ui"});
        return out.str();
    }
    [[nodiscard]] std::string world_hash() const { return hash(loop->host().world()); }
};

TEST_F(Camping, RAndAcceptRestForEightHoursWhichShowAndEndInAnAutosave) {
    run({"new proving-ground", "hurt 0 20", "key tap R", "expect /screen == rest"});
    run({"key tap Enter", "frames 60", "expect /screen == world", "expect /date/hour == 12"});
    EXPECT_THAT(on_screen(), testing::AllOf(HasSubstr("Resting"), HasSubstr("Until 16:00")));
    EXPECT_THAT(list_saves(folder.path()), testing::IsEmpty());
    run({"frames 60", "expect /resting == false", "expect /date/hour == 16"});
    run({"expect /mode == real-time", "expect /party/food == 2"});
    EXPECT_THAT(list_saves(folder.path()), testing::SizeIs(1));
}

TEST_F(Camping, ADoubleClickOrAKeyStillHeldDoesNotEndIt) {
    run({"new proving-ground", "key down W", "key tap R", "click Rest", "frames 4", "mouse tap 1"});
    run({"key tap Enter", "frames 60", "expect /resting == true", "expect /mode == real-time"});
}

TEST_F(Camping, EscapeOrAnActionGetsThePartyUp) {
    run({"new proving-ground"});
    for (const char* press : {"key tap Escape", "key tap R", "key tap F"}) {
        run({"key tap R", "click Rest", "frames 20", "expect /resting == true", press});
        run({"expect /resting == false", "expect /screen == world"});
    }
}

TEST_F(Camping, APadWaitsForAnHourOrForAnEvent) {
    run({"new proving-ground", "pad plug"});
    const auto open = [&] {
        run({"pad down LB", "frames 1", "pad axis LX 0.7", "pad axis LY 0.7", "frames 2"});
        run({"pad up LB", "pad axis LX 0", "pad axis LY 0", "frames 2", "expect /screen == rest"});
    };
    open();
    run({"pad tap Down", "pad tap Right", "pad tap Down", "pad tap A", "frames 40"});
    run({"expect /resting == false", "expect /date/hour == 10", "expect /party/food == 3"});
    open();
    run({"pad tap Right", "pad tap A", "frames 220"});
    run({"expect /resting == false", "expect /date/day == 2", "expect /date/hour == 0"});
}

TEST_F(Camping, ItSaysWhyNotAndAsksBeforeAnAfflictionKills) {
    run({"new proving-ground"});
    Game game = *loop->host().game();
    Events events;
    Scene scene{game.world, test::content(), events};
    afflict(scene, ActorId::of(3), {"doomed"}, Ticks::from_seconds(100));
    loop->host().enter(game);
    run({"key tap R", "click Rest", "expect /screen == confirm"});
    EXPECT_THAT(on_screen(), HasSubstr("Doom would kill Oswin."));
    run({"click Rest", "frames 1", "expect /screen == world", "expect /resting == true"});

    run({"new proving-ground", "spawn ghoul 40 10", "key tap R"});
    EXPECT_FALSE(interpreter.run_line("click Rest"));
    run({"expect /resting == false", "expect /screen == rest"});
    EXPECT_THAT(on_screen(), HasSubstr("Not while you are hunted."));
}

TEST_F(Camping, BackspaceTheWheelAndTheDefeatScreenTurnTheHourglass) {
    run({"new proving-ground", "spawn ghoul 40 38", "key tap Enter", "until held"});
    const std::string before = world_hash();
    const auto fall = [&] {
        run({"key tap F", "hurt 0 999", "hurt 1 999", "hurt 2 999", "hurt 3 999", "frames 1"});
        run({"expect /screen == defeat"});
    };
    fall();
    run({"key tap Backspace", "expect /screen == world"});
    EXPECT_EQ(world_hash(), before);
    fall();
    run({"frames 100", "click Turn the hourglass (2)", "expect /screen == world"});
    EXPECT_EQ(world_hash(), before);
    run({"key tap F", "pad plug", "pad down LB", "pad tap Back", "pad up LB", "frames 1"});
    EXPECT_EQ(world_hash(), before);
    run({"save spent", "load spent", "expect /hourglass == 0", "expect /mode == turn-based"});
}

TEST(CampingReplay, OneWithARestAndARewindVerifies) {
    const test::Folder folder;
    const std::string file = (folder.path() / "camp.replay").string();
    folder.write("script", "new proving-ground\nkey tap R\nclick Rest\nframes 130\n"
                           "spawn ghoul 40 38\nkey tap Enter\nkey tap F\nkey tap F\n"
                           "key tap Backspace\nexpect /hourglass == 2\nkey tap G\nframes 99\n");
    const std::string script = (folder.path() / "script").string();
    ASSERT_EQ(run_program({"script", script, "--record", file}).exit, Exit::Done);
    EXPECT_EQ(run_program({"replay", file, "--verify"}).exit, Exit::Done);
}

} // namespace
} // namespace blobber
