// The presses that only choose: who acts, who casts what, on whom, and which foe is looked at.
#pragma once

#include "play/answer.h"
#include "play/game.h"

namespace blobber {

/// One with a spell readied becomes the caster too.
[[nodiscard]] Answer pick_member(Game& game, std::optional<Slot> slot);
/// Goes round those who are ready.
[[nodiscard]] Answer next_member(Game& game);
/// Goes round those whom the readied spell would help, if it is for an ally, or else the hurt.
[[nodiscard]] Answer next_patient(Game& game, const Content& content);
[[nodiscard]] Answer next_spell(Game& game);
[[nodiscard]] Answer next_caster(Game& game);
[[nodiscard]] Answer next_target(Game& game, const Content& content);

} // namespace blobber
