// A part of a level that has been copied, to be pasted into it or into another.
#pragma once

#include "editor/level/things.h"

namespace blobber::editor {

struct Selection {
    /// The ground that is selected, if any.
    std::optional<Area> area;
    std::vector<Path> things;
};

struct Excerpt {
    /// A copy of the level, and which part of it is meant.
    Value level;
    Selection part;

    /// The cells that it covers there.
    [[nodiscard]] Area bounds() const;
};

/// With its north-west cell at `to`. Wires between its things lead between their copies. Answers
/// what has been pasted.
[[nodiscard]] Result<Selection> paste(Value& level, const Excerpt& excerpt, Cell to);

} // namespace blobber::editor
