// What is too large, or has no end, is refused before it is read.
#include "base/files.h"
#include "base/json.h"
#include "base/text.h"
#include "support/fixtures.h"

#include <gmock/gmock.h>
#include <sys/stat.h>

#include <sstream>

namespace blobber {
namespace {

TEST(FileLimits, AHugeFileIsRefusedWithItsNameItsSizeAndTheLimit) {
    const test::Folder folder;
    folder.write("huge.json", "{}");
    std::filesystem::resize_file(folder.path() / "huge.json", 3'000'000'000);
    EXPECT_THAT(read_json(folder.path() / "huge.json").error().text(),
                testing::EndsWith(
                    "huge.json: is larger than the limit of 64 MiB: it has 3000000000 bytes"));
}

TEST(FileLimits, APipeIsNotWaitedOn) {
    const test::Folder folder;
    ASSERT_EQ(mkfifo((folder.path() / "pipe").c_str(), S_IRWXU), 0);
    EXPECT_THAT(read_file(folder.path() / "pipe").error(),
                testing::HasSubstr("a device or a pipe"));
}

TEST(FileLimits, ALineIsReadNoFurtherThanItTakesToKnowThatItIsTooLong) {
    std::istringstream stream{"abc\n\nlonger"};
    std::vector<std::string> lines;
    for (std::string line; read_line(stream, line, 3);) {
        lines.push_back(line);
    }
    EXPECT_THAT(lines, testing::ElementsAre("abc", "", "long", "er"));
}

} // namespace
} // namespace blobber
