// Soft blobs of light and shade. Every flame, spark, trail and shadow is made of this one shape.
#pragma once

#include "render/view.h"

#include <vector>

namespace blobber::render {

struct SpriteVertex {
    Vec3 position{};
    /// From -1 to 1 across the blob.
    Vec2 place{};
    /// The light that it adds, and how much of what is behind it that it hides.
    glm::vec4 colour{};
};

class Sprites {
public:
    explicit Sprites(const View& view) : eye_{view.eye} {}

    /// A ball of light. It is drawn from its near side, so that walls do not slice it.
    void glow(Vec3 at, float radius, Colour light);
    /// A blob drawn out between two points.
    void streak(Vec3 from, Vec3 to, float radius, Colour light, float cover = 0.0F);
    /// A ball of something that hides what is behind it.
    void cloud(Vec3 at, float radius, Colour colour, float cover);
    /// A blob that lies on a surface, with these half axes.
    void stain(Vec3 at, Vec3 across, Vec3 along, Colour light, float cover);
    /// A circle of light that lies level.
    void ring(Vec3 middle, float radius, float thickness, Colour light);

    /// Six for each blob.
    [[nodiscard]] const std::vector<SpriteVertex>& vertices() const { return vertices_; }

private:
    Vec3 eye_;
    std::vector<SpriteVertex> vertices_;
};

} // namespace blobber::render
