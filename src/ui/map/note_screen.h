// Writing, changing and rubbing out a note on the map.
#pragma once

#include "ui/screens/screen.h"

namespace blobber::ui {

/// For the note that is near the point, or else a new one there.
[[nodiscard]] std::unique_ptr<Screen> map_note_screen(const World& world, Vec2 at);

} // namespace blobber::ui
