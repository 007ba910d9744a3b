// Who made the game, and what it is made with.
#pragma once

#include <array>
#include <string_view>

namespace blobber::ui {

struct Credit {
    std::string_view heading;
    std::string_view names;
};

inline constexpr std::array CREDITS{
    Credit{"Blobber: The Stopped Bell", "Made by the Blobber developers"},
    Credit{"Libraries", "SDL, Dear ImGui, FreeType, libepoxy, GLM, stb, TinyGLTF, meshoptimizer, "
                        "JSON for Modern C++, cmark, CLI11, {fmt}, tl::expected and xxHash"},
    Credit{"Fonts", "EB Garamond by Georg Duffner, and DejaVu Sans"},
    Credit{"Music", "Played on the FluidR3 sound font by Frank Wen"},
    Credit{"Tools", "Blender, NumPy, ImageMagick, FluidSynth and Ogg Vorbis"}};

} // namespace blobber::ui
