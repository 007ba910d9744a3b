// Picks out of a Markdown chapter the parts that speak of clocks.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace blobber::clocks {

struct Passage {
    std::string text;
    /// Where its heading or its fence opens, counted from 1.
    int line{};
};

struct Chapter {
    std::string name;
    /// The bracketed words that end headings, as written but without the brackets.
    std::vector<Passage> tags;
    /// What stands inside each fence marked `test`.
    std::vector<Passage> tests;
    /// The runtime values that stand alone as inline code.
    std::vector<std::string> values;
};

/// Any bytes are a chapter: CommonMark has no syntax errors.
[[nodiscard]] Chapter read_chapter(std::string name, std::string_view bytes);

} // namespace blobber::clocks
