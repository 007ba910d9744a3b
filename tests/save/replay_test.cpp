// Recording games, and playing them back.
#include "base/files.h"
#include "base/json.h"
#include "save/replay/command_fields.h"
#include "save/replay/playback.h"
#include "save/replay/recording.h"
#include "support/table.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <sstream>

namespace blobber::replay {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;
using Lines = std::vector<std::string>;

Provenance here_and_now(const Content& content = test::content()) {
    return Provenance::of(content, "test");
}

std::string text_of(const Tape& tape) {
    std::string text;
    tape.write_out([&](std::string_view piece) { text += piece; });
    return text;
}

Lines lines_of(const std::string& text) {
    Lines lines;
    std::istringstream stream{text};
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    return lines;
}

std::string joined(const Lines& lines) {
    return fmt::format("{}\n", fmt::join(lines, "\n"));
}

/// A restless fight in both modes. Answers the World that it ends in.
World record_a_fight(Tape& tape, int steps) {
    test::Table table{true};
    Recording recording{table, tape, here_and_now()};
    table.cheat(command::God{true});
    table.spawn("bone-archer", 40, 30);
    table.spawn("cultist", 44, 31);
    table.spawn("ghoul", 38, 35);
    Dice dice = Dice::seeded(test::seed(), "replay");
    for (int step = 0; step < steps; ++step) {
        test::play_at_random(table, dice);
        table.step();
    }
    recording.seal();
    return table.world();
}

/// Step 1 calls a ghoul, and steps 2 to 401 are ticks 1 to 400, in which it comes and strikes.
Lines a_ghoul_attacks() {
    Tape tape;
    test::Table table{false};
    Recording recording{table, tape, here_and_now()};
    table.spawn("ghoul", 40, 34);
    table.steps(400);
    recording.seal();
    return lines_of(text_of(tape));
}

Playback played(const std::string& text, const Content& content = test::content()) {
    Playback playback = Playback::of(text, "file", content, here_and_now(content)).value();
    for (Events events; !playback.over(); events.clear()) {
        playback.advance(events);
    }
    return playback;
}

std::string trouble_with(const std::string& text) {
    const auto opened = Playback::of(text, "file", test::content(), here_and_now());
    return opened ? played(text).trouble() : opened.error();
}

/// The shipped content, with a number of the ghoul's changed.
template <class Edit>
Content with_ghoul(Edit edit) {
    Content content = test::content();
    edit(content.monsters.at({"ghoul"}));
    return content;
}

TEST(Replay, AFightPlaysBackToTheSameWorld) {
    Tape tape;
    const World world = record_a_fight(tape, 3000);
    const std::string text = text_of(tape);
    EXPECT_THAT(text, AllOf(HasSubstr("\nf "), HasSubstr("\ns "), HasSubstr("\"attack\""),
                            HasSubstr("\nreal-time\n")));
    const Playback playback = played(text);
    EXPECT_EQ(playback.trouble(), "");
    EXPECT_EQ(playback.warning(), "");
    EXPECT_TRUE(playback.game().world == world);
}

TEST(Replay, EveryFieldOfACommandIsWrittenAndReadBack) {
    const std::vector<Command> samples{
        command::Cast{3, {"mend"}, 2},
        command::Equip{1, {77}, GearPlace::RightRing},
        command::Take{{"a \"chest\"\n"}, StackId{5}},
        command::Take{{"chest"}, {}},
        command::Sell{{"pedlar"}, {9}, 4},
        command::Ready{2, {"mend"}, false},
        command::Place{{0.1F, 1.0F / 3}, -33.3F, {}},
        command::Wake{},
        command::Steer{-17'999, 8500, {-100, 31, true}},
    };
    for (const Command& sample : samples) {
        const std::string text = step_text(sample);
        EXPECT_EQ(text.find('\n'), std::string::npos);
        EXPECT_TRUE(std::get<Command>(parse_step(text, test::content()).value()) == sample) << text;
    }
}

TEST(Replay, TheVeryStepThatDiffersIsNamed) {
    Lines lines = a_ghoul_attacks();
    ASSERT_THAT(lines.at(103), StartsWith("t ")); // After four lines, these are ticks from 1.
    lines.at(103).back() = lines.at(103).back() == '0' ? '1' : '0';
    EXPECT_EQ(trouble_with(joined(lines)),
              "file:104: step 101 (a tick, at tick 100) differs from the recording");

    lines = a_ghoul_attacks();
    lines.insert(lines.begin() + 50, R"(c {"kind": "use", "fixture": "nothing"} 0000)");
    EXPECT_THAT(trouble_with(joined(lines)),
                StartsWith("file:51: step 48 (the command \"use\", at tick 46) differs from the "
                           "recording. It is refused: "));
}

TEST(Replay, ADifferenceThatNoPulseShowsIsFoundByTheNextHash) {
    Lines lines = a_ghoul_attacks();
    const std::string pulse_there = lines.at(9).substr(2);
    lines.insert(lines.begin() + 10,
                 R"(c {"kind": "set-difficulty", "difficulty": "hard"} )" + pulse_there);
    lines.resize(20);
    lines.push_back(a_ghoul_attacks().at(3));
    EXPECT_THAT(trouble_with(joined(lines)),
                HasSubstr("differs from the recording by step 17 (tick 15), and last agreed with "
                          "it after step 1 (tick 0)"));
}

TEST(Replay, UnderOtherContentItWarnsAndStopsWhereItFirstDiffers) {
    const std::string text = joined(a_ghoul_attacks());
    const Content renamed = with_ghoul([](MonsterType& ghoul) { ghoul.name = "Ghast"; });
    const Playback same = played(text, renamed);
    EXPECT_THAT(same.warning(), HasSubstr("with other content"));
    EXPECT_EQ(same.trouble(), "");
    EXPECT_EQ(same.steps(), 401);

    const Content tougher = with_ghoul([](MonsterType& ghoul) { ghoul.health += 1; });
    EXPECT_THAT(played(text, tougher).trouble(), HasSubstr("step 1 (the command \"spawn\""));
}

TEST(Replay, AnOlderStartingSaveGoesThroughTheMigrations) {
    Value start = parse_json(a_ghoul_attacks().at(1).substr(word::GAME.size()), {}).value();
    start["provenance"]["build"] = {std::string{"0.0.1"}};
    start["save"] = read_json(test::in_source("saves/v1/mid-fight.json")).value();
    const Playback playback = played(joined({std::string{FIRST_LINE}, "game " + to_json(start),
                                             "t ----", "hash 0123456789abcdef", "end"}));
    EXPECT_THAT(playback.warning(), HasSubstr("another build (0.0.1; this is test)"));
    EXPECT_EQ(playback.trouble(), "");
    const Value* then = start.follow("save/sections/clock/now");
    EXPECT_EQ(playback.game().world.now.count, *then->as<std::int64_t>() + 1);
}

TEST(Replay, ADamagedOneSaysWhereAndWhy) {
    const Lines whole = a_ghoul_attacks();
    const auto with_line = [&](std::size_t index, const std::string& line) {
        Lines lines = whole;
        lines.at(index) = line;
        return trouble_with(joined(lines));
    };
    EXPECT_EQ(trouble_with(""), "file: this is not a Blobber replay");
    EXPECT_THAT(with_line(0, "blobber-replay 2"), HasSubstr("format that this Blobber cannot"));
    EXPECT_THAT(with_line(1, "game {"), StartsWith("file:2: the replay is damaged: not valid"));
    EXPECT_THAT(with_line(1, "game {}"), HasSubstr("needs its provenance, hash and save"));
    EXPECT_THAT(with_line(1, "t 0000"), HasSubstr("does not begin with a game"));
    EXPECT_THAT(with_line(1, "end"), HasSubstr("more after its end"));
    EXPECT_EQ(with_line(9, "t zzzz"), "file:10: the replay is damaged: this line is no step");
    EXPECT_THAT(with_line(9, "s 0 0 900 0 0 0000"), HasSubstr("step 7 cannot be read"));
    EXPECT_THAT(with_line(9, R"(c {"kind": "wait", "member": 9} 0000)"), HasSubstr("9 is outside"));
    EXPECT_THAT(with_line(3, "hash 12"), HasSubstr("no hash"));
    EXPECT_EQ(trouble_with(joined({whole.begin(), whole.begin() + 10}) + "t 1"),
              "file:11: the replay is cut short after step 7");
    EXPECT_THAT(trouble_with(joined({whole.front(), "end"})), HasSubstr("no game was begun"));
}

TEST(Replay, OneThatAnEditorHasSavedStillPlays) {
    const std::string text =
        "\xEF\xBB\xBF" + fmt::format("{}", fmt::join(a_ghoul_attacks(), "\r\n"));
    EXPECT_EQ(trouble_with(text), "");
}

TEST(Replay, MemoryKeepsTheLatestPlayAndTheCopyAllOfIt) {
    constexpr std::size_t REEL = 20'000;
    std::ostringstream copy;
    Tape tape{REEL};
    tape.copy_to(copy);
    const World world = record_a_fight(tape, 12'000);
    const Playback all = played(copy.str() + "end\n");
    const Playback latest = played(text_of(tape));
    EXPECT_EQ(all.trouble() + latest.trouble(), "");
    EXPECT_TRUE(all.game().world == world && latest.game().world == world);
    EXPECT_GT(all.games(), 3);
    EXPECT_LE(latest.games(), 2);
}

} // namespace
} // namespace blobber::replay
