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
    EXPECT_EQ(read_back(R"([True, FALSE, Null, "True", 1E2])"),
              R"([true, false, null, "True", 100.0])");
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
    EXPECT_EQ(read_back("{\"a\": 1,\n \"a\": 2}"),
              "file:2:2: the key \"a\" is given twice; the first is on line 1");
    EXPECT_EQ(read_back("{\"a\": 1\n \"b\": 2}"),
              "file:1:8: not valid JSON: a comma is missing here");
    EXPECT_THAT(read_back("[1e999]"), HasSubstr("overflow"));
    EXPECT_THAT(read_back("[,]"), HasSubstr("not valid JSON"));
    EXPECT_THAT(read_back(std::string{"{}\0{}", 5} + "  "), HasSubstr("not valid JSON"));
    EXPECT_THAT(read_back(" \n"), HasSubstr("empty"));
    EXPECT_THAT(read_back(std::string(100'000, '[')), HasSubstr("nested more than 64 deep"));
}

TEST(Json, CommonSlipsGetAdvice) {
    const std::map<std::string, std::string> advice{
        {"{'a': 1}", "file:1:2: not valid JSON: invalid literal; use double quotes"},
        {"{“a”: 1}", "straight quotes"},
        {"{\"a\":\u00A01}", "no-break space"},
        {"{a: 1}", "go in double quotes"},
        {"{\"a\": tall}", "file:1:7: not valid JSON: invalid literal; keys and text go in"},
        {"{\"a\": 07}", "leave out the 0"},
        {"{\"a\": .5}", "put a 0 before the point"},
        {"{\"a\": \"caf\xE9 noir\"}", "save the file as UTF-8"},
        {"{\"a\": \"open,\n\"b\": 1}", "file:1:7: not valid JSON: this text has no closing quote"},
        {"# note\n{}", "a comment starts with //"},
        {"{} /* note", "never closed"}};
    for (const auto& [text, said] : advice) {
        EXPECT_THAT(read_back(text), HasSubstr(said));
    }
}

TEST(Json, EveryDuplicateKeyAndMissingCommaIsFoundInOneReading) {
    std::vector<std::string> places;
    const std::string text = "{\"a\": 1, \"a\": {\"b\": 1\n/* ё */ \"b\": [2 3]} \"a\": 3}";
    for (const Fault& fault : examine_json(text, "file").faults) {
        places.push_back(fault.text().substr(0, fault.text().find(' ')));
    }
    EXPECT_THAT(places, testing::ElementsAre("file:1:10:", "file:1:22:", "file:2:9:", "file:2:16:",
                                             "file:2:20:", "file:2:21:"));
}

TEST(Json, AKeyGivenTwiceIsFoundAmongMany) {
    std::string text = "[{";
    for (int number = 0; number < 100; ++number) {
        text += '"' + std::to_string(number) + "\": 0,\n";
    }
    EXPECT_EQ(read_back(text + "\"7\": 0}]"),
              "file:101:1: the key \"7\" is given twice; the first is on line 8");
}

TEST(Json, EveryKindOfScalarIsWrittenAsItWasRead) {
    const std::string text = R"([0.0, -0.0, 3.0, -3.0, 1e+15, -7, "a\\", "\\\"//", "\t\u0001é"])";
    EXPECT_EQ(read_back(text), text);
}

TEST(Json, ExaminingSuppliesCommasAndKeepsAllBeforeAnyOtherFault) {
    const auto salvage_json = [](std::string_view text) { return examine_json(text, {}).value; };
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
