#include "app/window_icon.h"

#include "app/folders.h"
#include "render/art/image.h"

#include <SDL_video.h>

namespace blobber {

void set_window_icon(SDL_Window* window) {
    constexpr int BYTES_A_PIXEL = sizeof(glm::u8vec4);
    Result<render::Image> icon = render::read_png(assets_folder() / "interface" / "icon-128.png");
    if (!icon) {
        return;
    }
    SDL_Surface* surface = SDL_CreateRGBSurfaceWithFormatFrom(
        icon->pixels.data(), icon->size.x, icon->size.y, 8 * BYTES_A_PIXEL,
        icon->size.x * BYTES_A_PIXEL, SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window, surface); // It takes a copy.
    SDL_FreeSurface(surface);
}

} // namespace blobber
