// What the party can reach and use: doors, chests, levers, lifts and things to read.
#pragma once

#include "sim/command.h"
#include "sim/scene.h"

namespace blobber {

/// Whether it shows a prompt. A locked door does; an emptied chest does not.
[[nodiscard]] bool offers_use(const World& world, const Content& content, const FixtureId& id);

/// Whether the party's hand gets to it from `eye`: near enough, and with no wall between.
[[nodiscard]] bool within_reach(const World& world, const Content& content, const FixtureId& id,
                                Vec3 eye);

/// The fixture in reach that is nearest to the line of sight.
[[nodiscard]] std::optional<FixtureId> use_target(const World& world, const Content& content,
                                                  Aim aim);

/// Such as "Open the oak door".
[[nodiscard]] std::string use_prompt(const World& world, const Content& content,
                                     const FixtureId& id);

/// From 0 (shut) to 1 (open). A lift stands `rise` times this above its place.
[[nodiscard]] float openness(const FixtureState& state, const PropType& type);

[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Use&);
void carry_out(Scene& scene, const command::Use& use);

/// As if it had never been used: what it holds or sells is rolled anew. An artefact stays in it.
void refill(Scene& scene, const FixtureId& id);

} // namespace blobber
