// What can be wrong with declared clocks, and the one line that says so.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace blobber::clocks {

enum class Code : std::uint8_t {
    ClocksJson,
    ClocksShape,
    ClocksUnit,
    ClocksModeWord,
    ClocksModeMissing,
    ClocksAdvancesDisjoint,
    ModeTagDangling,
    UnchangedShape,
    UnchangedMode,
    RuntimeUndeclared,
    UnchangedUndefined,
    UnchangedAdvances,
};

/// `CLOCKS_JSON` and so on.
[[nodiscard]] std::string_view name_of(Code code);

struct Place {
    /// Without its folder.
    std::string file;
    /// In a chapter, counted from 1; otherwise zero.
    int line{};
};

struct Finding {
    Code code{};
    Place place;
    std::string message;

    /// Otherwise it is a warning, which fails nothing.
    [[nodiscard]] bool is_error() const { return code != Code::UnchangedAdvances; }
    /// `ERROR [CODE] FILE — message (SPEC §4b)`, always one line.
    [[nodiscard]] std::string text() const;
};

/// Gathers findings. Some come once for each pair of things, so a small file could have billions.
class FindingList {
public:
    static constexpr int MOST_OF_A_CODE = 1000;

    /// The first one past the limit says that there are more, and the rest are dropped.
    void add(Code code, const Place& place, std::string message);
    [[nodiscard]] bool is_full_of(Code code) const;
    [[nodiscard]] std::vector<Finding> take() { return std::move(findings_); }

private:
    std::vector<Finding> findings_;
    std::map<Code, int> counts_;
};

/// As a JSON string, cut short if it is very long.
[[nodiscard]] std::string in_quotes(std::string_view text);

} // namespace blobber::clocks
