// The quest that the player follows, and where it leads in the present level.
#pragma once

#include "content/content.h"
#include "sim/world.h"

namespace blobber::ui {

/// The one that the player picked, while it is open, and otherwise the first that is. Empty if none
/// is.
[[nodiscard]] QuestId followed_quest(const World& world, const Content& content,
                                     const QuestId& picked);

struct Goal {
    /// The content's own text.
    std::string_view quest;
    Vec2 point{};
    /// The name of the level where the quest goes on, if `point` is only the way out toward it.
    std::string_view beyond;
};

/// Of followed_quest(). Nothing if its stage names no place, or no way leads there.
[[nodiscard]] std::optional<Goal> goal_of(const World& world, const Content& content,
                                          const QuestId& picked);

} // namespace blobber::ui
