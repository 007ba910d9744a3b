// The party off firm ground: flying, walking on water, or under it.
#pragma once

#include "sim/scene.h"

namespace blobber {

/// One tick's climb or descent along its line of sight, in place of gravity. It counts as grounded.
void fly(Scene& scene, float speed);

/// After its step and its fall: a liquid carries it, or drowns it.
void meet_liquid(Scene& scene);

} // namespace blobber
