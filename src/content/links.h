// Finds the ways on foot between neighbouring spans.
#pragma once

#include "content/layout.h"

namespace blobber {

/// For a layout whose spans and obstacles will change no more.
[[nodiscard]] std::shared_ptr<LinkCache> empty_link_cache();

} // namespace blobber
