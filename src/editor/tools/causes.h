// What in the levels and in people's talk would bring a condition about.
#pragma once

#include "editor/schema/catalogue.h"

namespace blobber::editor {

struct Cause {
    /// Of a topic, or of a thing in a level.
    Address address;
    std::string title;
    std::string words;
    std::string picture;
};

/// The first few, the mod's own before the game's.
[[nodiscard]] std::vector<Cause> causes_of(const Catalogue& catalogue, const Value& condition);

} // namespace blobber::editor
