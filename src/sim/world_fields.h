// The field descriptions of the World's parts, which saving and hashing share.
#pragma once

#include "base/fields.h"
#include "sim/world.h"

namespace blobber {

std::span<const std::string_view> names_of(Outcome outcome);

void describe(Fields& fields, Aim& aim);
void describe(Fields& fields, Party& party);
void describe(Fields& fields, Monster& monster);
void describe(Fields& fields, Corpse& corpse);
void describe(Fields& fields, Shot& shot);
void describe(Fields& fields, FixtureState& fixture);
void describe(Fields& fields, TrapState& trap);
void describe(Fields& fields, DiceStreams& dice);
void describe(Fields& fields, World& world);

} // namespace blobber
