// The script language: its syntax, its errors, its waits and what it prints.
#include "app/program.h"
#include "base/files.h"

namespace blobber {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::SizeIs;
using testing::StartsWith;

const std::string HALL = "new proving-ground\n";

std::string error_of(const std::string& script) {
    const Ran ran = run_piped(script);
    EXPECT_EQ(ran.exit, Exit::Failed) << script;
    return ran.err;
}

TEST(Script, AFailingLineIsNamedAndEndsTheScript) {
    const Ran ran = run_program({"script", "-"}, "# a comment\n\nstatte\nstate\n");
    EXPECT_EQ(ran.exit, Exit::Failed);
    EXPECT_EQ(ran.out, "");
    EXPECT_THAT(ran.err, AllOf(StartsWith("-:3: "), HasSubstr("did you mean \"state\"")));
}

TEST(Script, EveryMistakeGetsItsCauseAndChangesNothing) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"frames many", "'many'"},
        {"frames -1", "'-1'"},
        {"frames 1.5", "whole number"},
        {"ticks 99999999999999999999", "from 0 to"},
        {"frames 5 6", "'6'"},
        {"fps 0", "from 1 to"},
        {"place nan 4", "'nan'"},
        {"place 4 inf", "'inf'"},
        {"place 1e999 4", "'1e999'"},
        {"place 4", "expected Z"},
        {"spawn goul 4 4", "\"ghoul\""},
        {"new nowhere", "'nowhere'"},
        {"give nothing", "'nothing'"},
        {"hurt 4 1", "from 0 to 3"},
        {"aim nearest", "no such monster"},
        {"key tap Wibble", "'Wibble'"},
        {"key press W", "down up tap"},
        {"pad tap A", "pad plug"},
        {"pad axis LX 2", "from -1 to 1"},
        {"mouse tap 9", "'9'"},
        {"click Nothing", "'Nothing'"},
        {"hint \"open", "never closed"},
        {"load absent", "absent"},
        {"bind fly key:J", "'fly'"},
        {"set gameplay/playback_rate 11", "0.5 to 10"},
        {"set gameplay/speed 1", "speed"},
        {"expect /nothing == 1", "/nothing"},
        {"expect /play_ticks > 0", "but it is 0"},
        {"expect /mode < 1", "compares numbers"},
        {"expect /shots == none", "'none'"},
        {"", "expected a command"}};
    std::string script = HALL + "state\n";
    for (const auto& mistake : mistakes) {
        script += "try " + mistake.first + "\n";
    }
    const std::vector<Value> printed = play(script + "state");
    ASSERT_THAT(printed, SizeIs(mistakes.size() + 2));
    for (std::size_t index = 0; index < mistakes.size(); ++index) {
        EXPECT_THAT(at(printed[index + 1], "error"), HasSubstr(mistakes[index].second));
    }
    EXPECT_EQ(to_json(printed.front()), to_json(printed.back()));
}

TEST(Script, AByteOrderMarkAndWindowsLineEndsReadLikeACleanFile) {
    const std::string clean = run_program({"script", "-"}, HALL + "frames 2\nstate\n").out;
    const std::string marked = "\xEF\xBB\xBFnew proving-ground\r\nframes 2\r\nstate\r\n";
    const test::Folder folder;
    folder.write("marked.txt", marked);
    EXPECT_THAT(clean, HasSubstr("play_ticks"));
    EXPECT_EQ(run_program({"script", folder.path() / "marked.txt"}).out, clean);
    EXPECT_EQ(run_program({"script", "-"}, marked).out, clean);
}

TEST(Script, QuotesGroupWordsAndShieldTheCommentSign) {
    EXPECT_EQ(at(play("hint \"[{interact}]  #1\" # a comment").at(0), "text"), "[E]  #1");
}

TEST(Script, AtTheMainMenuThereIsNoGame) {
    EXPECT_THAT(*play("state").at(0).as<Value::Object>(), SizeIs(2));
    for (const char* line : {"ticks 1", "until held", "place 4 4", "god on", "save early"}) {
        EXPECT_THAT(error_of(line), HasSubstr("no game"));
    }
}

TEST(Script, EveryWaitEndsAndSaysWhereItStuck) {
    EXPECT_THAT(error_of(HALL + "key tap Enter\nuntil tick 50"),
                AllOf(HasSubstr("tick 0"), HasSubstr("clock is held")));
    EXPECT_THAT(error_of(HALL + "key tap Escape\nuntil tick 50"), HasSubstr("pause screen"));
    EXPECT_THAT(error_of(HALL + "until held"), HasSubstr("36000 ticks"));
    EXPECT_THAT(error_of(HALL + "frames 9\nuntil tick 5"), HasSubstr("has passed"));
    EXPECT_THAT(error_of(HALL + "spawn ghoul 40 38\nuntil tick 900000"), HasSubstr("defeated"));
}

TEST(Script, EventsTellEachThingOnce) {
    const std::vector<Value> printed = play(HALL + "frames 3\nkey tap F\nevents\nevents");
    EXPECT_EQ(at(printed.at(0), "0/kind"), "action");
    EXPECT_EQ(at(printed.at(0), "0/id"), "attack");
    EXPECT_EQ(at(printed.at(0), "1/kind"), "attack");
    EXPECT_EQ(at(printed.at(0), "1/actor"), "member:0");
    EXPECT_EQ(at(printed.at(0), "1/tick"), "3");
    EXPECT_EQ(to_json(printed.at(1)), "[]");
}

TEST(Script, AScreenshotIsAPngOfTheChosenSizeAndTakesNoTime) {
    const test::Folder folder;
    const std::string file = folder.path() / "view.png";
    const std::vector<Value> states =
        play(HALL + "state\nscreenshot \"" + file + "\"\nstate", {"--size", "512x256"});
    EXPECT_EQ(to_json(states.at(0)), to_json(states.at(1)));
    using namespace std::string_literals;
    EXPECT_EQ(read_file(file).value().substr(12, 12), "IHDR\0\0\2\0\0\0\1\0"s);
}

TEST(Script, ResizeGivesTheInterfaceAndScreenshotsAnotherSize) {
    const test::Folder folder;
    const std::string file = folder.path() / "view.png";
    const std::vector<Value> printed = play(HALL + "ui\nresize 512 256\nui\nscreenshot \"" + file +
                                                "\"\nresize 300 200\ntry resize 513 200",
                                            {"--size", "256x128"});
    EXPECT_NE(to_json(printed.at(0)), to_json(printed.at(1)));
    using namespace std::string_literals;
    EXPECT_EQ(read_file(file).value().substr(12, 12), "IHDR\0\0\2\0\0\0\1\0"s);
    EXPECT_THAT(at(printed.at(2), "error"), HasSubstr("cannot grow past 512x256"));
    EXPECT_THAT(error_of("resize 10 200"), HasSubstr("W must be a whole number from 160"));
}

TEST(Script, WithNoSoundDeviceTheGamePlaysSilently) {
    const Environment driver{"SDL_AUDIODRIVER", "absent"};
    EXPECT_EQ(at(play("frames 2\nnew\nkey tap F\nstate").at(0), "play_ticks"), "2");
}

} // namespace
} // namespace blobber
