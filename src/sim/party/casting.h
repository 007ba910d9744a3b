// Spells, abilities, scrolls and potions.
#pragma once

#include "sim/command.h"
#include "sim/scene.h"

namespace blobber {

/// Until they can use it again; zero if they can now.
[[nodiscard]] Ticks cooldown_left(const World& world, const Member& member, const SpellId& spell);

/// Why they could not cast it even if they were ready.
[[nodiscard]] std::optional<Refusal> uncastable(const World&, const Content&, const command::Cast&);

[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Cast&);
[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Read&);
[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Drink&);

void carry_out(Scene& scene, const command::Cast& cast);
void carry_out(Scene& scene, const command::Read& read);
void carry_out(Scene& scene, const command::Drink& drink);

/// One tick: mana comes back, and cooldowns end.
void recuperate(Scene& scene, Member& member, bool is_hunted);

} // namespace blobber
