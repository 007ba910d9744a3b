// What works what in a level. A wire is an ordinary effect, which the inspector shows as one.
#pragma once

#include "editor/level/things.h"

namespace blobber::editor {

struct Wire {
    Path from;
    Path to;
};

/// `id` is the level's own.
[[nodiscard]] std::vector<Wire> wires_in(const Value& level, const std::string& id);

/// Whether anything happens as it is used, stepped into or slain.
[[nodiscard]] bool can_work_others(const Path& thing);

/// Makes one thing move a fixture, call up a monster, or send the party to a place. Answers what
/// will happen, in words. `toggles` is for a lever, which can be pulled back.
[[nodiscard]] Result<std::string> connect(Value& level, const std::string& id, const Wire& wire,
                                          bool toggles);

} // namespace blobber::editor
