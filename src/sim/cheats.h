// The Commands that scripts have and players do not.
#pragma once

#include "sim/command.h"
#include "sim/scene.h"

namespace blobber {

[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Place&);
[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::GoTo&);
[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Spawn&);
[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Give&);
[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Hurt&);
[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Reward&);
[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Teach&);

void carry_out(Scene& scene, const command::Place& place);
void carry_out(Scene& scene, const command::GoTo& go_to);
void carry_out(Scene& scene, const command::Spawn& order);
void carry_out(Scene& scene, const command::Give& give);
void carry_out(Scene& scene, const command::God& god);
void carry_out(Scene& scene, const command::Hurt& hurt);
void carry_out(Scene& scene, const command::Reward& reward);
void carry_out(Scene& scene, const command::Teach& teach);

} // namespace blobber
