// `replay --film`, with the real ffmpeg.
#include "app/program.h"
#include "base/files.h"
#include "base/system/child_process.h"

namespace blobber {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

class Films : public testing::Test {
protected:
    Films() {
        play("new proving-ground\nspawn ghoul 40 38\nkey down F\nuntil tick 60",
             {"--record", recording});
    }

    [[nodiscard]] Ran film(const fs::path& out) const {
        return run_program({"replay", recording, "--film", out, "--fps", "10", "--size", "161x121",
                            "--quality", "low"});
    }

    /// What ffmpeg decodes from a film, in the raw format that `how` asks for.
    [[nodiscard]] static std::string decoded(const fs::path& file, std::vector<std::string> how) {
        const test::Folder scratch;
        how.insert(how.begin(), {"ffmpeg", "-loglevel", "error", "-i", "file:" + file.string()});
        how.push_back(scratch.path() / "raw");
        EXPECT_TRUE(ChildProcess::start(how).value()->finish());
        return read_file(how.back()).value();
    }

    [[nodiscard]] std::vector<std::string> files() const {
        std::vector<std::string> names;
        for (const fs::path& file : fs::directory_iterator{folder.path()}) {
            names.push_back(file.filename());
        }
        return names;
    }

    test::Folder folder;
    std::string recording = folder.path() / "game.replay";
};

TEST_F(Films, OneHasEveryFrameOfGameTimeAndItsSound) {
    const fs::path out = folder.path() / "-a: $(fight).mp4";
    const Ran ran = film(out);
    ASSERT_EQ(ran.exit, Exit::Done) << ran.err;
    // A second of play, and two in which its last moment stays.
    EXPECT_EQ(at(parse_json(ran.out, "output").value(), "frames"), "30");
    EXPECT_THAT(ran.err, HasSubstr("100% (frame 30 of 30)"));
    EXPECT_THAT(files(), UnorderedElementsAre("game.replay", out.filename()));

    constexpr std::size_t FRAME = std::size_t{162} * 122;
    const std::string pictures = decoded(out, {"-f", "rawvideo", "-pix_fmt", "gray"});
    ASSERT_EQ(pictures.size(), 30 * FRAME);
    EXPECT_NE(pictures.substr(0, FRAME), pictures.substr(10 * FRAME, FRAME));
    const std::string sound = decoded(out, {"-f", "s8", "-ac", "1", "-ar", "8000"});
    EXPECT_NEAR(static_cast<double>(sound.size()) / 8000, 3.0, 0.1);
    EXPECT_GT(std::ranges::max(sound), 8);
}

TEST_F(Films, WithoutFfmpegItSaysSo) {
    const Environment nothing_installed{"PATH", folder.path().c_str()};
    const Ran ran = film(folder.path() / "fight.mp4");
    EXPECT_EQ(ran.exit, Exit::Failed);
    EXPECT_THAT(ran.err, HasSubstr("apt install ffmpeg"));
}

TEST_F(Films, AFailureLeavesTheOldFileAndNothingElse) {
    folder.write("fight.no-such-kind", "old");
    const Ran ran = film(folder.path() / "fight.no-such-kind");
    EXPECT_EQ(ran.exit, Exit::Failed);
    EXPECT_THAT(ran.err, HasSubstr("fight.no-such-kind was not written"));
    EXPECT_EQ(read_file(folder.path() / "fight.no-such-kind").value(), "old");
    EXPECT_THAT(files(), UnorderedElementsAre("game.replay", "fight.no-such-kind"));
}

TEST_F(Films, APlaceThatCannotTakeItIsRefusedAtOnce) {
    EXPECT_THAT(film(recording).err, HasSubstr("it is the recording itself"));
    EXPECT_THAT(film(folder.path() / "fight").err, HasSubstr("needs an ending"));
    EXPECT_THAT(film(folder.path() / "no/fight.mp4").err, HasSubstr("folder does not exist"));
}

TEST_F(Films, ADamagedRecordingIsFilmedAsFarAsItIsWhole) {
    const std::string text = read_file(recording).value();
    folder.write("game.replay", text.substr(0, text.size() - 200));
    const Ran ran = film(folder.path() / "fight.gif");
    EXPECT_EQ(ran.exit, Exit::Failed);
    EXPECT_THAT(ran.err, AllOf(HasSubstr("cut short"), HasSubstr("The film ends there")));
    EXPECT_THAT(read_file(folder.path() / "fight.gif").value(), testing::StartsWith("GIF89a"));
}

} // namespace
} // namespace blobber
