// The player's own notes on the map.
#pragma once

#include "sim/command.h"
#include "sim/scene.h"

namespace blobber {

inline constexpr std::size_t LONGEST_NOTE = 120;

/// The one that writing there would replace; null if there is none.
[[nodiscard]] const MapNote* note_near(const LevelState& level, Vec2 at);

[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&,
                                             const command::Annotate&);
void carry_out(Scene& scene, const command::Annotate& annotate);

} // namespace blobber
