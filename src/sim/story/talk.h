// Talking to people. Only what has been asked is kept, so walking away in mid-talk loses nothing.
#pragma once

#include "sim/command.h"
#include "sim/scene.h"

namespace blobber {

[[nodiscard]] const std::string& greeting_of(const World& world, const Person& person);

[[nodiscard]] bool has_asked(const World& world, const PersonId& person, const std::string& topic);

/// In the order written. One whose `needs` do not hold is among them.
[[nodiscard]] std::vector<const Topic*> topics_of(const World& world, const Content& content,
                                                  const PersonId& id);

[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Ask&);
void carry_out(Scene& scene, const command::Ask& ask);

/// Who makes a remark: a conscious member of that class, or else one chosen by the words.
[[nodiscard]] ActorId speaker_of(const Party& party, const effect::Say& remark);

} // namespace blobber
