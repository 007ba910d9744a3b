// A clocks.json gives its declaration, or the code of each fault in it.
#include "base/json.h"
#include "content/clocks/package.h"
#include "support/places.h"

#include <fmt/core.h>

namespace blobber::clocks {
namespace {

using testing::AllOf;

const std::filesystem::path CASES = test::in_source("tests/content/clocks/cases");

/// One clock with these fields.
Lines codes_with(std::string_view fields) {
    return codes_of(report_on(fmt::format(R"({{"a": {{{}}}}})", fields)));
}

TEST(ClocksFile, EveryCaseGivesItsCodes) {
    const Value expected = read_json(CASES / "expected.json").value();
    const Value::Object& cases = *expected.as<Value::Object>();
    EXPECT_EQ(std::ssize(cases) + 1, std::distance(std::filesystem::directory_iterator{CASES}, {}));
    for (const Entry& one : cases) {
        Lines codes;
        for (const Value& code : *one.value.as<Value::List>()) {
            codes.push_back(*code.as<std::string>());
        }
        const Report report = check_package(CASES / one.key);
        EXPECT_EQ(codes_of(report), codes) << one.key;
        EXPECT_EQ(report.passes(), codes.empty()) << one.key;
    }
}

TEST(ClocksFile, TheGamesOwnHasNoFindings) {
    const Report report = check_game(test::in_source());
    EXPECT_THAT(lines_of(report), IsEmpty());
    EXPECT_FALSE(report.declaration.unchanged.empty());
}

TEST(ClocksFile, TheDeclarationIsAsWritten) {
    const Declaration declared = report_on(DIVING_CLOCKS).declaration;
    EXPECT_THAT(declared.modes, ElementsAre("diving", "turn-based", "map", "menu"));
    ASSERT_EQ(declared.clocks.size(), 1);
    const Clock& air = declared.clocks.front();
    EXPECT_EQ(air.name, "air");
    EXPECT_EQ(air.unit, "seconds");
    EXPECT_THAT(air.advances, ElementsAre("runtime.air", "runtime.diver.depth"));
    EXPECT_EQ(air.word_in("diving"), Word::Running);
    EXPECT_EQ(air.word_in("turn-based"), Word::Steps);
    EXPECT_EQ(air.word_in("map"), Word::Paused);
    EXPECT_EQ(air.word_in("menu"), Word::None);
    EXPECT_EQ(air.word_in("flying"), std::nullopt);
}

TEST(ClocksFile, AMissingModeIsToldForEachClockInTheFixedForm) {
    EXPECT_THAT(
        lines_of(report_on(R"({"oxygen_clock": {"unit": "s", "modes": {"play": "running"}},
                               "tide": {"unit": "s", "modes": {"map": "paused"}}})")),
        ElementsAre("ERROR [CLOCKS_MODE_MISSING] clocks.json — clock \"oxygen_clock\" is missing "
                    "mode \"map\" (SPEC §4b)",
                    HasSubstr("clock \"tide\" is missing mode \"play\"")));
}

TEST(ClocksFile, OneFaultIsNotAlsoToldAsAMissingMode) {
    const auto beside_a_sound_clock = [](std::string_view modes) {
        return codes_of(report_on(fmt::format(
            R"({{"a": {{"unit": "s", "modes": {{"play": "none"}}}}, "b": {{"unit": "s"{}}}}})",
            modes)));
    };
    for (const char* modes : {"", R"(, "modes": {})", R"(, "modes": ["play"])",
                              R"(, "modes": {"play": "none", "Map": "none"})"}) {
        EXPECT_THAT(beside_a_sound_clock(modes), ElementsAre("CLOCKS_SHAPE")) << modes;
    }
    EXPECT_THAT(beside_a_sound_clock(R"(, "modes": {"play": 1})"), ElementsAre("CLOCKS_MODE_WORD"));
}

TEST(ClocksFile, NamesAreSpeltByTheirRules) {
    const auto codes = [](const char* name, const char* value, const char* mode) {
        return codes_of(report_on(fmt::format(
            R"({{"{}": {{"unit": "s", "advances": ["{}"], "modes": {{"{}": "none"}}}}}})", name,
            value, mode)));
    };
    EXPECT_THAT(codes("_A--9", "runtime.HP.a-b._", "2-player-3d"), IsEmpty());
    for (const char* name : {"", "-a", "a-", "a b", "é", "clocks"}) {
        EXPECT_THAT(codes(name, "runtime.a", "m"), ElementsAre("CLOCKS_SHAPE")) << name;
    }
    for (const char* value : {"runtime", "runtime.", "runtime..a", "runtime.a.", "runtime.-a",
                              "Runtime.a", "runtime.a\\n"}) {
        EXPECT_THAT(codes("a", value, "m"), ElementsAre("CLOCKS_SHAPE")) << value;
    }
    for (const char* mode : {"", "-m", "m-", "m--n", "M", "m n"}) {
        EXPECT_THAT(codes("a", "runtime.a", mode), ElementsAre("CLOCKS_SHAPE")) << mode;
    }
}

TEST(ClocksFile, AUnitIsTextThatIsNotBlank) {
    for (const char* unit : {R"("")", R"(" \t")", R"("\u00a0\u3000")", "60", "null"}) {
        EXPECT_THAT(codes_with(fmt::format(R"("unit": {}, "modes": {{"m": "none"}})", unit)),
                    ElementsAre("CLOCKS_UNIT"))
            << unit;
    }
    EXPECT_THAT(codes_with(R"("unit": " 秒", "modes": {"m": "none"})"), IsEmpty());
}

TEST(ClocksFile, EveryFaultIsToldAtOnce) {
    EXPECT_THAT(codes_of(report_on(R"({"a": 3,
        "b": {"unit": "s", "advances": null, "modes": {"m": "none"}},
        "c": {"units": "s", "advances": ["runtime.t", 4], "modes": {"m": "stop"}},
        "d": {"unit": "s", "advances": ["runtime.t"], "modes": {"m": "none"}}})")),
                ElementsAre("CLOCKS_SHAPE", "CLOCKS_SHAPE", "CLOCKS_SHAPE", "CLOCKS_UNIT",
                            "CLOCKS_SHAPE", "CLOCKS_MODE_WORD", "CLOCKS_ADVANCES_DISJOINT"));
}

TEST(ClocksFile, WhatContentIsForgivenIsRefusedWithItsPlace) {
    const std::map<std::string, std::string> refusals{
        {"{\n\"é\": 1,\n}", "line 2, column 7: not valid JSON: no comma"},
        {"// air\n{'a'}", "line 1, column 1: not valid JSON: comments are not"},
        {"# air\n{}", "line 1, column 1: not valid JSON: comments are not"},
        {R"({"a": None /**/})", "line 1, column 7"},
        {R"({"a": True})", "lower case"},
        {"{\"a\": 1,\n\"a\": 2}", "line 2, column 1: the key \"a\" is given twice"},
        {R"({"a": 1 "b": 2})", "a comma is missing"},
        {"{\"caf\xE9\": 1}", "save the file as UTF-8"},
        {"{} {}", "not valid JSON"},
        {std::string{"{}\0", 3}, "not valid JSON"},
        {"", "empty"},
        {std::string(100'000, '['), "deep"},
        {std::string(LARGEST_FILE + 1, ' '), "4 MiB"}};
    for (const auto& [json, cause] : refusals) {
        EXPECT_THAT(
            lines_of(report_on(json)),
            ElementsAre(AllOf(HasSubstr("[CLOCKS_JSON] clocks.json — "), HasSubstr(cause))));
    }
    EXPECT_THAT(codes_with(R"("unit": "a,} // True", "modes": {"m": "none"})"), IsEmpty());
}

TEST(ClocksFile, HowItWasSavedMakesNoDifference) {
    std::string windows = "\xEF\xBB\xBF";
    std::string wide = "\xFF\xFE";
    for (const char letter : DIVING_CLOCKS) {
        windows += letter == '\n' ? "\r\n" : std::string{letter};
        wide += {letter, '\0'};
    }
    EXPECT_THAT(lines_of(report_on(windows)), IsEmpty());
    EXPECT_THAT(lines_of(report_on(wide)), IsEmpty());
}

TEST(ClocksFile, AFolderStandsForItsFileAndAMissingOneIsAnError) {
    const test::Folder folder;
    const auto is_missing = ElementsAre(AllOf(HasSubstr("CLOCKS_JSON"), HasSubstr("No such file")));
    EXPECT_THAT(lines_of(check_package(folder.path())), is_missing);
    folder.write("Clocks.JSON", DIVING_CLOCKS);
    EXPECT_THAT(lines_of(check_package(folder.path())), IsEmpty());
    EXPECT_THAT(lines_of(check_package(folder.path() / "gone/clocks.json")), is_missing);
}

TEST(ClocksFile, AFindingIsOneShortLineWhateverItQuotes) {
    const std::string json = fmt::format(R"({{"a\nb{}": 1}})", std::string(10'000, 'c'));
    for (const std::string& line : lines_of(report_on(json))) {
        EXPECT_THAT(line, AllOf(HasSubstr(R"("a\nbccc)"), testing::SizeIs(testing::Lt(400))));
    }
    EXPECT_EQ((Finding{Code::ClocksJson, {"a\nb"}, "c\rd"}.text()),
              "ERROR [CLOCKS_JSON] a b — c d (SPEC §4b)");
}

TEST(ClocksFile, MillionsOfMissingModesAreCutShort) {
    std::string json;
    for (int index = 0; index < 5000; ++index) {
        json += fmt::format(R"({0}"c{1}": {{"unit": "s", "modes": {{"m{1}": "none"}}}})",
                            json.empty() ? '{' : ',', index);
    }
    const Lines lines = lines_of(report_on(json + '}'));
    ASSERT_EQ(lines.size(), FindingList::MOST_OF_A_CODE + 1);
    EXPECT_THAT(lines.back(), HasSubstr("there are more"));
}

TEST(ClocksFile, TheContentLoaderPassesOverIt) {
    EXPECT_EQ(test::content_with(FILE_NAME, "not even JSON").mods.size(), 1);
}

} // namespace
} // namespace blobber::clocks
