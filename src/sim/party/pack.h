// Items coming into the party's pack and hands, and leaving them.
#pragma once

#include "sim/scene.h"

namespace blobber {

void gain(Scene& scene, const ItemId& item, int count);

/// Puts a weapon in a hero's hand, and the one it replaces in the pack. If the hero is not in the
/// party, the weapon goes to the pack.
void equip(Scene& scene, const ItemId& item, const HeroId& hero);

/// Takes one from the pack, if there is one.
void use_up(Party& party, const ItemId& item);

} // namespace blobber
