// The field descriptions of the World's parts, which saving and hashing share.
#pragma once

#include "base/fields.h"
#include "sim/world.h"

namespace blobber {

inline constexpr Limits UNIT_VECTOR{-1.001, 1.001};
inline constexpr Limits POWER{0, 1e6};

inline constexpr Limits POINTS{0, 1e6};

void describe(Fields& fields, Actor& actor);
void describe(Fields& fields, ActorId& actor);
void describe(Fields& fields, Body& body);
void describe(Fields& fields, Aim& aim);
void describe(Fields& fields, Remains& remains);
void describe(Fields& fields, Stack& stack);
/// All but its pack, which a save keeps in sections of its own.
void describe(Fields& fields, Party& party);
void visit_value(Fields& fields, MonsterId& id, const Limits& limits);
void describe(Fields& fields, Lore& lore);
void describe(Fields& fields, MapNote& note);
void describe(Fields& fields, QuestState& quest);
void describe(Fields& fields, Recovery& recovery);
void describe(Fields& fields, Monster& monster);
void describe(Fields& fields, Corpse& corpse);
void describe(Fields& fields, Servant& servant);
void describe(Fields& fields, Pile& pile);
void describe(Fields& fields, Patch& patch);
void describe(Fields& fields, Shot& shot);
void describe(Fields& fields, Explored& explored);
void describe(Fields& fields, FixtureState& fixture);
void describe(Fields& fields, TrapState& trap);
void describe(Fields& fields, Stride& stride);
void describe(Fields& fields, Timer& timer);
void describe(Fields& fields, DiceStreams& dice);
/// The World's own plain fields, which a save keeps as one section.
void describe_story(Fields& fields, World& world);

} // namespace blobber
