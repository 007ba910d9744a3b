// What the bot has left to do in a level, and the spans from which it can be done.
#pragma once

#include "sim/command.h"

#include <set>

namespace blobber {

/// They take the party to another level.
[[nodiscard]] bool leads_away(const Effects& effects);

/// One not yet used, a person with something new to say, or a shop that is not among `browsed`.
[[nodiscard]] bool worth_using(const World& world, const Content& content, const FixtureId& id,
                               const std::set<FixtureId>& browsed);

/// The first topic that the party has not yet asked that fixture's person about, and could.
[[nodiscard]] std::optional<command::Ask> fresh_topic(const World& world, const Content& content,
                                                      const FixtureId& id);

/// It would be rash to seek this one out yet.
[[nodiscard]] bool too_strong(const World& world, const Content& content, const Monster& monster);

[[nodiscard]] std::vector<int> spans_to_use(const World& world, const Content& content,
                                            const FixtureId& id);
[[nodiscard]] std::vector<int> spans_in(const Layout& layout, const Zone& zone);

/// For each fixture worth using, each monster that lives and each body with loot.
[[nodiscard]] std::vector<int> errand_spans(const World& world, const Content& content,
                                            const std::set<FixtureId>& browsed);
[[nodiscard]] std::vector<int> remains_spans(const World& world, const Content& content);
/// The zones of triggers that would now win the game or move the story.
[[nodiscard]] std::vector<int> story_spans(const World& world, const Content& content);

} // namespace blobber
