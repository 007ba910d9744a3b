// Uploads vertices. The attributes' numbers are those in pose.glsl, baked.glsl and sprite.vert.
#include "render/gl/buffers.h"

#include "render/art/model.h"

#include <cstddef>

namespace blobber::render {
namespace {

template <class Element>
void fill(GLenum target, const Buffer& buffer, std::span<const Element> data,
          GLenum usage = GL_STATIC_DRAW) {
    glBindBuffer(target, buffer.name());
    glBufferData(target, static_cast<GLsizeiptr>(data.size_bytes()), data.data(), usage);
}

/// OpenGL takes a place in a buffer as a pointer.
const void* as_pointer(std::size_t offset) {
    return reinterpret_cast<const void*>(offset);
}

template <class Element>
void attribute(GLuint number, GLint count, std::size_t offset, GLenum type = GL_FLOAT) {
    glEnableVertexAttribArray(number);
    glVertexAttribPointer(number, count, type, GL_FALSE, sizeof(Element), as_pointer(offset));
}

} // namespace

MeshBuffers::MeshBuffers(const Mesh& mesh, std::span<const BakedLight> light)
    : fine_count_{static_cast<GLsizei>(mesh.fine.size())},
      coarse_count_{static_cast<GLsizei>(mesh.coarse.size())} {
    glBindVertexArray(array_.name());
    Indices indices = mesh.fine;
    indices.insert(indices.end(), mesh.coarse.begin(), mesh.coarse.end());
    fill<std::uint32_t>(GL_ELEMENT_ARRAY_BUFFER, indices_, indices);

    fill<Vertex>(GL_ARRAY_BUFFER, vertices_, mesh.vertices);
    attribute<Vertex>(0, 3, offsetof(Vertex, position));
    attribute<Vertex>(1, 3, offsetof(Vertex, normal));
    attribute<Vertex>(2, 2, offsetof(Vertex, uv));
    attribute<Vertex>(3, 3, offsetof(Vertex, colour));
    attribute<Vertex>(4, 4, offsetof(Vertex, layer)); // With gloss, glow and sway.
    attribute<Vertex>(5, 4, offsetof(Vertex, joints), GL_UNSIGNED_BYTE);
    attribute<Vertex>(6, 4, offsetof(Vertex, weights));
    if (!light.empty()) {
        fill(GL_ARRAY_BUFFER, light_, light);
        attribute<BakedLight>(7, 3, offsetof(BakedLight, lamps));
        attribute<BakedLight>(8, 3, offsetof(BakedLight, nightly_lamps));
        attribute<BakedLight>(9, 4, offsetof(BakedLight, sky));    // With the next three.
        attribute<BakedLight>(10, 4, offsetof(BakedLight, slant)); // With flicker.
        glEnableVertexAttribArray(11);
        glVertexAttribIPointer(11, 2, GL_UNSIGNED_INT, sizeof(BakedLight),
                               as_pointer(offsetof(BakedLight, path)));
        attribute<BakedLight>(12, 4, offsetof(BakedLight, path_slant), GL_BYTE);
    }
}

void MeshBuffers::draw(bool coarse) const {
    if (fine_count_ > 0) {
        glBindVertexArray(array_.name());
        glDrawElements(GL_TRIANGLES, coarse ? coarse_count_ : fine_count_, GL_UNSIGNED_INT,
                       as_pointer(coarse ? fine_count_ * sizeof(std::uint32_t) : 0));
    }
}

void SkinBuffer::fill(std::span<const glm::mat4> skin) const {
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, matrices_.name());
    // New storage each time, so that the card need not finish with the last.
    glBufferData(GL_UNIFORM_BUFFER, MAX_BONES * sizeof(glm::mat4), nullptr, GL_STREAM_DRAW);
    glBufferSubData(GL_UNIFORM_BUFFER, 0, static_cast<GLsizeiptr>(skin.size_bytes()), skin.data());
}

SpriteBuffers::SpriteBuffers() {
    glBindVertexArray(array_.name());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    attribute<SpriteVertex>(0, 3, offsetof(SpriteVertex, position));
    attribute<SpriteVertex>(1, 3, offsetof(SpriteVertex, place));
    attribute<SpriteVertex>(2, 4, offsetof(SpriteVertex, colour));
}

void SpriteBuffers::draw(const Sprites& sprites) const {
    glBindVertexArray(array_.name());
    fill<SpriteVertex>(GL_ARRAY_BUFFER, vertices_, sprites.vertices(), GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(sprites.vertices().size()));
}

} // namespace blobber::render
