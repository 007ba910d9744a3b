// An endless run of generated floors.
#pragma once

#include "content/ids.h"

#include <vector>

namespace blobber {

/// How many rooms a generated dungeon may have, secrets apart.
inline constexpr int FEWEST_ROOMS = 4;
inline constexpr int MOST_ROOMS = 20;

struct Descent {
    std::string name;
    std::string description;
    PlaceId way_up;
    std::vector<ThemeId> themes;
    int floors_a_theme = 1;
    /// On the first floor. Each adds one, up to `most_rooms`.
    int rooms = FEWEST_ROOMS;
    int most_rooms = MOST_ROOMS;
    int guardian_every = 3;
    /// What the seeds that it suggests are made of.
    std::vector<std::string> words;
};

void describe(Fields& fields, Descent& descent);

} // namespace blobber
