// A creature's pose, from how it moves and what has just happened to it.
#pragma once

#include "render/scene/scene.h"
#include "render/stage/costume.h"

namespace blobber::render {

struct Acting {
    /// In heights.
    float walked{};
    /// These eight are as in MonsterTrack.
    float gait{};
    float haste{};
    float drowse{};
    float stretch{};
    float fear{};
    float rigour{};
    float casting{};
    float wound{};
    /// The parts that have passed of its wind-up, its leap and its death.
    std::optional<float> wound_up;
    std::optional<float> leapt;
    std::optional<float> dead;
    /// It sleeps on the wing.
    bool aloft = false;
    Reactions since;
    /// Wall time, for what loops.
    float seconds{};
};

/// Of the living and the dead alike.
[[nodiscard]] Pose monster_pose(const Costume& costume, const Acting& acting);

/// How long it takes to fall dead.
[[nodiscard]] float dying_seconds(const Costume& costume);

/// Moves the whole of a fitted body: for a leap, and in place of each clip that its model lacks.
[[nodiscard]] glm::mat4 stand_in(const Costume& costume, const Acting& acting);

} // namespace blobber::render
