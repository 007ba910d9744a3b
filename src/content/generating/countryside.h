// What a first draft of open land is made of.
#pragma once

#include "content/level.h"

namespace blobber {

struct Countryside {
    std::vector<std::string> names;
    Atmosphere atmosphere;
    MaterialId ground;
    MaterialId rock;
    MaterialId road;
    MaterialId bridge;
    MaterialId water;
    MaterialId shore;
    /// Each is how often a prop is picked.
    std::map<PropTypeId, int> woods;
    std::map<PropTypeId, int> wilds;
    std::map<PropTypeId, int> meadows;
    std::vector<PropTypeId> landmarks;
};

void describe(Fields& fields, Countryside& country);

} // namespace blobber
