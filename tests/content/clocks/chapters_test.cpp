// The chapters beside a clocks.json must agree with it.
#include "content/clocks/package.h"

#include <fmt/core.h>

namespace blobber::clocks {
namespace {

Report with_chapter(const std::string& text) {
    return report_on(DIVING_CLOCKS, {{"rules.md", text}});
}

std::string block_of(std::string_view unchanged) {
    return fmt::format("```test\n{{\"type\": \"general\", \"unchanged\": {}}}\n```\n", unchanged);
}

std::string promise_of(std::string_view mode, std::string_view value) {
    return block_of(fmt::format(R"({{"modes": ["{}"], "values": ["{}"]}})", mode, value));
}

TEST(Chapters, ATagEndsAnyKindOfHeadingInAnyCase) {
    for (const char* form :
         {"# Air [{}]", "###### Air [{}] ##  ", "   ## [{}]", "Air [{}]\n===", "Air\nlow [{}]\n---",
          "> ## Air [{}]", "- ## Air [{}]", "## **Air [{}]**", "## Air [{}] <!-- note -->",
          "## Air [{}] [MAP]", "## Air [{}] [1]", "## [Air](air.md) [{}]", "\xEF\xBB\xBF# Air [{}]",
          "Text\r\n\r\nAir [{}]\r\n---\r\n", "Text\r# Air [{}]\r", "# Caf\xE9 [{}]"}) {
        const auto codes = [&](const char* tag) {
            return codes_of(with_chapter(fmt::format(fmt::runtime(form), tag)));
        };
        EXPECT_THAT(codes("TURN-BASED"), IsEmpty()) << form;
        EXPECT_THAT(codes("Diving"), IsEmpty()) << form;
        EXPECT_THAT(codes("TURN_BASED"), ElementsAre("MODE_TAG_DANGLING")) << form;
    }
}

TEST(Chapters, OtherBracketsAreOnlyText) {
    for (const char* text : {"A paragraph [FLYING]",
                             "#Air [FLYING]",
                             "####### Air [FLYING]",
                             "## [FLYING] comes first",
                             "## See [FLYING](flying.md)",
                             "## See [[FLYING]](flying.md)",
                             "## ![FLYING](wing.png)",
                             "## See [FLYING]\n\n[flying]: flying.md",
                             "## See [it][FLYING]\n\n[flying]: flying.md",
                             "## Air `[FLYING]`",
                             R"(## Air \[FLYING\])",
                             "## Air [12]",
                             "## Air [^note]",
                             "## Air []",
                             "## Air [to be written]",
                             "```\n# Air [FLYING]\n```",
                             "~~~\n```\n# Air [FLYING]\n~~~",
                             "````\n```\n# Air [FLYING]\n````",
                             "```\n# Air [FLYING]",
                             "    # Air [FLYING]",
                             "<!--\n# Air [FLYING]\n-->",
                             "---\ntags: [flying]\n---\nText",
                             "Air [FLYING]\n\n---",
                             "",
                             "\\"}) {
        EXPECT_THAT(lines_of(with_chapter(text)), IsEmpty()) << text;
    }
}

TEST(Chapters, FindingsNameTheirChapterAndLineInOrder) {
    const std::string text = "---\ntitle: Air\n---\n" + promise_of("diving", "runtime.air") +
                             "\nDown [DIVNG]\n---\n## Always [ALL]\n";
    EXPECT_THAT(
        lines_of(with_chapter(text)),
        ElementsAre("WARNING [UNCHANGED_ADVANCES] rules.md:4 — \"runtime.air\" is called unchanged "
                    "in mode \"diving\", where its clock \"air\" is \"running\" (SPEC §4b)",
                    "ERROR [MODE_TAG_DANGLING] rules.md:8 — the heading's tag \"[DIVNG]\" is no "
                    "declared mode; did you mean \"diving\"? (SPEC §4b)",
                    HasSubstr("needs no tag")));
}

TEST(Chapters, APromiseIsJudgedByItsClocksWord) {
    const auto in = [](const char* mode) { return with_chapter(promise_of(mode, "runtime.air")); };
    EXPECT_THAT(codes_of(in("map")), IsEmpty());
    EXPECT_THAT(codes_of(in("diving")), ElementsAre("UNCHANGED_ADVANCES"));
    EXPECT_THAT(codes_of(in("turn-based")), ElementsAre("UNCHANGED_ADVANCES"));
    EXPECT_THAT(codes_of(in("menu")), ElementsAre("UNCHANGED_UNDEFINED"));
    EXPECT_THAT(codes_of(in("flying")), ElementsAre("UNCHANGED_MODE"));
    EXPECT_THAT(codes_of(in("MAP")), ElementsAre("UNCHANGED_MODE"));
    EXPECT_TRUE(in("diving").passes());
    EXPECT_FALSE(in("menu").passes());
}

TEST(Chapters, EachValueIsJudgedInEachModeAndThePromiseIsKept) {
    const Report report = with_chapter("Text\n" + block_of(R"({"modes": ["map", "menu", "diving"],
        "values": ["runtime.air", "runtime.diver.depth"]})"));
    EXPECT_THAT(codes_of(report), ElementsAre("UNCHANGED_ADVANCES", "UNCHANGED_ADVANCES",
                                              "UNCHANGED_UNDEFINED", "UNCHANGED_UNDEFINED"));
    ASSERT_EQ(report.declaration.unchanged.size(), 1);
    const Unchanged& promise = report.declaration.unchanged.front();
    EXPECT_THAT(promise.modes, ElementsAre("diving", "map", "menu"));
    EXPECT_THAT(promise.values, ElementsAre("runtime.air", "runtime.diver.depth"));
    EXPECT_EQ(promise.chapter, "rules.md");
    EXPECT_EQ(promise.line, 2);
}

TEST(Chapters, InlineCodeAloneInAnyChapterDeclaresAValue) {
    const auto codes = [](const char* other) {
        return codes_of(report_on(
            DIVING_CLOCKS, {{"a.md", promise_of("diving", "runtime.gold")}, {"b.md", other}}));
    };
    for (const char* text : {"It is `runtime.gold`.", "`` runtime.gold ``", "# `runtime.gold`",
                             "| a | `runtime.gold` |\n|---|---|", "[`runtime.gold`](a.md)"}) {
        EXPECT_THAT(codes(text), IsEmpty()) << text;
    }
    for (const char* text : {"runtime.gold", "`runtime.gold > 0`", "`runtime.Gold`",
                             "```\n`runtime.gold`\n```", "<!-- `runtime.gold` -->"}) {
        EXPECT_THAT(codes(text), ElementsAre("RUNTIME_UNDECLARED")) << text;
    }
}

TEST(Chapters, AMalformedPromiseIsRefused) {
    for (const char* unchanged :
         {"null", "[]", R"({"modes": ["map"]})", R"({"values": ["runtime.air"]})",
          R"({"modes": [], "values": ["runtime.air"]})", R"({"modes": ["map"], "values": []})",
          R"({"modes": "map", "values": ["runtime.air"]})",
          R"({"modes": ["map", 1], "values": ["runtime.air"]})",
          R"({"modes": ["map"], "values": ["air"]})",
          R"({"modes": ["map"], "values": ["runtime.air"], "why": ""})",
          R"({"modes": ["map"], "values": ["runtime.air"],})"}) {
        EXPECT_THAT(codes_of(with_chapter(block_of(unchanged))), ElementsAre("UNCHANGED_SHAPE"))
            << unchanged;
    }
    EXPECT_THAT(lines_of(with_chapter("\n" + block_of("\n?"))), ElementsAre(HasSubstr("line 4:")));
}

TEST(Chapters, OnlyATestFenceHoldsAPromise) {
    const auto codes = [](const char* form) {
        return codes_of(with_chapter(fmt::format(fmt::runtime(form), R"({"unchanged": 1})")));
    };
    for (const char* form :
         {"~~~test\n{}\n~~~", "```` test title\n{}\n````", "```test\r\n{}\r\n```",
          "- ```test\n  {}\n  ```", "> ```Test\n> {}\n> ```", "```test\n{}"}) {
        EXPECT_THAT(codes(form), ElementsAre("UNCHANGED_SHAPE")) << form;
    }
    for (const char* form :
         {"```json\n{}\n```", "```tests\n{}\n```", "    {}", "````\n```test\n{}\n```\n````",
          "```test\n{{\"type\": 1}}\n```", "```test\nJump twice\n```", "```test\n```"}) {
        EXPECT_THAT(codes(form), IsEmpty()) << form;
    }
}

TEST(Chapters, NumberedOnesLeaveOutTheOtherMarkdownFiles) {
    const std::string wrong = "# Air [FLYING]";
    std::map<std::string, std::string> files{{"README.MD", wrong},
                                             {"notes.txt", wrong},
                                             {".hidden.md", wrong},
                                             {"old.md/01-air.md", wrong}};
    EXPECT_THAT(lines_of(report_on(DIVING_CLOCKS, files)), ElementsAre(HasSubstr("README.MD:1")));
    files.insert({{"06-sea.md", wrong}, {"01-air.md", wrong}});
    EXPECT_THAT(lines_of(report_on(DIVING_CLOCKS, files)),
                ElementsAre(HasSubstr("01-air.md:1"), HasSubstr("06-sea.md:1")));
}

TEST(Chapters, BrokenClocksAreNotBlamedOnThem) {
    const std::string text = "# Air [MAP]\n" + promise_of("map", "runtime.air") + block_of("1");
    EXPECT_THAT(codes_of(report_on("{", {{"rules.md", text}})),
                ElementsAre("CLOCKS_JSON", "UNCHANGED_SHAPE"));
}

TEST(Chapters, OneThatCannotBeReadIsAnError) {
    EXPECT_THAT(lines_of(with_chapter(std::string(LARGEST_FILE + 1, ' '))),
                ElementsAre(HasSubstr("ERROR [CLOCKS_JSON] rules.md — ")));
}

TEST(Chapters, DeepNestingIsRead) {
    EXPECT_THAT(codes_of(with_chapter(std::string(50'000, '>') + " # Air [FLYING]")),
                ElementsAre("MODE_TAG_DANGLING"));
}

} // namespace
} // namespace blobber::clocks
