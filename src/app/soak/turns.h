// The bot and the monkey by turns.
#pragma once

#include "app/soak/rig.h"

namespace blobber::soak {

/// It ends only by a Halt. All that it does follows from the seed, so a longer soak begins as a
/// shorter one did. `between` is called after each turn.
[[noreturn]] void play_by_turns(Rig& rig, std::uint64_t seed, const std::function<void()>& between);

} // namespace blobber::soak
