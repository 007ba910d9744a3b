// The passes of one frame, and the shaders and buffers that they use.
#pragma once

#include "render/gl/backdrop.h"
#include "render/gl/finery.h"
#include "render/gl/shadow_maps.h"

namespace blobber::render {

class Painter {
public:
    /// The first two must outlive it.
    Painter(const Content& content, const Art& art, std::filesystem::path shader_folder)
        : shader_folder_{std::move(shader_folder)}, textures_{content, art} {}

    void set_quality(Quality quality) { quality_ = quality; }
    /// Builds the shaders and reads the textures that it lacks. The error names a file.
    [[nodiscard]] Result<> stock();

    /// Into the bound framebuffer. It leaves depth testing, culling and blending off.
    [[nodiscard]] Result<> paint(const Stage& stage, Scenery& scenery,
                                 std::span<const Scenery::SeenChunk> chunks);
    /// Of the last picture.
    [[nodiscard]] const Tally& tally() const { return tally_; }

private:
    /// Makes what this size and Quality need, and drops what they do not.
    void equip(const Stage& stage);
    void paint_translucent(const Frame& frame) const;
    void paint_screen(const Frame& frame, GLuint screen) const;

    Quality quality_ = Quality::Medium;
    std::filesystem::path shader_folder_;
    std::optional<Shaders> shaders_;
    TextureArrays textures_;
    std::optional<Canvas> canvas_;
    std::optional<Backdrop> backdrop_;
    /// Of High.
    std::optional<Finery> finery_;
    std::optional<ShadowMaps> shadow_maps_;
    MovingTime time_;
    Troupe troupe_;
    SpriteBuffers sprite_buffers_;
    Cover cover_;
    Tally tally_;
};

} // namespace blobber::render
