// How a monster's body moves in a tick, without overlapping anything.
#pragma once

#include "sim/monster/agent.h"

namespace blobber {

/// One step toward its goal, and its turn toward where it is going or whom it fights.
void walk(const Agent& agent);

/// One tick of being thrown back. A wall, an edge or another body ends it.
void be_thrown(const Agent& agent);

enum class Step : std::uint8_t { Taken, MetABody, MetAWall, MetAnEdge };

/// A step that may not be turned aside by more than a graze.
Step dash(const Agent& agent, Vec2 step);

/// Whether it could stand at a place close by, and get there in a straight line.
[[nodiscard]] bool has_room_at(const Agent& agent, Vec2 place);

/// How far it goes in a tick at this many metres a second, hasted or slowed as it is.
[[nodiscard]] float step_length(const Monster& monster, float speed);

/// One tick's turn toward a unit vector.
void turn_toward(Monster& monster, Vec2 wanted);

} // namespace blobber
