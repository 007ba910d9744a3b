// Rolling loot tables, and their enchantments.
#pragma once

#include "sim/scene.h"

namespace blobber {

/// Adds what the table gives. An empty id gives nothing.
void roll_loot(World& world, const Content& content, const LootId& table, Stacks& into);

/// Fills a chest or shop: the items, less any artefact already found, and what the table gives.
void fill(World& world, const Content& content, const std::map<ItemId, int>& items,
          const LootId& table, Stacks& into);

} // namespace blobber
