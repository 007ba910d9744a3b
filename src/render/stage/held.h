// Where a hand and its weapon are in this frame.
#pragma once

#include "render/stage/stage.h"

namespace blobber::render {

/// Arms are modelled at their true size and drawn at this part of it, as much nearer to the eye.
/// They look the same, and stay inside the party's own body, where no wall can be.
inline constexpr float HELD_SCALE = 0.22F;

struct Wielding {
    const Hand& hand;
    const Model* arm{};
    /// Null for an empty hand.
    const Model* weapon{};
    /// From the arm's own space, in which the eye is at the origin and looks along -Z.
    glm::mat4 place{1.0F};

    Wielding(const Stage& stage, const Hand& shown);

    /// At an age of its swing.
    [[nodiscard]] Posed posed(float age) const;
    /// What carries the weapon into the world.
    [[nodiscard]] glm::mat4 grip(const Posed& posed) const;
};

/// The trail of a blow, or the magic that gathers in the hand and leaves it.
void add_swing_effects(Stage& stage, const Wielding& wielding);

} // namespace blobber::render
