// What keeps light from a point: rock, and the solids that stand in for pillars, props and doors.
#pragma once

#include "render/light/clearing.h"
#include "render/light/daylight.h"
#include "render/light/lamps.h"

namespace blobber::render {

/// Nothing further off than this shades a point from the sky, the sun or the moon.
inline constexpr float SKY_RAY = 14.0F;

using Blockers = std::vector<const Obstacle*>;
/// For each station of the path of sun and moon.
using PathBlockers = std::array<Blockers, STATIONS>;

/// A small patch of a surface. Rays leave from all over it, which softens shadows to about the
/// distance between vertices, the finest that they can show.
class Patch {
public:
    static constexpr std::size_t MOST_SAMPLES = 6;

    /// With fewer `samples` its shadows are harder, and cost less.
    Patch(const Layout& layout, Vec3 position, Vec3 normal, std::size_t samples = MOST_SAMPLES);

    /// It is all inside rock, and sees nothing.
    [[nodiscard]] bool is_buried() const { return sample_count_ == 0; }

    /// How much of a lamp it sees, from 0 to 1. `blockers` may be in the way.
    [[nodiscard]] float sees(Vec3 lamp, const Clearing& clearing, const Blockers& blockers) const;
    /// How much it sees of the path of sun and moon.
    [[nodiscard]] PathView sees_path(const PathBlockers& blockers) const;
    /// How much of the sky's light it gets: 1 on open, level ground.
    [[nodiscard]] float sees_sky() const;
    /// From 0 in a crevice to 1 with nothing near.
    [[nodiscard]] float openness() const;

private:
    /// Whether the patch is part of what the solid stands in for, which must not shadow itself.
    [[nodiscard]] bool belongs_to(const Solid& solid) const;

    template <class Clear>
    [[nodiscard]] float sees_toward(Vec3 lamp, const Blockers& blockers, Clear clear_of_rock) const;
    /// The distance to the nearest rock or solid.
    [[nodiscard]] float room_at(Vec3 point) const;

    const Layout& layout_;
    Vec3 position_{};
    Vec3 normal_{};
    /// Those that are not inside rock.
    std::array<Vec3, MOST_SAMPLES> samples_{};
    std::size_t sample_count_{};
};

/// What is seen of the path of sun and moon with nothing in the way.
[[nodiscard]] PathView whole_path();

/// The obstacles within `range` of a lamp, but for the one that holds it, and lifts.
[[nodiscard]] Blockers blockers_near(const Layout& layout, Vec3 lamp, float range);

/// Those that may shade a patch within `radius` of `middle` from a light at `light`.
[[nodiscard]] Blockers blockers_between(const Blockers& all, Vec2 middle, float radius, Vec2 light);

} // namespace blobber::render
