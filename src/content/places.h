// Where a PlaceId is.
#pragma once

#include "content/content.h"

namespace blobber {

struct Place {
    LevelId level;
    /// Empty for the level's start.
    std::string name;
};

/// A level's id may itself have a slash in it, so the level is looked for. One that is not
/// in the content, being generated, has none.
[[nodiscard]] Place split(const Content& content, const PlaceId& id);

/// Where a party sent there stands: before a fixture, or on the thing itself.
[[nodiscard]] Viewpoint viewpoint_of(const Content& content, const Place& place);
[[nodiscard]] Viewpoint viewpoint_of(const Content& content, const Level& level,
                                     const std::string& name);

/// Every PlaceId of a level.
[[nodiscard]] std::vector<std::string> places_in(const LevelId& id, const Level& level);

} // namespace blobber
