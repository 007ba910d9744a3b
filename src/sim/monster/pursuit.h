// Where monsters walk, and how they get there without overlapping.
#pragma once

#include "sim/monster/crowd.h"
#include "sim/monster/trails.h"
#include "sim/scene.h"

namespace blobber {

/// Picks the monster's goal: a stroll near its post, or the next leg of the hunt.
void choose_goal(Scene& scene, Monster& monster, const MonsterType& type, Trails& trails);

/// One tick's step toward its goal, and its turn toward where it is going or whom it fights.
void walk(Scene& scene, Monster& monster, const MonsterType& type, const Crowd& crowd);

/// One tick of being thrown back. A wall, an edge or another body ends it.
void be_thrown(Scene& scene, Monster& monster, const Crowd& crowd);

/// How far it goes in a tick at this many metres a second, hasted or slowed as it is.
[[nodiscard]] float step_length(const Monster& monster, float speed);

/// One tick's turn toward a unit vector.
void turn_toward(Monster& monster, Vec2 wanted);

} // namespace blobber
