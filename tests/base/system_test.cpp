// What the operating system is asked, behind its portable headers.
#include "base/files.h"
#include "base/system/dates.h"
#include "base/system/open_file.h"
#include "base/system/usage.h"
#include "support/fixtures.h"

#include <gtest/gtest.h>

namespace blobber {
namespace {

TEST(Usage, MemoryThatIsWrittenToIsCountedAndStaysInThePeak) {
    constexpr std::int64_t BYTES = std::int64_t{64} << 20U;
    const std::int64_t before = resident_memory_bytes();
    {
        const std::vector<char> filled(BYTES, 'x');
        EXPECT_GT(resident_memory_bytes() - before, BYTES / 2);
        EXPECT_LT(resident_memory_bytes() - before, BYTES * 2);
    }
    EXPECT_GT(peak_memory_bytes() - before, BYTES / 2);
}

TEST(Usage, WorkMovesTheProcessorsTimeOn) {
    const double before = processor_seconds();
    for (int tries = 0; tries < 10'000'000 && processor_seconds() == before; ++tries) {
    }
    EXPECT_GT(processor_seconds(), before);
}

TEST(OpenFile, ALockKeepsOthersOutUntilItsFileIsClosed) {
    const test::Folder folder;
    const std::filesystem::path name = folder.path() / "lock";
    OpenFile first;
    OpenFile second;
    EXPECT_EQ(first.open(name, OpenFile::Way::Existing), std::errc::no_such_file_or_directory);
    ASSERT_FALSE(first.open(name, OpenFile::Way::ExistingOrNew));
    ASSERT_FALSE(second.open(name, OpenFile::Way::Existing));
    EXPECT_TRUE(first.try_to_lock_alone());
    EXPECT_FALSE(second.try_to_lock_alone());
    first.close();
    EXPECT_TRUE(second.try_to_lock_alone());
    EXPECT_TRUE(second.is_named(name));
    folder.write("lock", "another");
    EXPECT_FALSE(second.is_named(name));
}

TEST(Dates, AFileHasOneAndAMomentBeyondTheCalendarHasNone) {
    constexpr std::int64_t MIDSUMMER_2001 = 993'000'000;
    const test::Folder folder;
    EXPECT_FALSE(date_of_file(folder.path() / "nothing"));
    EXPECT_GT(date_of_file(folder.path()).value_or(0), MIDSUMMER_2001);
    EXPECT_EQ(local_date("%Y-%m", MIDSUMMER_2001), "2001-06");
    EXPECT_EQ(local_date("%Y", INT64_MAX), "");
}

} // namespace
} // namespace blobber
