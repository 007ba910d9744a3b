// Creates and deletes each kind of object.
#include "render/gl/object.h"

namespace blobber::render {

GLuint create_object(ObjectKind kind) {
    GLuint name = 0;
    switch (kind) {
    case ObjectKind::Buffer:
        glGenBuffers(1, &name);
        break;
    case ObjectKind::VertexArray:
        glGenVertexArrays(1, &name);
        break;
    case ObjectKind::Texture:
        glGenTextures(1, &name);
        break;
    case ObjectKind::Renderbuffer:
        glGenRenderbuffers(1, &name);
        break;
    case ObjectKind::Framebuffer:
        glGenFramebuffers(1, &name);
        break;
    case ObjectKind::Program:
        name = glCreateProgram();
        break;
    }
    return name;
}

void delete_object(ObjectKind kind, GLuint name) {
    switch (kind) {
    case ObjectKind::Buffer:
        return glDeleteBuffers(1, &name);
    case ObjectKind::VertexArray:
        return glDeleteVertexArrays(1, &name);
    case ObjectKind::Texture:
        return glDeleteTextures(1, &name);
    case ObjectKind::Renderbuffer:
        return glDeleteRenderbuffers(1, &name);
    case ObjectKind::Framebuffer:
        return glDeleteFramebuffers(1, &name);
    case ObjectKind::Program:
        return glDeleteProgram(name);
    }
}

} // namespace blobber::render
