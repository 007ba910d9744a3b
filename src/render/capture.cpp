#include "render/capture.h"

#include "render/gl/object.h"

#include <algorithm>

namespace blobber::render {

Image capture(glm::ivec2 drawable) {
    Image image{drawable,
                std::vector<glm::u8vec4>(static_cast<std::size_t>(drawable.x) * drawable.y)};
    glReadPixels(0, 0, drawable.x, drawable.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    // OpenGL's rows run upward.
    const auto row = [&](int index) {
        return image.pixels.begin() + std::ptrdiff_t{index} * drawable.x;
    };
    for (int index = 0; index < drawable.y / 2; ++index) {
        std::swap_ranges(row(index), row(index + 1), row(drawable.y - 1 - index));
    }
    for (glm::u8vec4& pixel : image.pixels) {
        pixel.a = 255;
    }
    return image;
}

Image capture_scaled(glm::ivec2 drawable, glm::ivec2 size) {
    GLint screen = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &screen);
    const Renderbuffer storage;
    glBindRenderbuffer(GL_RENDERBUFFER, storage.name());
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, size.x, size.y);
    const Framebuffer small;
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, small.name());
    glFramebufferRenderbuffer(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
                              storage.name());

    const glm::ivec2 cut =
        glm::min(drawable, glm::ivec2{drawable.y * size.x / size.y, drawable.x * size.y / size.x});
    const glm::ivec2 from = (drawable - cut) / 2;
    glBlitFramebuffer(from.x, from.y, from.x + cut.x, from.y + cut.y, 0, 0, size.x, size.y,
                      GL_COLOR_BUFFER_BIT, GL_LINEAR);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, small.name());
    Image image = capture(size);
    glBindFramebuffer(GL_FRAMEBUFFER, screen);
    return image;
}

} // namespace blobber::render
