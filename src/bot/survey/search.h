// One game, in which the party does all that it can until nothing is left.
#pragma once

#include "content/content.h"

#include <set>

namespace blobber::survey {

/// Names such as `levels/cellar/fixtures/door`. A stage that comes up is its name and `/begun`.
using Deeds = std::set<std::string>;

[[nodiscard]] std::string deed_in(const LevelId& level, std::string_view kind,
                                  const std::string& name);
[[nodiscard]] std::string deed_of(const QuestId& quest, const QuestStage& stage);

struct Explored {
    Deeds deeds;
    /// A spot in each place that it could fall into and never leave.
    std::map<LevelId, std::vector<Vec3>> pits;
};

[[nodiscard]] Explored explore_from(const Content& content, const LevelId& first);

} // namespace blobber::survey
