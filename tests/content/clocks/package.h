// A clocks.json and its chapters, written to a folder and checked there.
#pragma once

#include "content/clocks/checker.h"
#include "support/fixtures.h"

#include <gmock/gmock.h>

namespace blobber::clocks {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Lines = std::vector<std::string>;

inline constexpr std::string_view DIVING_CLOCKS = R"({
  "air": {"unit": "seconds", "advances": ["runtime.air", "runtime.diver.depth"],
          "modes": {"diving": "running", "turn-based": "steps", "map": "paused", "menu": "none"}}
})";

inline Report report_on(std::string_view json,
                        const std::map<std::string, std::string>& chapters = {}) {
    const test::Folder folder;
    folder.write(FILE_NAME, json);
    for (const auto& [name, text] : chapters) {
        folder.write(name, text);
    }
    return check_package(folder.path() / FILE_NAME);
}

inline Lines codes_of(const Report& report) {
    Lines codes;
    for (const Finding& finding : report.findings) {
        codes.emplace_back(name_of(finding.code));
    }
    return codes;
}

inline Lines lines_of(const Report& report) {
    Lines lines;
    for (const Finding& finding : report.findings) {
        lines.push_back(finding.text());
    }
    return lines;
}

} // namespace blobber::clocks
