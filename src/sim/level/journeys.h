// Going from level to level, by a way out or from waystone to waystone.
#pragma once

#include "sim/command.h"
#include "sim/scene.h"

namespace blobber {

struct Waystone {
    PlaceId place;
    std::string name;
};

/// Those that the party has used, by level and name.
[[nodiscard]] std::vector<Waystone> known_waystones(const World& world, const Content& content);

[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Journey&);
void carry_out(Scene& scene, const command::Journey& journey);

/// The last thing that a tick or Command does, since the scene is of the level that is left.
void arrive_at(Scene& scene, const PlaceId& id);

/// The way out of a level that is first on a shortest chain of them to another; nothing
/// if none leads there. Locks are not considered.
[[nodiscard]] std::optional<PlaceId> way_toward(const World& world, const Content& content,
                                                const LevelId& to);

} // namespace blobber
