// What `blobber check` says, each with the place in the editors that it is about.
#pragma once

#include "editor/documents/workspace.h"

namespace blobber::editor {

struct Problem {
    /// None for one that no tool can show, such as a slip in the JSON itself.
    std::optional<Address> about;
    std::string where;
    std::string cause;
    /// For a problem with a level's ground: a spot, or a cell of the row that it is about.
    std::optional<Vec3> spot;
    std::optional<glm::ivec2> cell;
};
using Problems = std::vector<Problem>;

/// It reads each file that a fault names. Those under `draft` are named from there.
[[nodiscard]] Problems locate_faults(const Faults& faults, const std::filesystem::path& draft);

/// From a line such as `levels/cellar/fixtures/strongbox: no party could ...`.
[[nodiscard]] Problem locate_dead_end(const std::string& line);

} // namespace blobber::editor
