// The sky behind everything. It is the dearest thing to shade, so below High it is made smaller
// than the picture, and stretched.
#pragma once

#include "render/gl/frame.h"

namespace blobber::render {

class Backdrop {
public:
    /// For a picture of that size.
    Backdrop(glm::ivec2 size, Quality quality);

    /// Before the picture is begun, since it binds another framebuffer.
    void prepare(const Frame& frame) const;
    /// Wherever nothing solid has been drawn.
    void paint(const Frame& frame) const;

private:
    std::optional<Target> smaller_;
};

} // namespace blobber::render
