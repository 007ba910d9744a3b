// What the hour makes of a level's atmosphere: where sun and moon stand, and the light they give.
#pragma once

#include "base/ticks.h"
#include "content/level.h"

namespace blobber::render {

/// From one full moon to the next.
inline constexpr int DAYS_A_MOON = 28;

/// Sun and moon share one path, a circle through these two directions.
inline constexpr Vec3 PATH_EAST{1.0F, 0.0F, 0.0F};
inline constexpr Vec3 PATH_SUMMIT{0.0F, 0.7431F, 0.6691F};

/// The direction at an angle along the path: 0 rises in the east, and pi sets in the west.
[[nodiscard]] Vec3 on_path(float radians);

/// Shadows are baked from this many stations, spread evenly over the path's upper half.
inline constexpr int STATIONS = 16;
[[nodiscard]] Vec3 toward_station(int station);

/// How much a place sees of each station, in four bits apiece.
class PathView {
public:
    /// Once for each station. `seen` is from 0 to 1.
    void set(int station, float seen);
    /// A fraction blends two stations.
    [[nodiscard]] float at(float station) const;

    bool operator==(const PathView&) const = default;

private:
    /// As mesh.vert reads them: the first station is in the lowest bits.
    std::array<std::uint32_t, 2> bits_{};
};

/// The one light that casts shadows out of doors: the sun's by day, and the moon's by night.
struct Shine {
    Colour colour{};
    /// Along the path.
    float angle{};

    /// From 0 to `STATIONS - 1`.
    [[nodiscard]] float station() const;
};

struct Daylight {
    /// These three stand in for the atmosphere's, out of doors.
    Colour sky{};
    Colour ambient{};
    Colour fog{};
    Shine shine;
    /// How far the lamps under open sky are lit, from 0 to 1.
    float lamps{};
    /// From 0 to 1: how far the stars are out.
    float stars{};
    /// From 0 to 1: how far the eye has lost colour to the dark.
    float gloom{};

    Colour zenith{};
    /// Low in the sky on the sun's side, at dawn and dusk.
    Colour glow{};
    /// All round the horizon, above the fog, while the sun is just under it.
    Colour blush{};
    /// The sun's light, whether or not the ground hides it.
    Colour sun{};
    /// Along the path. The moon's lag behind the sun is its phase.
    float sun_angle{};
    float moon_angle{};
    /// How far the clouds have gone round their loop, from 0 to 1.
    float drift{};

    /// The part of the moon's face that is lit, from 0 to 1.
    [[nodiscard]] float moon_fullness() const;
};

/// It never jumps from one tick to the next. `noon` is the look at midday; a sky that is as dark
/// as night even then has no day, and stands still just before dawn.
[[nodiscard]] Daylight daylight_at(const Atmosphere& noon, Ticks now);

} // namespace blobber::render
