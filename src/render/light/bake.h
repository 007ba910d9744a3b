// Works out the light that falls on each vertex of a mesh that stays where it is.
#pragma once

#include "render/light/probes.h"

namespace blobber::render {

struct BakedLight {
    /// From lamps and the level's ambient light.
    Colour lamps{};
    /// How much it gets of the sky's light and of the sun's, whatever colour they have.
    Vec2 sky{};
    /// The way to its light, along the texture's u and v: it brings out the relief.
    Vec2 slant{};
    /// The lamps' `flicker`, by their share of its light.
    Vec2 flicker{};
};

/// Const, so any number of threads may bake at once.
class Baker {
public:
    Baker(const Level& level, const std::vector<Lamp>& lamps);

    /// One for each vertex. The mesh is in the world's frame.
    [[nodiscard]] std::vector<BakedLight> bake(const Mesh& mesh) const;
    [[nodiscard]] const Probes& probes() const { return probes_; }

private:
    struct Source {
        Lamp lamp;
        std::vector<const Obstacle*> blockers;
    };
    /// What may light or shadow one mesh.
    struct Surroundings {
        std::vector<const Source*> sources;
        std::vector<const Obstacle*> sun_blockers;
    };
    /// The directions in which a texture's u and v grow.
    using Tangents = std::array<Vec3, 2>;

    [[nodiscard]] static std::vector<Tangents> tangents_of(const Mesh& mesh);
    [[nodiscard]] BakedLight light_on(const Vertex& vertex, const Tangents& tangents,
                                      const Surroundings& around) const;

    const Level& level_;
    Probes probes_;
    std::vector<Source> sources_;
};

} // namespace blobber::render
