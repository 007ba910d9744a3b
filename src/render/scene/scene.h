// All that is seen but is no part of the World: clips, particles, and motion between steps.
// It needs no OpenGL and no assets, so it can follow a game that nobody draws.
#pragma once

#include "content/content.h"
#include "sim/event.h"
#include "sim/world.h"

namespace blobber {

class Scene {
public:
    explicit Scene(const Content& content);

    /// After every step, with the Events since the last call. It notices a change of level.
    void observe(const World& world, const Events& events);
    /// Once a frame. `seconds` is wall time, or zero to freeze the picture under a menu.
    void advance(const World& world, float seconds);
    /// For a new or loaded game: nothing glides or plays on from the old one.
    void forget();

    /// Fades a cool cast in or out of the picture, to say that the clock is stopped.
    void set_chill(bool on);
    void set_head_bob(bool on);

    /// The party's eye between the last two steps, smoothed over stairs.
    [[nodiscard]] Vec3 eye(const World& world, float blend) const;
};

} // namespace blobber
