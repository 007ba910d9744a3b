// Ownership of OpenGL's objects.
#pragma once

#include <epoxy/gl.h>

#include <utility>

namespace blobber::render {

enum class ObjectKind { Buffer, VertexArray, Texture, Renderbuffer, Framebuffer, Program };

[[nodiscard]] GLuint create_object(ObjectKind kind);
void delete_object(ObjectKind kind, GLuint name);

template <ObjectKind Kind>
class Object {
public:
    Object() : name_{create_object(Kind)} {}
    Object(Object&& other) noexcept : name_{std::exchange(other.name_, 0)} {}
    Object& operator=(Object&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~Object() { delete_object(Kind, name_); }

    [[nodiscard]] GLuint name() const { return name_; }

private:
    GLuint name_;
};

using Buffer = Object<ObjectKind::Buffer>;
using VertexArray = Object<ObjectKind::VertexArray>;
using Texture = Object<ObjectKind::Texture>;
using Renderbuffer = Object<ObjectKind::Renderbuffer>;
using Framebuffer = Object<ObjectKind::Framebuffer>;

} // namespace blobber::render
