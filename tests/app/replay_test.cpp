// Recordings, replays and reports, through the whole program.
#include "app/program.h"
#include "base/files.h"

#include <cassert>
#include <csignal>
#include <iostream>
#include <sstream>

namespace blobber {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::string FIGHT = "new proving-ground\nspawn ghoul 40 36\nkey down F\nkey down Left\n"
                          "until tick 200\nkey up Left\nkey up F\n";

/// A script, at whose end something goes badly wrong.
class Fatal final : public std::stringbuf {
public:
    Fatal(const std::string& script, void (*mishap)()) : std::stringbuf{script}, mishap_{mishap} {}

private:
    int_type underflow() noexcept override {
        mishap_();
        return traits_type::eof();
    }

    void (*mishap_)();
};

class Replays : public testing::Test {
protected:
    /// The hash that a replay ends with, which must verify.
    static std::string verified(const fs::path& file) {
        const Ran ran = run_program({"replay", file, "--verify"});
        EXPECT_EQ(ran.exit, Exit::Done) << ran.err;
        EXPECT_EQ(ran.err, "");
        return at(parse_json(ran.out, "output").value_or(Value{}), "hash");
    }

    [[nodiscard]] fs::path only_report() const {
        std::vector<fs::path> found;
        for (const fs::directory_entry& entry : fs::directory_iterator{user / "reports"}) {
            if (entry.is_directory()) {
                found.push_back(entry.path());
            }
        }
        EXPECT_EQ(found.size(), 1U);
        return found.at(0);
    }

    void run_until(const std::string& lines, void (*mishap)()) const {
        Fatal script{lines, mishap};
        std::istream in{&script};
        std::ignore =
            run_command_line({"script", "-", "--user-dir", user}, {in, std::cout, std::cerr});
    }

    test::Folder folder;
    fs::path user = folder.path() / "user";
    std::string recording = folder.path() / "game.replay";
};

TEST_F(Replays, ARecordingGoesOnThroughLoadsAndNewGames) {
    const auto printed = play(FIGHT + "save a\nframes 50\nnew\nframes 20\nload a\nframes 30\nstate",
                              {"--record", recording});
    EXPECT_EQ(verified(recording), at(printed.back(), "hash"));
    EXPECT_THAT(run_program({"replay", recording, "--verify"}).out, HasSubstr("\"games\": 3"));
}

TEST_F(Replays, AScriptThatFailsStillLeavesAWholeRecording) {
    const Ran ran = run_program({"script", "-", "--record", recording}, FIGHT + "state\ndance");
    EXPECT_EQ(ran.exit, Exit::Failed);
    EXPECT_EQ(verified(recording), at(parse_json(ran.out, "output").value(), "hash"));
}

TEST_F(Replays, TheBotsWholeGameVerifies) {
    const Ran ran = run_program({"bot", "--mode", "turn-based", "--record", recording});
    const double seconds = std::stod(at(parse_json(ran.out, "output").value(), "play_seconds"));
    const Ran verify = run_program({"replay", recording, "--verify"});
    EXPECT_EQ(verify.exit, Exit::Done) << verify.err;
    EXPECT_EQ(at(parse_json(verify.out, "output").value(), "play_ticks"),
              std::to_string(Ticks::from_seconds(seconds).count));
}

TEST_F(Replays, VerifyWarnsOfOtherContentAndFailsAtTheStepThatDiffers) {
    play(FIGHT, {"--record", recording});
    Value ghoul;
    ghoul["ghoul"] = *parse_json(run_program({"dump", "monsters"}).out, "").value().find("ghoul");
    ghoul["ghoul"]["health"] = {std::int64_t{999}};
    folder.write("tough/monsters.json", to_json(ghoul));
    const Ran ran =
        run_program({"replay", recording, "--verify", "--mod", folder.path() / "tough"});
    EXPECT_EQ(ran.exit, Exit::Failed);
    EXPECT_THAT(ran.err, AllOf(HasSubstr("then no mods; now mods: tough"),
                               HasSubstr("step 1 (the command \"spawn\", at tick 0) differs")));
}

TEST_F(Replays, ARecordingThatCannotBeWrittenFailsTheCommand) {
    for (const fs::path& file : {folder.path() / "no/such/folder", fs::path{"/dev/full"}}) {
        const Ran ran = run_program({"script", "-", "--record", file}, FIGHT);
        EXPECT_EQ(ran.exit, Exit::Failed);
        EXPECT_THAT(ran.err, HasSubstr(file.string() + " cannot be written"));
    }
}

TEST_F(Replays, OneIsWatchedWithItsHudAndNoPressChangesIt) {
    const std::string hash = at(play(FIGHT + "state", {"--record", recording}).back(), "hash");
    const auto printed = play("pad plug\nreplay " + recording + R"(
        key down W
        key tap G
        key tap F5
        pad tap Start
        expect /screen == replay-pause
        pad tap B
        pad tap A
        ui
        frames 110
        state
        frames 130
        expect /screen == main-menu)",
                              {"--user-dir", user});
    EXPECT_THAT(to_json(printed.at(0)),
                AllOf(HasSubstr("\"Replay\""), HasSubstr("2×"), HasSubstr("Asha")));
    EXPECT_EQ(at(printed.at(1), "hash"), hash);
    EXPECT_FALSE(fs::exists(user / "saves"));
}

