// Framebuffers for each Quality.
#include "render/gl/canvas.h"

namespace blobber::render {
namespace {

constexpr GLenum LIGHT_FORMAT = GL_RGBA16F;
constexpr GLsizei HIGH_SAMPLES = 4;
/// Low has at most this many rows, whatever the window has.
constexpr int LOW_ROWS = 360;

glm::ivec2 size_for(glm::ivec2 drawable, Quality quality, float scale) {
    glm::ivec2 size = glm::max(drawable, 1);
    if (quality == Quality::Low && size.y > LOW_ROWS) {
        size = size * LOW_ROWS / size.y;
    }
    return glm::max(glm::ivec2{Vec2{size} * scale}, 1);
}

void attach_texture(const Framebuffer& to, const Texture& texture, GLint format, glm::ivec2 size) {
    glBindTexture(GL_TEXTURE_2D, texture.name());
    // BGRA is the order that software stretches fastest.
    glTexImage2D(GL_TEXTURE_2D, 0, format, size.x, size.y, 0, GL_BGRA, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, to.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.name(), 0);
}

void attach_storage(GLenum place, const Renderbuffer& storage, GLenum format, GLsizei samples,
                    glm::ivec2 size) {
    glBindRenderbuffer(GL_RENDERBUFFER, storage.name());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, place, GL_RENDERBUFFER, storage.name());
}

void copy(GLuint from, glm::ivec2 from_size, GLuint to, glm::ivec2 to_size) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, from_size.x, from_size.y, 0, 0, to_size.x, to_size.y,
                      GL_COLOR_BUFFER_BIT, from_size == to_size ? GL_NEAREST : GL_LINEAR);
}

} // namespace

Canvas::Canvas(glm::ivec2 drawable, Quality quality, float scale)
    : drawable_{drawable}, quality_{quality}, scale_{scale},
      size_{size_for(drawable, quality, scale)} {
    if (size_ != drawable_) {
        attach_texture(toned_, tones_, GL_RGBA8, size_);
    }
    attach_texture(lit_, light_, LIGHT_FORMAT, size_);
    const GLsizei samples = quality == Quality::High ? HIGH_SAMPLES : 0;
    if (samples > 0) {
        glBindFramebuffer(GL_FRAMEBUFFER, sampled_.name());
        attach_storage(GL_COLOR_ATTACHMENT0, samples_, LIGHT_FORMAT, samples, size_);
    }
    attach_storage(GL_DEPTH_ATTACHMENT, depth_, GL_DEPTH_COMPONENT24, samples, size_);
}

void Canvas::begin(Colour background) const {
    glBindFramebuffer(GL_FRAMEBUFFER, (quality_ == Quality::High ? sampled_ : lit_).name());
    glViewport(0, 0, size_.x, size_.y);
    glClearColor(background.r, background.g, background.b, 1.0F);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void Canvas::cover() const {
    glBindVertexArray(no_vertices_.name());
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void Canvas::show(GLuint screen) const {
    if (quality_ == Quality::High) {
        copy(sampled_.name(), size_, lit_.name(), size_);
    }
    const bool stretched = size_ != drawable_;
    glBindFramebuffer(GL_FRAMEBUFFER, stretched ? toned_.name() : screen);
    glBindTexture(GL_TEXTURE_2D, light_.name());
    cover();
    if (stretched) {
        copy(toned_.name(), size_, screen, drawable_);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, screen);
    glViewport(0, 0, drawable_.x, drawable_.y);
}

} // namespace blobber::render
