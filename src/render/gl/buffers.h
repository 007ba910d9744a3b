// Meshes and sprites in the graphics card's memory.
#pragma once

#include "render/gl/program.h"
#include "render/light/bake.h"
#include "render/stage/sprites.h"
#include "render/tally.h"

namespace blobber::render {

class MeshBuffers {
public:
    enum class Moves : std::uint8_t { WithTheWind, ByBones };

    /// `light` is empty for a mesh that the probes light.
    MeshBuffers(const Mesh& mesh, Moves moves, std::span<const BakedLight> light = {});

    [[nodiscard]] bool empty() const { return !held_; }
    /// Grass, for one, is drawn the same at any distance.
    [[nodiscard]] bool has_far_models() const { return lists_[1].count > 0; }
    void draw(Fineness fineness, Tally& tally) const;

private:
    struct Held {
        VertexArray array;
        /// The lists of indices, and then each kind of packed vertex.
        Buffer buffer;
    };
    struct List {
        /// In bytes.
        std::size_t start{};
        GLsizei count{};
    };

    std::optional<Held> held_;
    /// For each Fineness.
    std::array<List, 3> lists_{};
    GLenum index_type_{};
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

    /// `blob` can draw no other figure, and is quicker for it.
    void draw(const Sprites& sprites, const Program& any, const Program& blob, Tally& tally) const;

private:
    VertexArray array_;
    Buffer vertices_;
};

} // namespace blobber::render