TEST_F(Replays, AFightByTurnsIsWatchedWithAPauseBeforeEachAction) {
    play("new proving-ground\nspawn ghoul 40 36\nkey tap Enter\nkey down F\nuntil tick 100",
         {"--record", recording});
    const auto printed = play("replay " + recording + "\nframes 20\nstate\nframes 40\nstate");
    EXPECT_EQ(at(printed.at(0), "play_ticks"), at(printed.at(1), "play_ticks"));
    EXPECT_EQ(at(printed.at(0), "acting"), "0");
    EXPECT_EQ(at(printed.at(1), "acting"), "1");
}

TEST_F(Replays, OneThatIsWatchedStopsOnScreenWhereItIsDamaged) {
    play(FIGHT, {"--record", recording});
    const std::string text = read_file(recording).value();
    folder.write("game.replay", text.substr(0, text.size() - 500));
    const auto printed = play("replay " + recording + "\nframes 400\nexpect /screen == alert\nui");
    EXPECT_THAT(to_json(printed.back()), HasSubstr("cut short"));
}

TEST_F(Replays, ReportAProblemLeavesAReplayAndALogAndSaysWhere) {
    const auto printed =
        play(FIGHT + "key tap Escape\nclick \"Report a problem\"\nstate\nui", {"--user-dir", user});
    const fs::path report = only_report();
    EXPECT_THAT(to_json(printed.at(1)), HasSubstr(report.string()));
    EXPECT_EQ(verified(report / "game.replay"), at(printed.at(0), "hash"));
    EXPECT_THAT(read_file(report / "log.txt").value(),
                AllOf(HasSubstr("Blobber " BLOBBER_VERSION), HasSubstr("proving-ground")));
}

TEST_F(Replays, AReportThatCannotBeWrittenSaysWhy) {
    folder.write("user/reports", "a file in the way");
    const auto printed =
        play(FIGHT + "key tap Escape\nclick \"Report a problem\"\nui", {"--user-dir", user});
    EXPECT_THAT(to_json(printed.back()), HasSubstr("cannot be written"));
}

int overflow_the_stack(int depth) {
    const std::array<volatile int, 1000> room{depth};
    return depth < 0 ? 0 : overflow_the_stack(depth + 1) + room[0];
}

struct Crash {
    void (*mishap)();
    int signal{};
    std::string cause;
};

TEST_F(Replays, ACrashLeavesAReplayAndALogAndTheNextStartSaysWhere) {
    const std::string hash =
        at(parse_json(run_program({"script", "-"}, FIGHT + "state").out, "").value(), "hash");
    const std::vector<Crash> crashes{
        {[] { overflow_the_stack(0); }, SIGSEGV, "a segmentation fault"},
        {[] { std::raise(SIGFPE); }, SIGFPE, "an arithmetic fault"},
        {[] { assert(FIGHT.empty()); }, SIGABRT, "a failed check"},
        {[] { throw std::runtime_error{"no floor"}; }, SIGABRT, "an uncaught exception: no floor"},
    };
    for (const Crash& crash : crashes) {
        fs::remove_all(user);
        EXPECT_EXIT(run_until(FIGHT, crash.mishap), testing::KilledBySignal(crash.signal),
                    AllOf(HasSubstr(crash.cause), HasSubstr((user / "reports/crash-").string())));
        const fs::path report = only_report();
        EXPECT_EQ(verified(report / "game.replay"), hash);
        EXPECT_THAT(read_file(report / "log.txt").value(),
                    AllOf(HasSubstr("proving-ground"), HasSubstr(crash.cause)));
    }
    const std::vector<std::string> start{"script", "-", "--user-dir", user};
    EXPECT_THAT(run_program(start, "ui").out, HasSubstr(only_report().string()));
    EXPECT_THAT(run_program(start, "ui").out, Not(HasSubstr("crash")));
}

TEST_F(Replays, AfterACrashAtTheMainMenuTheNextStartLeavesTheModsOut) {
    folder.write("user/settings.json", R"({"mods": ["orbs"]})");
    folder.write("user/mods/orbs/items.json",
                 R"({"orb": {"name": "Orb", "icon": "skull", "kind": "treasure"}})");
    EXPECT_EXIT(run_until("", [] { std::abort(); }), testing::KilledBySignal(SIGABRT), "crashed");
    const std::vector<std::string> start{"script", "-", "--user-dir", user};
    EXPECT_THAT(run_program(start, "new\ngive orb").err,
                AllOf(HasSubstr("none is in use"), HasSubstr("there is no item 'orb'")));
    EXPECT_EQ(run_program(start, "new\ngive orb").exit, Exit::Done);
}

} // namespace
} // namespace blobber
