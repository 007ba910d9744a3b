// Meshes and sprites in the graphics card's memory.
#pragma once

#include "render/gl/object.h"
#include "render/light/bake.h"
#include "render/stage/sprites.h"

namespace blobber::render {

class MeshBuffers {
public:
    /// `light` is empty for a mesh that the probes light.
    explicit MeshBuffers(const Mesh& mesh, std::span<const BakedLight> light = {});

    [[nodiscard]] bool empty() const { return fine_count_ == 0; }
    void draw(bool coarse) const;

private:
    VertexArray array_;
    Buffer vertices_;
    Buffer light_;
    /// The fine ones, then the coarse.
    Buffer indices_;
    GLsizei fine_count_;
    GLsizei coarse_count_;
};

/// The matrices of the block `Skin` in pose.glsl, which are more than plain uniforms may hold.
class SkinBuffer {
public:
    /// For what is drawn next.
    void fill(std::span<const glm::mat4> skin) const;

private:
    Buffer matrices_;
};

class SpriteBuffers {
public:
    SpriteBuffers();

    void draw(const Sprites& sprites) const;

private:
    VertexArray array_;
    Buffer vertices_;
};

} // namespace blobber::render
