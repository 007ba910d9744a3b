// What a clocks.json and its chapters declare: which clocks move in which mode of play.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace blobber::clocks {

inline constexpr std::string_view FILE_NAME = "clocks.json";

/// What a clock does in one mode.
enum class Word : std::uint8_t { Running, Paused, Steps, None };
/// In the order of Word.
inline constexpr std::array<std::string_view, 4> WORDS{"running", "paused", "steps", "none"};

[[nodiscard]] constexpr std::string_view name_of(Word word) {
    return WORDS.at(static_cast<std::size_t>(word));
}

struct Clock {
    std::string name;
    std::string unit;
    /// Runtime values, such as `runtime.play_seconds`.
    std::vector<std::string> advances;
    std::map<std::string, Word, std::less<>> modes;

    [[nodiscard]] std::optional<Word> word_in(std::string_view mode) const {
        const auto found = modes.find(mode);
        return found == modes.end() ? std::nullopt : std::optional{found->second};
    }
};

/// A chapter's promise that these values stay the same throughout a stay in any of these modes.
struct Unchanged {
    std::set<std::string> modes;
    std::set<std::string> values;
    /// Where its block opens.
    std::string chapter;
    int line{};
};

/// Lists are in the order written. Whatever was malformed is left out.
struct Declaration {
    std::vector<Clock> clocks;
    /// All that any clock names.
    std::vector<std::string> modes;
    std::vector<Unchanged> unchanged;
};

} // namespace blobber::clocks
