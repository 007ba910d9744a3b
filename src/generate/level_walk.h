// Finds the places, angles and names in a level's JSON by the level's own field descriptions, so
// that a new field of a level needs nothing new from the generator.
#pragma once

#include "base/geometry.h"
#include "base/value.h"

#include <functional>

namespace blobber::generate {

enum class PlaceKind : std::uint8_t { Point, ZoneFrom, ZoneTo };
enum class NameKind : std::uint8_t { Fixture, Group, Band };

/// Any of them may be empty.
struct LevelEdits {
    /// Given a list of two or three numbers.
    std::function<void(Value& place, PlaceKind kind)> place;
    /// Also asked about a yaw that is left out, as 0.
    std::function<float(float yaw)> yaw;
    std::function<void(std::string& name, NameKind kind)> name;
};

/// Passes over whatever is malformed, which reading the level will report.
void edit_level(Value& level, const LevelEdits& edits);

/// Gives each place of two numbers the height that `height_of` answers. A zone spans all heights.
void supply_heights(Value& level, const std::function<float(Vec2)>& height_of);

} // namespace blobber::generate
