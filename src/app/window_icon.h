// The picture that a desktop shows for the window.
#pragma once

struct SDL_Window;

namespace blobber {

/// If the picture cannot be read, the window keeps the desktop's own.
void set_window_icon(SDL_Window* window);

} // namespace blobber
