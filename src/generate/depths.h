// The floors of a descent. Each follows from the content, the seed and its depth, and nothing else.
#pragma once

#include "generate/generated.h"

namespace blobber::generate {

/// In bytes.
inline constexpr std::size_t LONGEST_SEED = 32;
inline constexpr int DEEPEST_FLOOR = MOST_DIFFICULTY;

/// A seed as it counts: in small letters, with one hyphen for whatever parts its words. So it bears
/// being read aloud. Empty if it has no letter or digit.
[[nodiscard]] std::string tidy_seed(std::string_view typed);

/// Two of the descent's words and a number.
[[nodiscard]] std::string suggest_seed(const Descent& descent, std::uint64_t number);

/// `seed` is tidy, and `depth` is counted from 1. The text is one line of JSON.
[[nodiscard]] Result<Generated> generate_floor(const Descent& descent, std::string_view seed,
                                               int depth, const Content& content);

} // namespace blobber::generate
