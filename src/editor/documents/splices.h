// The difference between two values, as small as it comes, and good in both directions.
#pragma once

#include "base/value.h"

namespace blobber::editor {

struct Splice {
    /// The numbers of the parts that lead to what changes.
    std::vector<std::size_t> path;
    /// With one, `before` and `after` hold the run of a list's or an object's parts that starts
    /// there. Without, they are the whole value.
    std::optional<std::size_t> first;
    Value before;
    Value after;
};
using Splices = std::vector<Splice>;

[[nodiscard]] Splices difference(const Value& before, const Value& after);

/// The value must be as it was before them, or to go back, as it was after.
void play_forward(Value& value, const Splices& splices);
void play_back(Value& value, const Splices& splices);

} // namespace blobber::editor
