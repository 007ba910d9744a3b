// What the party would hit or use. Each takes an Aim, so the HUD can ask about the live camera.
#pragma once

#include "content/content.h"
#include "sim/world.h"

namespace blobber {

/// The best monster for a blow: in reach, not behind a wall, and nearest to the line of sight.
[[nodiscard]] const Monster* blow_target(const World& world, const Content& content, Aim aim,
                                         float reach);

/// The nearest visible monster on the crosshair, with gentle help in height.
[[nodiscard]] const Monster* shot_target(const World& world, const Content& content, Aim aim);

/// The way a shot flies from the eye: the crosshair's, turned to meet the target if there is one.
[[nodiscard]] Vec3 shot_direction(const World& world, const Content& content, Aim aim,
                                  const Monster* target);

/// What a member would attack with: their bow, if they have one and nothing is in their reach, or
/// else their main hand.
[[nodiscard]] GearPlace hand_for(const World& world, const Content& content, Slot member, Aim aim);

/// The foe that a member's strike would go for, if any. A shot or ray with nobody on the crosshair
/// goes for one who is at close quarters.
[[nodiscard]] const Monster* target_of(const World& world, const Content& content,
                                       const Strike& strike, Aim aim);

/// The monster whose name the HUD shows: the one a blow would hit, or else a shot.
[[nodiscard]] const Monster* shown_target(const World& world, const Content& content, Aim aim);

/// The aim at the next monster in sight after the one on the crosshair, going round by id.
[[nodiscard]] std::optional<Aim> aim_at_next(const World& world, const Content& content, Aim aim);

} // namespace blobber
