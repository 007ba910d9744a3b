// The soak as a whole: a short run, and what it does when something breaks under it.
#include "app/program.h"
#include "app/soak/summary.h"
#include "app/soak/way_back.h"
#include "save/replay/playback.h"
#include "save/save_file.h"

#include <sstream>

namespace blobber::soak {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST(Soak, AShortRunByBothPlayersBreachesNothingAndLeavesTheUserFolderAlone) {
    const test::Folder user;
    const Ran ran = run_program({"soak", "--minutes", "8", "--seed", std::to_string(test::seed()),
                                 "--user-dir", user.path().string()});
    ASSERT_EQ(ran.exit, Exit::Done) << ran.err;
    const Value summary = parse_json(ran.out, "the last line").value();
    const auto figure = [&](std::string_view path) { return std::stoll(at(summary, path)); };
    EXPECT_EQ(at(summary, "breach"), "null");
    EXPECT_GE(figure("ticks/bot") + figure("ticks/random"), 8 * 60 * TICKS_PER_SECOND);
    EXPECT_GT(figure("ticks/random"), figure("ticks/bot") / 10);
    EXPECT_GT(figure("inputs"), 100);
    for (const char* check : {"bodies", "items", "caches", "time", "menus", "state", "saves"}) {
        EXPECT_GT(figure(std::string{"checks/"} + check), 0) << check;
    }
    EXPECT_TRUE(std::filesystem::is_empty(user.path()));
}

TEST(Soak, ALengthThatIsNoneIsWrongUsage) {
    for (const char* length : {"0", "nan", "soon", "1e9"}) {
        const Ran ran = run_program({"soak", "--hours", length});
        EXPECT_EQ(ran.exit, Exit::WrongUsage) << length;
        EXPECT_THAT(ran.err, HasSubstr("is not a number above 0"));
    }
}

class BrokenSoak : public testing::Test {
protected:
    BrokenSoak() { rig.enter(new_game(rig.content(), {"proving-ground"}, test::seed())); }

    /// Behind the rules' back.
    World& world() { return const_cast<World&>(rig.game()->world); }

    /// The name of the check that fails within half a minute.
    std::string_view breached() {
        try {
            return_to_the_world(rig, fingers);
            rig.run_steps(30 * TICKS_PER_SECOND);
        } catch (const Halt&) {
            return CHECK_NAMES.at(static_cast<std::size_t>(rig.breach().value().check));
        }
        return "none";
    }

    test::Folder folder;
    Launch launch{.seed = 77, .user_folder = folder.path() / "user"};
    std::ostringstream messages;
    std::unique_ptr<MainLoop> loop =
        MainLoop::create(test::content(), launch, Hands::Pretend, Sound::Off, messages).value();
    Tally tally;
    Rig rig{*loop, nullptr, tally, {INT32_MAX}};
    Fingers fingers{rig};
};

TEST_F(BrokenSoak, ABreachIsNamedWithItsTickAndSeedAndLeavesAReplayAndASave) {
    EXPECT_EQ(breached(), "none");
    world().party.body.position.x = 2.2F;
    ASSERT_EQ(breached(), "bodies");
    EXPECT_THAT(report_breach(*rig.breach(), tally, rig.content(), launch, loop->black_box()),
                AllOf(HasSubstr("\"bodies\" failed at tick 1801 in proving-ground, on seed 77"),
                      HasSubstr("blobber soak --seed 77 --minutes 2")));
    const std::filesystem::path kept = folder.path() / "user-breach";
    EXPECT_EQ(load_game(rig.content(), kept, "breach").value().world.now, Ticks{1801});
    EXPECT_TRUE(
        replay::Playback::open(kept / "game.replay", rig.content(), provenance_of(rig.content())));
}

TEST_F(BrokenSoak, AnItemMadeIsABreach) {
    ++world().party.pack.at(0).count;
    EXPECT_EQ(breached(), "items");
}

TEST_F(BrokenSoak, AnIdUsedTwiceIsABreach) {
    world().party.pack.at(0).id = world().party.pack.at(1).id;
    EXPECT_EQ(breached(), "state");
}

TEST_F(BrokenSoak, AWorldThatPartsFromItsTwinIsABreach) {
    rig.set_pilot([&](Playthrough& /*playthrough*/) { world().dice.loot.next(); });
    EXPECT_EQ(breached(), "caches");
}

TEST_F(BrokenSoak, AHoldWithNoScreenIsABreach) {
    loop->set_loading(0.5F);
    EXPECT_EQ(breached(), "time");
}

TEST_F(BrokenSoak, ScreensThatNeverEndAreABreach) {
    loop->watch_actions([&](Action /*action*/) { loop->interface().alert("Again."); });
    loop->interface().alert("Once.");
    EXPECT_EQ(breached(), "menus");
}

} // namespace
} // namespace blobber::soak
