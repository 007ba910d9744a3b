// Pictures in the graphics card's memory.
#pragma once

#include "render/art/ground_map.h"
#include "render/gl/object.h"
#include "render/renderer.h"

namespace blobber::render {

/// Mipmapped, and clamped at its edges.
[[nodiscard]] Texture upload_picture(const Image& image);

/// All tiling textures, and their relief, as two arrays; and the noise.
class TextureArrays {
public:
    explicit TextureArrays(const std::vector<Image>& textures);

    void set_quality(Quality quality) const;
    void bind() const;

private:
    Texture colour_;
    Texture relief_;
    Texture noise_;
};

/// A level's GroundMap, in the graphics card's memory.
struct GroundTextures {
    GroundTextures(const Level& mapped, GroundMap ground, LayerBits loose_ones);

    void bind() const;

    const Level* level;
    GroundMap map;
    LayerBits loose;
    Texture shares;
    Texture waters;
};

} // namespace blobber::render
