// What the rules count on in a Game, and no one field of a save can promise.
#pragma once

#include "base/result.h"
#include "play/game.h"

namespace blobber {

/// The error is the first that is broken. Every content id in the Game must exist.
[[nodiscard]] Result<> check_invariants(const Game& game, const Content& content);

} // namespace blobber
