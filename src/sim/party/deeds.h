// What a ready member can do with their turn: attack, cast, drink or wait.
#pragma once

#include "sim/command.h"
#include "sim/scene.h"

namespace blobber {

[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Attack&);
[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Cast&);
[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Drink&);
[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Wait&);

void carry_out(Scene& scene, const command::Attack& attack);
void carry_out(Scene& scene, const command::Cast& cast);
void carry_out(Scene& scene, const command::Drink& drink);
void carry_out(Scene& scene, const command::Wait& wait);

/// Strikes with the member's off hand, if that has fallen due.
void follow_up(Scene& scene, Slot slot);

[[nodiscard]] std::optional<Refusal> no_such_member(const World& world, Slot slot);

} // namespace blobber
