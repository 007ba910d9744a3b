#include "content/clocks/findings.h"

#include "base/json.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace blobber::clocks {
namespace {

constexpr std::size_t LONGEST_QUOTATION = 200;

/// In the order of Code.
constexpr auto CODE_NAMES = std::to_array<std::string_view>(
    {"CLOCKS_JSON", "CLOCKS_SHAPE", "CLOCKS_UNIT", "CLOCKS_MODE_WORD", "CLOCKS_MODE_MISSING",
     "CLOCKS_ADVANCES_DISJOINT", "MODE_TAG_DANGLING", "UNCHANGED_SHAPE", "UNCHANGED_MODE",
     "RUNTIME_UNDECLARED", "UNCHANGED_UNDEFINED", "UNCHANGED_ADVANCES"});

} // namespace

std::string_view name_of(Code code) {
    return CODE_NAMES.at(static_cast<std::size_t>(code));
}

std::string Finding::text() const {
    std::string line =
        fmt::format("{} [{}] {}{} — {} (SPEC §4b)", is_error() ? "ERROR" : "WARNING", name_of(code),
                    place.file, place.line > 0 ? fmt::format(":{}", place.line) : "", message);
    const auto is_control = [](unsigned char letter) { return letter < ' '; };
    std::ranges::replace_if(line, is_control, ' ');
    return line;
}

void FindingList::add(Code code, const Place& place, std::string message) {
    if (is_full_of(code)) {
        return;
    }
    if (++counts_[code] > MOST_OF_A_CODE) {
        message = fmt::format("there are more of these than the {} listed", MOST_OF_A_CODE);
    }
    findings_.push_back({code, place, std::move(message)});
}

bool FindingList::is_full_of(Code code) const {
    const auto count = counts_.find(code);
    return count != counts_.end() && count->second > MOST_OF_A_CODE;
}

std::string in_quotes(std::string_view text) {
    return to_json(Value{std::string{text.substr(0, LONGEST_QUOTATION)} +
                         (text.size() > LONGEST_QUOTATION ? "…" : "")});
}

} // namespace blobber::clocks
