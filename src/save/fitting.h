// Fits a loaded World to the content as it is today, which may have been edited since the save.
#pragma once

#include "content/content.h"
#include "sim/world.h"

namespace blobber {

/// Also works out what is not saved. It changes nothing in a World saved under the same content.
void fit_to_content(World& world, const Content& content);

} // namespace blobber
