// Pictures in the graphics card's memory.
#pragma once

#include "render/art/ground_map.h"
#include "render/gl/object.h"
#include "render/renderer.h"

namespace blobber::render {

/// Mipmapped, and clamped at its edges.
[[nodiscard]] Texture upload_picture(const Image& image);

/// The tiling textures that have been asked for, and their relief, as two arrays; and the noise.
class TextureArrays {
public:
    /// Both must outlive it.
    TextureArrays(const Content& content, const Art& art);

    /// Reads those that are new. The error names the file.
    [[nodiscard]] Result<> follow(Quality quality);
    void bind() const;
    [[nodiscard]] const LayerBits& loose() const { return loose_; }

private:
    void make_room(Quality quality);

    const Content& content_;
    const Art& art_;
    Quality quality_{};
    /// In layers.
    std::size_t room_{};
    std::size_t filled_{};
    LayerBits loose_{};
    Texture colour_;
    /// Low has none.
    Texture relief_;
    Texture noise_;
};

/// A level's GroundMap, in the graphics card's memory.
struct GroundTextures {
    GroundTextures(const Level& mapped, GroundMap ground);

    void bind() const;

    const Level* level;
    GroundMap map;
    Texture shares;
    Texture waters;
};

} // namespace blobber::render
