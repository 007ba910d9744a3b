// Quests begin and go on by their conditions alone, so no order of play can leave one behind.
#pragma once

#include "sim/scene.h"

namespace blobber {

/// Ends a tick or a Command.
void advance_quests(Scene& scene);

/// The one that it is at; null if it has not begun or is done.
[[nodiscard]] const QuestStage* stage_of(const World& world, const Content& content,
                                         const QuestId& id);

/// Those under way: the main ones first, then the latest to have changed, and then by `order`.
[[nodiscard]] std::vector<QuestId> open_quests(const World& world, const Content& content);

/// After a load: a quest whose stage is gone goes on from the one after the last that it passed.
void fit_quests(World& world, const Content& content);

} // namespace blobber
