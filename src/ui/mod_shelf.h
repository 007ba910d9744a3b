// The mods in the user folder, as the player is shown them.
#pragma once

#include "content/manifest.h"

#include <string>
#include <vector>

namespace blobber::ui {

struct ModCard {
    std::string id;
    /// Its name is never empty.
    Manifest manifest;
    /// As a Sprite names one; empty if it has none.
    std::string picture;
    /// How many entries it has of each kind of content.
    std::map<std::string, int> entries;
    bool enabled = false;
    /// Why it was left out though it is enabled, a line for each fault.
    std::string trouble;
};

struct ModShelf {
    /// Where the player is to put mods.
    std::string folder;
    /// The enabled ones first, in their order.
    std::vector<ModCard> mods;
};

} // namespace blobber::ui
