// Resting and waiting. The hours are ordinary ticks, so all else goes on by its own rules.
#pragma once

#include "sim/command.h"
#include "sim/scene.h"

namespace blobber {

/// Why the party can neither rest nor wait here and now.
[[nodiscard]] std::optional<Refusal> unsafe_to_camp(const World& world, const Content& content);

[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Rest&);
[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&,
                                             const command::WaitUntil&);
[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Rise&);

void carry_out(Scene& scene, const command::Rest& rest);
void carry_out(Scene& scene, const command::WaitUntil& wait);
void carry_out(Scene& scene, const command::Rise& rise);

/// The camp that a Rest would make now.
[[nodiscard]] Camp night_of(const World& world, const Content& content);

/// Ends any camp early. `why` is for the player.
void break_camp(Scene& scene, std::string why);

/// One tick: sleepers heal by the hour, and the camp ends when it is time or a monster hunts.
void keep_camp(Scene& scene);

} // namespace blobber
