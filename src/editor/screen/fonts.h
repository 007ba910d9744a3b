// The game's typeface in Dear ImGui's atlas, with the lining figures and small capitals that ImGui
// could not reach by itself.
#pragma once

#include "render/art/image.h"
#include "ui/kit/typeface.h"

struct ImFont;

namespace blobber::editor {

struct Fonts {
    ImFont* body{};
    ImFont* small{};
    ImFont* heading{};
    render::Image atlas;
};

/// Replaces those of the current context. `scale` is pixels to a unit.
[[nodiscard]] Fonts make_fonts(ui::Typeface& typeface, float scale);

} // namespace blobber::editor
