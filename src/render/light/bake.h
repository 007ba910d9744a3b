// Works out the light that falls on each vertex of a mesh that stays where it is.
#pragma once

#include "render/light/occlusion.h"
#include "render/light/probes.h"

#include <glm/ext/vector_int4_sized.hpp>

namespace blobber::render {

struct BakedLight {
    /// From the lamps that always burn, and the level's ambient light indoors.
    Colour lamps{};
    /// From the lamps that burn from dusk to dawn, when they do.
    Colour nightly_lamps{};
    /// How much it gets of the sky's light and of the hour's ambient light, whatever their colour.
    float sky{};
    float ambient{};
    /// As in Air.
    float outdoors{};
    /// 1 if it glows under open sky, as coals and windows do, and so goes out with the lamps.
    float goes_out{};
    /// The way to its lamps, along the texture's u and v: it brings out the relief.
    Vec2 slant{};
    /// The lamps' `flicker`, by their share of its light.
    Vec2 flicker{};
    PathView path;
    /// The same as `slant` for `PATH_EAST` and then for `PATH_SUMMIT`, in 127ths.
    glm::i8vec4 path_slant{};
};

class Skyline;

/// Const, so any number of threads may bake at once.
class Baker {
public:
    /// Open country has a `skyline`, which must outlive it.
    Baker(const Level& level, const std::vector<Lamp>& lamps, const Skyline* skyline = nullptr);

    /// One for each vertex. The mesh is in the world's frame. One that is `distant` has too few
    /// vertices for close shadows, or is wanted soon: it gets one ray to each lamp, and its
    /// daylight from the skyline or the probes.
    [[nodiscard]] std::vector<BakedLight> bake(const Mesh& mesh, bool distant = false) const;
    [[nodiscard]] const Probes& probes() const { return probes_; }

private:
    struct Source {
        Lamp lamp;
        Clearing clearing;
        Blockers blockers;
    };
    /// What may light or shadow one mesh.
    struct Surroundings {
        /// Each with those of its blockers that lie this way.
        std::vector<std::pair<const Source*, Blockers>> sources;
        PathBlockers sun_blockers;
        bool distant = false;
    };
    /// The directions in which a texture's u and v grow.
    using Tangents = std::array<Vec3, 2>;

    [[nodiscard]] static std::vector<Tangents> tangents_of(const Mesh& mesh);
    [[nodiscard]] Surroundings surroundings_of(const Bounds& bounds, bool distant) const;
    [[nodiscard]] BakedLight light_on(const Vertex& vertex, const Tangents& tangents,
                                      const Surroundings& around) const;

    const Level& level_;
    const Skyline* skyline_;
    Probes probes_;
    std::vector<Source> sources_;
};

} // namespace blobber::render
