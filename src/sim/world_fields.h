// The field descriptions of the World's parts, which saving and hashing share.
#pragma once

#include "base/fields.h"
#include "sim/world.h"

namespace blobber {

void describe(Fields& fields, Aim& aim);
void describe(Fields& fields, Party& party);
void describe(Fields& fields, Monster& monster);
void describe(Fields& fields, Corpse& corpse);
void describe(Fields& fields, Shot& shot);
void describe(Fields& fields, FixtureState& fixture);
void describe(Fields& fields, TrapState& trap);
void describe(Fields& fields, DiceStreams& dice);
/// The World's own plain fields, which a save keeps as one section.
void describe_story(Fields& fields, World& world);

} // namespace blobber
