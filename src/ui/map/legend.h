// The column beside the map: the level's name, what its signs mean, and what a wipe dropped.
#pragma once

#include "ui/map/landmarks.h"
#include "ui/party/page.h"

namespace blobber::ui {

/// `landmarks` are by kind.
void show_legend(Page& page, Rect column, std::span<const Landmark> landmarks);

} // namespace blobber::ui
