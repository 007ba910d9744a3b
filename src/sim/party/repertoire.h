// Learning spells, and choosing which of them the cast key steps through.
#pragma once

#include "sim/command.h"
#include "sim/scene.h"

namespace blobber {

/// Unless it is readied already.
void make_ready(Member& member, const SpellId& spell);
/// Readies a spell or ability that the member has just come to know, and says so.
void learn(Scene& scene, Slot slot, const SpellId& spell, const SoundId& sound);

[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Study&);
[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Ready&);

void carry_out(Scene& scene, const command::Study& study);
void carry_out(Scene& scene, const command::Ready& ready);

} // namespace blobber
