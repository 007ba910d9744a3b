// Making things from recipes.
#pragma once

#include "sim/command.h"
#include "sim/scene.h"

namespace blobber {

/// How many in the pack a recipe could use: enchanted gear never counts.
[[nodiscard]] int ingredients(const Party& party, const ItemId& item);

/// The most skilled member who is up and has the rank that it needs.
[[nodiscard]] std::optional<Slot> crafter(const Party& party, const Recipe& recipe);

[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Craft&);
void carry_out(Scene& scene, const command::Craft& craft);

} // namespace blobber
