// A texture, attached to a framebuffer of its own.
#include "render/gl/target.h"

#include <glm/common.hpp>

namespace blobber::render {

Target::Target(glm::ivec2 size, GLenum format, GLint filter) : size_{glm::max(size, 1)} {
    glBindTexture(GL_TEXTURE_2D, texture_.name());
    glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(format), size_.x, size_.y, 0, GL_BGRA,
                 GL_UNSIGNED_BYTE, nullptr);
    filter_plainly(GL_TEXTURE_2D, filter);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.name(), 0);
}

void Target::draw_into() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glViewport(0, 0, size_.x, size_.y);
}

void Cover::draw() const {
    glBindVertexArray(no_vertices_.name());
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

} // namespace blobber::render
