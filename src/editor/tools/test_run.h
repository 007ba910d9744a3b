// A game begun in the middle, to try out what is being made.
#pragma once

#include "play/game.h"

namespace blobber::editor {

struct TestRun {
    /// Empty where the quest is to say.
    LevelId level;
    /// Without one, the level's start.
    std::optional<Viewpoint> from;
    /// With these, all that comes before that stage has happened.
    QuestId quest;
    std::string stage;
};

/// With the ready-made party. What the run names must be in `content`.
[[nodiscard]] Game set_up(const Content& content, const TestRun& run, std::uint64_t seed);

} // namespace blobber::editor
