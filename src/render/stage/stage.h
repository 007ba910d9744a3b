// One frame's moving things, worked out with no OpenGL: posed models, sprites and lights.
#pragma once

#include "render/light/probes.h"
#include "render/scene/scene.h"
#include "render/stage/sight.h"
#include "render/stage/sprites.h"

#include <glm/exponential.hpp>

namespace blobber::render {

/// A model that goes about, lit from the probes.
struct Puppet {
    const Model* model{};
    std::vector<glm::mat4> skin;
    Probe light;
    /// Added to it as it is hit.
    Colour flash{};
    /// From 0 to 1: how much it is picked out from the room by a rim and a key light, and by its
    /// glowing parts. The dead have none.
    float presence = 1.0F;
    /// How far away it counts as, in choosing its detail.
    float remoteness{};
};

/// A fixture or a trap: it moves in its place, so its light is baked.
struct Fitting {
    const Model* model{};
    Vec3 at{};
    float yaw{};
    std::string name;
    /// One of the two.
    const Fixture* fixture{};
    const PlacedTrap* trap{};

    [[nodiscard]] float rise() const { return fixture != nullptr ? fixture->rise : 0.0F; }
};

[[nodiscard]] std::vector<Fitting> find_fittings(const Level& level, const Content& content,
                                                 const Art& art);

struct PosedFitting {
    /// Which of the level's Fittings.
    std::size_t index{};
    std::vector<glm::mat4> skin;
    float distance{};
};

struct Stage {
    const World& world;
    const Content& content;
    const Level& level;
    const Art& art;
    const Scene& scene;
    const View& view;
    const Sight& sight;
    const Probes& probes;

    std::vector<Puppet> puppets;
    std::vector<PosedFitting> fittings;
    Sprites sprites{view};
    /// They cast no shadows, so their ranges are short.
    std::vector<Light> lights;
};

/// The pose of a living monster, from how it moves and what has just happened to it.
/// `wound_up` is the part of its wind-up that has passed, if it is in one.
[[nodiscard]] Pose monster_pose(const Model& model, float cycles_walked, float gait,
                                const Reactions& since, std::optional<float> wound_up,
                                float seconds);

/// The living and the dead.
void stage_monsters(Stage& stage);
void stage_fittings(Stage& stage, const std::vector<Fitting>& fittings);
void stage_shots(Stage& stage);
void stage_fires(Stage& stage, const std::vector<Fire>& fires);
void stage_dust(Stage& stage);
void stage_flourishes(Stage& stage);

/// The colour of a flame's body, deeper than the light that it gives.
[[nodiscard]] inline Colour deepened(Colour hue) {
    return glm::pow(hue, Colour{1.6F});
}

} // namespace blobber::render
