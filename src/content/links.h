// Finds the ways on foot between neighbouring spans.
#pragma once

#include "content/layout.h"

namespace blobber {

/// For each span, the links that arrive at it.
[[nodiscard]] std::vector<std::vector<Link>> find_links(const Layout& layout);

/// From its `links`.
[[nodiscard]] std::vector<std::vector<Link>> find_climbs(const Layout& layout);

} // namespace blobber
