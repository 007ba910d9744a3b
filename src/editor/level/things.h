// What stands in a level. A thing is known by its path, such as `fixtures/door` or `start`.
#pragma once

#include "editor/level/cells.h"
#include "editor/schema/schema.h"

namespace blobber::editor {

/// This far in front of a thing on a wall is open ground, and as far behind it is rock.
inline constexpr float OFF_THE_WALL = 0.1F;

/// Each after those that it would be drawn over.
[[nodiscard]] std::vector<Path> things_in(const Value& level);
/// The thing that a value of the level is part of; empty for none.
[[nodiscard]] Path thing_around(const Path& path);

/// Where a thing lies on the plan.
struct Footing {
    Vec3 at{};
    /// Of a zone or a vault.
    std::optional<Vec2> extent;
};
/// None for a trigger that has no zone.
[[nodiscard]] std::optional<Footing> footing_of(const Value& level, const Path& thing);

/// With every place that it names. A vault moves by whole cells.
void shift(Value& level, const Path& thing, Vec3 by);
void turn(Value& level, const Path& thing, float degrees);

/// One that goes by a name gets the first free one that is like `name`.
Path add_thing(Value& level, const std::string& section, const std::string& name, Value thing);
/// Also the effects that would move them. The start cannot be removed.
void remove_things(Value& level, std::vector<Path> things);

/// Those of its fields that shape its floors.
[[nodiscard]] Value ground_of(const Value& level);

/// The floors of a level as they are at one moment, slopes and terrain included.
class Floors {
public:
    explicit Floors(const Value& level);

    /// Of the floor that is nearest to the point's own height; none in rock.
    [[nodiscard]] std::optional<float> under(Vec3 point) const;
    /// Of the floor of that layer.
    [[nodiscard]] std::optional<float> in_layer(const Value& level, std::size_t layer,
                                                Vec2 point) const;

private:
    /// Empty while the ground has a fault.
    Layout layout_;
};

/// Raises and lowers every thing by as much as the floor beneath it has moved.
void reseat(Value& level, const Floors& before, const Floors& now);

} // namespace blobber::editor
