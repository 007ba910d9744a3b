// The same keys on the same ticks, through the real main loop, give the same World.
#include "app/program.h"

#include <fmt/format.h>

namespace blobber {
namespace {

/// Three ghouls in reach: enough to outlast the first blows and hit back.
const std::string BRAWL = "new proving-ground\nspawn ghoul 40 38.8\nspawn ghoul 41.2 40\n"
                          "spawn ghoul 38.8 40\naim nearest\n";

const std::string ROAMING = R"(new proving-ground
spawn ghoul 40 30
spawn bone-archer 50 30
spawn cultist 30 28
pad plug
key down W
until tick 21
key down Left
key down Space
until tick 48
key up Left
key up Space
mouse move 131 -17
key down F
until tick 101
key up W
pad axis RX 0.7
pad axis LX -0.8
until tick 163
pad axis RX 0
pad axis LX 0
mouse down 2
until tick 607
)";

std::string hash_after(const std::string& script) {
    const std::vector<Value> printed = play(script + "state");
    return printed.empty() ? script : at(printed.back(), "hash");
}

TEST(TwinRuns, AgreeAtAnyFrameRate) {
    const std::string usual = hash_after(ROAMING);
    for (const int rate : {7, 30, 144}) {
        EXPECT_EQ(hash_after(fmt::format("fps {}\n{}", rate, ROAMING)), usual) << rate;
    }
    EXPECT_NE(hash_after(ROAMING + "frames 1\n"), usual);
}

TEST(TwinRuns, AgreeWhenTheFrameRateJitters) {
    std::string jittery = BRAWL + "key down F\nkey down Right\n";
    for (int tick = 1; tick <= 600; tick += 1 + tick % 7) {
        jittery += fmt::format("fps {}\nuntil tick {}\n", 11 + tick * 37 % 200, tick);
    }
    EXPECT_EQ(hash_after(jittery + "until tick 600\n"),
              hash_after(BRAWL + "key down F\nkey down Right\nuntil tick 600\n"));
}

TEST(TwinRuns, ABrawlHasHitsBothWays) {
    const Value events = play(BRAWL + "key down F\nuntil tick 900\nevents").at(0);
    std::string hitters;
    for (const Value& event : *events.as<Value::List>()) {
        hitters += at(event, "kind") == "hit" ? at(event, "actor") : "";
    }
    EXPECT_THAT(hitters, testing::HasSubstr("member"));
    EXPECT_THAT(hitters, testing::HasSubstr("monster"));
}

TEST(TwinRuns, ABrawlAgreesBetweenModesAtAnyPlaybackRate) {
    const std::string in_real_time = hash_after(BRAWL + "key down F\nuntil tick 900\n");
    for (const auto& [playback, frames] : {std::pair{0.5, 30}, {3.0, 60}, {7.3, 144}, {10.0, 30}}) {
        const std::string script = fmt::format("set gameplay/playback_rate {}\nfps {}\n{}"
                                               "key down Enter\nkey down F\nuntil tick 900\n"
                                               "expect /mode == turn-based\n",
                                               playback, frames, BRAWL);
        EXPECT_EQ(hash_after(script), in_real_time) << playback;
    }
}

TEST(TwinRuns, ABrawlAgreesWithEnterPressedAHundredTimes) {
    std::string script = BRAWL + "key down F\n";
    for (int press = 1; press <= 100; ++press) {
        script += fmt::format("key down Enter\nkey up Enter\nuntil tick {}\nexpect /mode == {}\n",
                              press * 9, press % 2 == 1 ? "turn-based" : "real-time");
    }
    EXPECT_EQ(hash_after(script), hash_after(BRAWL + "key down F\nuntil tick 900\n"));
}

TEST(TwinRuns, AgreeWhenSavedAndLoadedInMidFight) {
    EXPECT_EQ(hash_after(ROAMING + "save twin\nuntil tick 700\nload twin\nuntil tick 900\n"),
              hash_after(ROAMING + "until tick 900\n"));
}

TEST(TwinRuns, AgreeWhenOnePausesAndTakesTicksFlatOut) {
    const std::string walking = BRAWL + "key down S\n";
    EXPECT_EQ(hash_after(walking + "ticks 50\nkey tap Escape\nframes 99\nkey tap Escape\n"
                                   "until tick 200\n"),
              hash_after(walking + "until tick 200\n"));
}

TEST(TwinRuns, AHeldClockChangesNothingInTenThousandFrames) {
    const std::string held = ROAMING + "key up F\nkey tap Enter\nuntil held\n";
    EXPECT_EQ(hash_after(held + "frames 10000\n"), hash_after(held));
}

} // namespace
} // namespace blobber
