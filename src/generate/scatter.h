// Woods, boulders and flowers: props strewn over wild land.
#pragma once

#include "content/content.h"
#include "generate/land.h"

namespace blobber::generate {

/// The props of all the sketch's scatters. They keep off roads, water, flats, stamps, ledges and
/// bare rock, and out of the `taken` areas.
[[nodiscard]] std::vector<Prop> scatter_props(const Land& land, const Sketch& sketch,
                                              const Content& content, std::span<const Area> taken);

} // namespace blobber::generate
