// Framebuffers for each Quality.
#include "render/gl/canvas.h"

namespace blobber::render {
namespace {

constexpr GLsizei HIGH_SAMPLES = 4;
/// Low has at most this many rows, whatever the window has.
constexpr int LOW_ROWS = 300;

glm::ivec2 size_for(glm::ivec2 drawable, Quality quality, float scale) {
    glm::ivec2 size = glm::max(drawable, 1);
    if (quality == Quality::Low && size.y > LOW_ROWS) {
        size = size * LOW_ROWS / size.y;
    }
    return glm::max(glm::ivec2{Vec2{size} * scale}, 1);
}

void attach_samples(GLenum place, const Renderbuffer& storage, GLenum format, glm::ivec2 size) {
    glBindRenderbuffer(GL_RENDERBUFFER, storage.name());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, HIGH_SAMPLES, format, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, place, GL_RENDERBUFFER, storage.name());
}

void copy(GLuint from, GLuint to, glm::ivec2 size, GLbitfield what) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, what, GL_NEAREST);
}

} // namespace

Canvas::Canvas(glm::ivec2 drawable, Quality quality, float scale)
    : drawable_{drawable}, quality_{quality}, scale_{scale},
      light_{size_for(drawable, quality, scale)} {
    const glm::ivec2 size = light_.size();
    glBindTexture(GL_TEXTURE_2D, depths_.name());
    glTexImage2D(GL_TEXTURE_2D, 0, DEPTH_FORMAT, size.x, size.y, 0, GL_DEPTH_COMPONENT,
                 GL_UNSIGNED_INT, nullptr);
    filter_plainly(GL_TEXTURE_2D, GL_NEAREST);
    light_.draw_into();
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depths_.name(), 0);
    if (quality == Quality::High) {
        glBindFramebuffer(GL_FRAMEBUFFER, sampled_.name());
        attach_samples(GL_COLOR_ATTACHMENT0, light_samples_, LIGHT_FORMAT, size);
        attach_samples(GL_DEPTH_ATTACHMENT, depth_samples_, DEPTH_FORMAT, size);
    }
    if (size != drawable_) {
        toned_.emplace(size, SCREEN_FORMAT);
    }
}

void Canvas::begin(Colour background) const {
    resume();
    glClearColor(background.r, background.g, background.b, 1.0F);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void Canvas::resume() const {
    light_.draw_into();
    if (quality_ == Quality::High) {
        glBindFramebuffer(GL_FRAMEBUFFER, sampled_.name());
    }
}

void Canvas::resolve(const Target& into) const {
    if (quality_ == Quality::High) {
        copy(sampled_.name(), into.framebuffer(), light_.size(), GL_COLOR_BUFFER_BIT);
    }
}

void Canvas::resolve_depths() const {
    copy(sampled_.name(), light_.framebuffer(), light_.size(), GL_DEPTH_BUFFER_BIT);
    bind_unit(Unit::Depths, depths_);
}

void Canvas::show(GLuint screen, const Cover& cover, const Copier& copier) const {
    light_.read_as(Unit::Source);
    glBindFramebuffer(GL_FRAMEBUFFER, toned_ ? toned_->framebuffer() : screen);
    glViewport(0, 0, light_.size().x, light_.size().y);
    cover.draw();
    glBindFramebuffer(GL_FRAMEBUFFER, screen);
    glViewport(0, 0, drawable_.x, drawable_.y);
    if (toned_) {
        copier.copy(*toned_);
    }
}

} // namespace blobber::render
