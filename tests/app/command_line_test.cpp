// The executable's commands, options and exit statuses.
#include "app/program.h"

namespace blobber {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

Value printed_by(std::vector<std::string> arguments) {
    const Ran ran = run_program(std::move(arguments));
    EXPECT_EQ(ran.exit, Exit::Done) << ran.err;
    return parse_json(ran.out, "output").value();
}

TEST(CommandLine, HelpAndVersionGoToStandardOutput) {
    EXPECT_THAT(run_program({"--help"}).out, AllOf(HasSubstr("script"), HasSubstr("--seed")));
    EXPECT_THAT(run_program({"script", "--help"}).out, HasSubstr("--show"));
    EXPECT_EQ(run_program({"--version"}).out, "blobber " BLOBBER_VERSION "\n");
    EXPECT_EQ(run_program({"script", "--version"}).exit, Exit::Done);
}

TEST(CommandLine, WrongUsageExitsWithTwoAndNamesTheMistake) {
    const std::vector<std::vector<std::string>> mistakes{{"dance"},
                                                         {"--loud"},
                                                         {"script"},
                                                         {"dump", "unicorns"},
                                                         {"bench", "nothing"},
                                                         {"bench", "crowd", "--count", "0"},
                                                         {"--seed", "-1"},
                                                         {"--seed", "1.5"},
                                                         {"--seed", "99999999999999999999"},
                                                         {"--size", "640"},
                                                         {"--size", "0x0"},
                                                         {"--size", "640x480x2"},
                                                         {"--quality", "ultra"},
                                                         {"bot", "--mode", "fast"},
                                                         {"bot", "--goal", "fame"}};
    for (const std::vector<std::string>& arguments : mistakes) {
        const Ran ran = run_program(arguments);
        EXPECT_EQ(ran.exit, Exit::WrongUsage) << arguments.back();
        EXPECT_EQ(ran.out, "");
        EXPECT_THAT(ran.err, HasSubstr(arguments.size() > 1 ? arguments.back() : "--help"));
    }
}

TEST(CommandLine, OptionsCountBeforeOrAfterTheCommand) {
    const auto state = [](std::vector<std::string> arguments) {
        return run_program(std::move(arguments), "new proving-ground\nstate").out;
    };
    EXPECT_EQ(state({"--seed", "7", "script", "-"}), state({"script", "-", "--seed", "7"}));
    EXPECT_NE(state({"--seed", "7", "script", "-"}), state({"script", "-"}));
    EXPECT_EQ(state({"--seed", "1", "script", "-"}), state({"script", "-"}));
}

TEST(CommandLine, WithNoDisplayTheGameSaysSo) {
    const Environment driver{"SDL_VIDEODRIVER", "offscreen"};
    const Ran ran = run_program({});
    EXPECT_EQ(ran.exit, Exit::Failed);
    EXPECT_THAT(ran.err, HasSubstr("no display"));
}

TEST(CommandLine, BadContentStopsTheStartWithFileLineAndCause) {
    EXPECT_EQ(run_program({"check"}).exit, Exit::Done);
    const test::Folder mod;
    mod.write("items/odd.json", "{\n\"odd\": {\"name\": 3}}");
    const auto names_it = AllOf(HasSubstr("odd.json:2:"), HasSubstr("expected text"));
    const Ran checked = run_program({"check", "--mod", mod.path()});
    EXPECT_EQ(checked.exit, Exit::Failed);
    EXPECT_THAT(checked.out, names_it);
    const Ran started = run_program({"--mod", mod.path(), "script", "-"});
    EXPECT_EQ(started.exit, Exit::Failed);
    EXPECT_THAT(started.err, names_it);
}

TEST(CommandLine, DumpPrintsAnObjectKeyedById) {
    EXPECT_NE(at(printed_by({"dump", "monsters"}), "ghoul/name"), "nothing");
    EXPECT_EQ(at(printed_by({"dump", "actions"}), "attack/bindings/2"), "pad:RT");
}

TEST(CommandLine, TheCrowdBenchmarkTimesAsManyHuntersAsItIsAsked) {
    const Value result = printed_by({"bench", "crowd", "--count", "30"});
    EXPECT_EQ(at(result, "hunters"), "30");
    EXPECT_EQ(at(result, "ticks"), "240");
    EXPECT_LE(std::stod(at(result, "median_ms")), std::stod(at(result, "p95_ms")));
}

TEST(CommandLine, TheBotReportsItsWin) {
    const Value result = printed_by({"bot", "--mode", "turn-based", "--goal", "first-dungeon"});
    EXPECT_EQ(at(result, "won"), "true");
    EXPECT_GT(std::stod(at(result, "play_seconds")), 0);
}

TEST(CommandLine, AScriptThatCannotBeReadIsNamed) {
    const Ran ran = run_program({"script", "no-such-script.txt"});
    EXPECT_EQ(ran.exit, Exit::Failed);
    EXPECT_THAT(ran.err, StartsWith("no-such-script.txt: "));
}

} // namespace
} // namespace blobber
