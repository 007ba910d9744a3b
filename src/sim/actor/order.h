// Who acts next, and when.
#pragma once

#include "content/content.h"
#include "sim/world.h"

namespace blobber {

struct Turn {
    ActorId actor;
    Ticks ready_in;
};

/// Members who are up and monsters hunting the party, soonest first. Among those who are ready,
/// members come first, in the order in which they would act.
[[nodiscard]] std::vector<Turn> order(const World& world, const Content& content);

/// The members who are up and ready: longest ready first, ties to the lower slot.
[[nodiscard]] std::vector<Slot> ready_members(const World& world);

/// The smallest timer still running: a member's recovery or second hit, or a hunting monster's
/// recovery or wind-up.
[[nodiscard]] std::optional<Ticks> next_event_in(const World& world);

/// How long a Wait by this member would last.
[[nodiscard]] Ticks wait_length(const World& world, const Content& content, Slot member);

[[nodiscard]] bool hunted(const World& world);

/// What the player calls an actor, living or dead; empty for nobody.
[[nodiscard]] std::string name_of(const World& world, const Content& content, ActorId actor);

} // namespace blobber
