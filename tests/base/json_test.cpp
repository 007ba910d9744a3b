// Reading and writing JSON text.
#include "base/files.h"
#include "base/json.h"
#include "support/fixtures.h"

#include <gmock/gmock.h>

namespace blobber {
namespace {

using testing::HasSubstr;

std::string read_back(std::string_view text) {
    const auto value = parse_json(text, "file");
    return value ? to_json(*value) : value.error().text();
}

std::string utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        const auto high = static_cast<char>(unit >> 8U);
        const auto low = static_cast<char>(unit & 0xFFU);
        bytes += big_endian ? std::string{high, low} : std::string{low, high};
    }
    return bytes;
}

TEST(Json, AFileAsPeopleSaveItReadsLikeACleanOne) {
    const std::string clean = R"({"a": [1, 2.5], "b": "Жук // 🔔,]"})";
    EXPECT_EQ(read_back(clean), clean);
    EXPECT_EQ(read_back("\xEF\xBB\xBF" + clean), clean);
    EXPECT_EQ(read_back("// top\r{\"a\": [1, /* x\r\n */ 2.5,],\r\n\"b\": \"Жук // 🔔,]\",}"),
              clean);
    for (const bool big_endian : {false, true}) {
        EXPECT_EQ(read_back(utf16(u"\uFEFF{\"a\": [1, 2.5], \"b\": \"Жук // 🔔,]\"}", big_endian)),
                  clean);
    }
}

TEST(Json, EveryValueKnowsItsLineAndColumn) {
    const auto value = parse_json("{\n  \"é\": [10,\n    true], \"b\": {\"c\": 3}\n}", "file");
    ASSERT_TRUE(value);
    const auto place = [&](std::string_view path) {
        return std::pair{value->follow(path)->position.line, value->follow(path)->position.column};
    };
    EXPECT_EQ(place("é/0"), std::pair(2, 9));
    EXPECT_EQ(place("é/1"), std::pair(3, 5));
    EXPECT_EQ(place("b/c"), std::pair(3, 23));
    EXPECT_EQ(value->follow("é/2"), nullptr);
}

TEST(Json, BadTextNamesItsLineAndCause) {
    EXPECT_EQ(read_back("{\"a\": 1,\n \"a\": 2}"), "file:2:2: the key \"a\" is given twice");
    EXPECT_THAT(read_back("{\"a\": 1\n \"b\": 2}"), HasSubstr("file:2:4: not valid JSON"));
    EXPECT_THAT(read_back("[1e999]"), HasSubstr("overflow"));
    EXPECT_THAT(read_back("[,]"), HasSubstr("not valid JSON"));
    EXPECT_THAT(read_back(std::string{"{}\0{}", 5} + "  "), HasSubstr("not valid JSON"));
    EXPECT_THAT(read_back(" \n"), HasSubstr("empty"));
    EXPECT_THAT(read_back(std::string(100'000, '[')), HasSubstr("nested more than 64 deep"));
}

TEST(Json, SalvageSuppliesCommasAndKeepsAllBeforeAnyOtherFault) {
    EXPECT_EQ(to_json(salvage_json(R"({"a": {"b": 1 "c": true} "d": ["x" "y"]})")),
              R"({"a": {"b": 1, "c": true}, "d": ["x", "y"]})");
    EXPECT_EQ(to_json(salvage_json(R"({"a": 1, "b": {"c": 2, d: 3}})")),
              R"({"a": 1, "b": {"c": 2}})");
    EXPECT_EQ(to_json(salvage_json(R"({"a": [1, 2)")), R"({"a": [1, 2]})");
    EXPECT_EQ(to_json(salvage_json("")), "null");
}

TEST(Files, AFailedWriteSaysWhyAndLeavesNothingBehind) {
    const test::Folder folder;
    folder.write("taken/old", "kept");
    const Result<> written = write_file_safely(folder.path() / "taken", "new");
    ASSERT_FALSE(written);
    EXPECT_THAT(written.error(), HasSubstr("taken cannot be written"));
    EXPECT_EQ(read_file(folder.path() / "taken/old").value(), "kept");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator{folder.path()}, {}), 1);
}

} // namespace
} // namespace blobber
