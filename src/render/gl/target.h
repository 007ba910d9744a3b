// A picture that one pass draws and another reads.
#pragma once

#include "render/gl/units.h"

#include <glm/vec2.hpp>

namespace blobber::render {

inline constexpr GLenum LIGHT_FORMAT = GL_RGBA16F;
/// For what a Copier reads. Given no size, the driver keeps the screen's own order of bytes.
inline constexpr GLenum SCREEN_FORMAT = GL_RGBA;
inline constexpr GLenum DEPTH_FORMAT = GL_DEPTH_COMPONENT24;

class Target {
public:
    explicit Target(glm::ivec2 size, GLenum format = LIGHT_FORMAT, GLint filter = GL_LINEAR);

    /// What follows is drawn over the whole of it.
    void draw_into() const;
    void read_as(Unit unit) const { bind_unit(unit, texture_); }

    [[nodiscard]] GLuint framebuffer() const { return framebuffer_.name(); }
    [[nodiscard]] glm::ivec2 size() const { return size_; }

private:
    glm::ivec2 size_;
    Texture texture_;
    Framebuffer framebuffer_;
};

/// Runs the program in use on every pixel.
class Cover {
public:
    void draw() const;

private:
    VertexArray no_vertices_;
};

} // namespace blobber::render
