// Time passing. Beside Commands, these are the only ways in which the World changes.
#pragma once

#include "sim/event.h"
#include "sim/monster/crowd.h"
#include "sim/monster/trails.h"

namespace blobber {

/// Work kept between ticks. It is a pure function of the World, so a fresh one plays the same.
struct Caches {
    Crowd crowd;
    Trails trails;
};

/// Advances the present level by 1/60 s.
void tick(World& world, const Content& content, Caches& caches, Events& events);

/// Moves shots by one tick's flight and resolves their hits, and nothing else.
void flush_tick(World& world, const Content& content, Caches& caches, Events& events);

} // namespace blobber
