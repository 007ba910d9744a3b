// Shrines, waking at one after a wipe, and winning back what the wipe dropped.
#pragma once

#include "sim/command.h"
#include "sim/scene.h"

namespace blobber {

/// Where the party stands becomes its shrine.
void keep_shrine(Scene& scene);

/// Takes the party to its shrine, or to the nearest ground that no monster overlooks. In the level
/// that it leaves, monsters heal and go home, the summoned are gone, and what shut behind it opens.
/// The Scene is of no further use if the shrine is on another level, so this is the last thing that
/// a tick or Command does.
void return_to_shrine(Scene& scene);

/// One tick: the party takes back its remains if it stands at them.
void recover_remains(Scene& scene);

/// What a Wake would drop, without its place: for the defeat screen.
[[nodiscard]] Remains at_stake(const World& world, const Content& content);

[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Wake&);
void carry_out(Scene& scene, const command::Wake& wake);

} // namespace blobber
