// Asks the rules what the live camera is on.
#pragma once

#include "content/content.h"
#include "sim/world.h"

namespace blobber::ui {

struct Sighting {
    const Monster* target{};
    /// One that is hunting the party, in sight or not.
    const Monster* boss{};
    /// Such as "Open the oak door".
    std::optional<std::string> use;
};

[[nodiscard]] Sighting sighting(const World& world, const Content& content, Aim aim);

} // namespace blobber::ui
