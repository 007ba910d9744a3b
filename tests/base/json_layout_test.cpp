// The one layout of content files.
#include "base/json.h"
#include "base/json_layout.h"

#include <gtest/gtest.h>

namespace blobber {
namespace {

std::string formatted(std::string_view text) {
    return laid_out(parse_json(text, "").value(), comments_in(text).heading);
}

TEST(JsonLayout, WhatFitsStaysOnALineAndWhatIsBriefSharesOne) {
    const std::string words(90, 'w');
    EXPECT_EQ(formatted(R"({"a":{"x":1,"y":[1,2.5]},"b":{"name":"B","value":3,"text":")" + words +
                        R"(","strike":{"reach":2}}})"),
              "{\n  \"a\": {\"x\": 1, \"y\": [1, 2.5]},\n  \"b\": {\n"
              "    \"name\": \"B\", \"value\": 3,\n    \"text\": \"" +
                  words + "\",\n    \"strike\": {\"reach\": 2}\n  }\n}\n");
}

TEST(JsonLayout, TheRowsOfAPictureAreStackedHoweverShort) {
    EXPECT_EQ(formatted(R"({"layers":[["..",".."]],"rows":["#+","##"],"ids":["a","b"]})"),
              "{\n  \"layers\": [\n    [\n      \"..\",\n      \"..\"\n    ]\n  ],\n"
              "  \"rows\": [\n    \"#+\",\n    \"##\"\n  ],\n  \"ids\": [\"a\", \"b\"]\n}\n");
}

TEST(JsonLayout, DependsOnlyOnTheValuesAndTheHeading) {
    const std::string clean = "// Ours.\n{\n  \"a\": true\n}\n";
    EXPECT_EQ(formatted(clean), clean);
    EXPECT_EQ(formatted("\xEF\xBB\xBF\r\n// Ours.\r\n\r\n{\"a\"  :\tTrue,}"), clean);
    EXPECT_EQ(formatted("{}"), "{}\n");
}

TEST(JsonLayout, FindsACommentThatItWouldDropButNotSlashesInText) {
    EXPECT_FALSE(comments_in("/* é */\n{\"a\": \"b // c /* d\"}").first_inner_line);
    EXPECT_EQ(comments_in("// Top.\n{\n\"a\": 1 // é\n}").first_inner_line, 3);
    EXPECT_EQ(comments_in("{}\n/* After. */").first_inner_line, 2);
}

} // namespace
} // namespace blobber
