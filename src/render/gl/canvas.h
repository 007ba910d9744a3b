// The buffers in which light adds up, before the tone curve brings it to the screen.
#pragma once

#include "render/gl/copier.h"
#include "render/renderer.h"

namespace blobber::render {

/// High draws into buffers with several samples to a pixel, which no shader can read. So it may
/// read the copies that `resolve` makes while it goes on drawing.
class Canvas {
public:
    /// For a drawable of that size. `scale` is the View's.
    Canvas(glm::ivec2 drawable, Quality quality, float scale);

    [[nodiscard]] bool suits(glm::ivec2 drawable, Quality quality, float scale) const {
        return drawable == drawable_ && quality == quality_ && scale == scale_;
    }

    /// Binds it, and clears it to `background`.
    void begin(Colour background) const;
    /// Binds it again, after another Target.
    void resume() const;

    /// Brings `light` up to date, or copies the same into another Target of its size.
    void resolve() const { resolve(light_); }
    void resolve(const Target& into) const;
    /// For High: copies the depths to Unit::Depths, and to the depth buffer of `light`.
    void resolve_depths() const;
    [[nodiscard]] const Target& light() const { return light_; }

    /// Fills `screen` by the program in use, which reads `light` as Unit::Source.
    void show(GLuint screen, const Cover& cover, const Copier& copier) const;

private:
    glm::ivec2 drawable_;
    Quality quality_;
    float scale_;
    Target light_;
    Texture depths_;
    /// Of High.
    Renderbuffer light_samples_;
    Renderbuffer depth_samples_;
    Framebuffer sampled_;
    /// The toned picture, if it has yet to be stretched.
    std::optional<Target> toned_;
};

} // namespace blobber::render
