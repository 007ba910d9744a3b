// Joins what two people made of one file.
#pragma once

#include "base/value.h"

namespace blobber::editor {

struct Merged {
    /// Has both sets of changes, and mine wherever they clash.
    Value value;
    bool clashed = false;
};

/// Objects are joined key by key. A list is changed as a whole, since its items have no names.
[[nodiscard]] Merged merge(const Value& base, const Value& mine, const Value& theirs);

} // namespace blobber::editor
