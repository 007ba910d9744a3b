// Pictures in the graphics card's memory.
#pragma once

#include "render/art/image.h"
#include "render/gl/object.h"
#include "render/renderer.h"

namespace blobber::render {

/// Mipmapped, and clamped at its edges.
[[nodiscard]] Texture upload_picture(const Image& image);

/// All tiling textures, and their relief, as two arrays.
class TextureArrays {
public:
    static constexpr int COLOUR_UNIT = 0;
    static constexpr int RELIEF_UNIT = 1;

    explicit TextureArrays(const std::vector<Image>& textures);

    void set_quality(Quality quality) const;
    void bind() const;

private:
    Texture colour_;
    Texture relief_;
};

} // namespace blobber::render
