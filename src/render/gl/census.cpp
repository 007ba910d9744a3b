// OpenGL keeps no list of its objects, so every name is tried.
#include "render/gl/census.h"

#include "render/gl/object.h"

namespace blobber::render {
namespace {

/// A driver that gives names out again may have some in use above a new one.
constexpr GLuint NAMES_BEYOND = 100'000;

template <ObjectKind Kind, class InUse>
int count_of(InUse in_use) {
    const GLuint highest = Object<Kind>{}.name() + NAMES_BEYOND;
    int count = 0;
    for (GLuint name = 1; name < highest; ++name) {
        count += in_use(name) ? 1 : 0;
    }
    return count;
}

} // namespace

void await_drawing() {
    glFinish();
}

int count_gl_objects() {
    return count_of<ObjectKind::Buffer>(glIsBuffer) +
           count_of<ObjectKind::VertexArray>(glIsVertexArray) +
           count_of<ObjectKind::Texture>(glIsTexture) +
           count_of<ObjectKind::Renderbuffer>(glIsRenderbuffer) +
           count_of<ObjectKind::Framebuffer>(glIsFramebuffer) +
           count_of<ObjectKind::Program>(glIsProgram) + count_of<ObjectKind::Program>(glIsShader);
}

} // namespace blobber::render
