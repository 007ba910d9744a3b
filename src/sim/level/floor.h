// The one floor of a descent that a World keeps.
#pragma once

#include "content/ids.h"

#include <memory>

namespace blobber {

namespace generate {
struct Generated;
} // namespace generate

/// Says which floor: the same for everyone with the same content.
struct Sounding {
    DescentId descent;
    std::string seed;
    int depth = 1;
    bool operator==(const Sounding&) const = default;
};

/// Such as `depths:tallow-wren-7:3`.
[[nodiscard]] LevelId floor_id(const Sounding& sounding);

struct Floor {
    Sounding sounding;
    /// As it was when the floor was made, since its descent may be renamed.
    LevelId id;
    /// Its definition. It never changes, so copies of a World share it.
    std::shared_ptr<const generate::Generated> made;

    bool operator==(const Floor& other) const;
};

/// Loading gives `made` only its text, from which the save layer then loads the level.
void describe(Fields& fields, Floor& floor);

} // namespace blobber
