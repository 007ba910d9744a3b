// Groups of a level's own monsters coming to their posts, and going.
#pragma once

#include "sim/scene.h"

namespace blobber {

/// Null if there is no room near its place.
Monster* post_monster(World& world, const Content& content, const LevelId& level,
                      const std::string& name);

enum class Witnessed : bool { No, Yes };

/// Musters and dismisses the groups that effects have called in the scene, which is of `level`.
void answer_calls(Scene& scene, const LevelId& level, Witnessed witnessed);

} // namespace blobber
