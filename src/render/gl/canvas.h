// The buffers in which light adds up, before the tone curve brings it to the screen.
#pragma once

#include "render/gl/object.h"
#include "render/renderer.h"

namespace blobber::render {

class Canvas {
public:
    /// For a drawable of that size. `scale` is the View's.
    Canvas(glm::ivec2 drawable, Quality quality, float scale);

    [[nodiscard]] bool suits(glm::ivec2 drawable, Quality quality, float scale) const {
        return drawable == drawable_ && quality == quality_ && scale == scale_;
    }

    /// Binds it, and clears it to `background`.
    void begin(Colour background) const;
    /// Fills `screen` by the program in use, which reads the light from texture unit 0.
    void show(GLuint screen) const;
    /// Runs the program in use on every pixel.
    void cover() const;

private:
    glm::ivec2 drawable_;
    Quality quality_;
    float scale_;
    glm::ivec2 size_;
    VertexArray no_vertices_;
    Renderbuffer depth_;
    /// High draws into `sampled_` first; Low tones into `toned_` before it is stretched.
    Renderbuffer samples_;
    Framebuffer sampled_;
    Texture light_;
    Framebuffer lit_;
    Texture tones_;
    Framebuffer toned_;
};

} // namespace blobber::render
