// The ground that a monster's spell is about to strike. The picture draws it and the bot leaves it.
#pragma once

#include "content/content.h"
#include "sim/world.h"

namespace blobber {

struct Danger {
    enum class Form : std::uint8_t { Disc, Sector, Lane };
    Form form = Form::Disc;
    /// On the floor: a disc's middle, a sector's point, or where a lane begins.
    Vec3 origin{};
    /// A unit vector, along a sector or a lane.
    Vec2 direction{};
    /// A disc's or sector's radius; half a lane's width, which also rounds its ends.
    float reach{};
    /// A sector's whole width, in degrees.
    float arc{};
    /// Of a lane.
    float length{};

    /// Whether any of a body is on it, or within `margin` of it. Walls are not considered.
    [[nodiscard]] bool covers(const Body& body, float margin = 0) const;
};

/// A burst, a cone, a ray with a blast or a rush: aimed as its wind-up begins, so it can be left.
[[nodiscard]] bool covers_ground(const Spell& spell);

/// Of the spell that it is winding up, or of the rest of its rush.
[[nodiscard]] std::optional<Danger> danger_of(const Content& content, const Monster& monster);

/// How near its middle the party must come for a rush to land.
[[nodiscard]] float rush_reach(const Monster& monster, const Spell& spell);

/// The rush that its wind-up will become.
[[nodiscard]] Rush rush_of(const Monster& monster, const Spell& spell);

/// Whether a monster is warning that it will strike some ground: the party's, or any for a second
/// or more.
[[nodiscard]] bool tell_under_way(const World& world, const Content& content);

} // namespace blobber
