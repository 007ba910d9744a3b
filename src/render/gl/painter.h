// The passes of one frame, and the shaders and buffers that they use.
#pragma once

#include "render/gl/finery.h"
#include "render/gl/shadow_maps.h"

namespace blobber::render {

class Painter {
public:
    explicit Painter(const Art& art) : textures_{art.textures} {}

    /// Needed before it can paint.
    [[nodiscard]] Result<> load_shaders(const std::filesystem::path& folder) {
        return shaders_.load(folder);
    }
    void set_quality(Quality quality);

    /// Into the bound framebuffer. It leaves depth testing, culling and blending off.
    void paint(const Stage& stage, Scenery& scenery, std::span<const Scenery::SeenChunk> chunks);

private:
    /// Makes what this size and Quality need, and drops what they do not.
    void equip(const Stage& stage);
    void paint_translucent(const Frame& frame) const;
    void paint_screen(const Frame& frame, GLuint screen) const;

    Quality quality_ = Quality::Medium;
    Shaders shaders_;
    TextureArrays textures_;
    std::optional<Canvas> canvas_;
    /// Of High.
    std::optional<Finery> finery_;
    std::optional<ShadowMaps> shadow_maps_;
    MovingTime time_;
    Troupe troupe_;
    SpriteBuffers sprite_buffers_;
    Cover cover_;
};

} // namespace blobber::render
