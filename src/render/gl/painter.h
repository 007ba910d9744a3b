// The passes of one frame, and the shaders and buffers that they use.
#pragma once

#include "render/gl/canvas.h"
#include "render/gl/program.h"
#include "render/gl/scenery.h"
#include "render/gl/textures.h"

namespace blobber::render {

class Painter {
public:
    explicit Painter(const Art& art);

    /// Needed before it can paint.
    [[nodiscard]] Result<> load_shaders(const std::filesystem::path& folder);
    void set_quality(Quality quality);

    /// Into the bound framebuffer. It leaves depth testing, culling and blending off.
    void paint(const Stage& stage, const Scenery& scenery,
               std::span<const Scenery::SeenChunk> chunks);

private:
    /// Puts a program in use, and gives it all that is the same across the frame.
    static const Program& ready(const Program& program, const Stage& stage);

    [[nodiscard]] bool is_far(float distance) const;
    void paint_puppet(const Puppet& puppet) const;
    void paint_puppets(const Stage& stage) const;
    void paint_spectres(const Stage& stage) const;
    void paint_scenery(const Stage& stage, const Scenery& scenery,
                       std::span<const Scenery::SeenChunk> chunks) const;
    void paint_translucent(const Stage& stage, std::span<const Scenery::SeenChunk> chunks) const;

    Quality quality_ = Quality::Medium;
    std::optional<Canvas> canvas_;
    TextureArrays textures_;
    std::map<const Model*, MeshBuffers> models_;
    SkinBuffer skin_buffer_;
    SpriteBuffers sprite_buffers_;

    Program smooth_;
    Program in_relief_;
    Program fitting_;
    Program liquid_;
    Program puppet_;
    Program sky_;
    Program sprite_;
    Program tone_;
};

} // namespace blobber::render
