// Uploads vertices. The attributes' numbers are those in pose.glsl, baked.glsl and sprite.vert.
#include "render/gl/buffers.h"

#include "render/art/model.h"
#include "render/gl/packing.h"

#include <cstddef>

namespace blobber::render {
namespace {

/// OpenGL takes a place in a buffer as a pointer.
const void* as_pointer(std::size_t offset) {
    return reinterpret_cast<const void*>(offset);
}

/// The attributes of a run of elements, that begins so many bytes into the bound buffer.
template <class Element>
struct Run {
    std::size_t start{};

    void numbers(GLuint attribute, GLint count, std::size_t offset, GLenum type = GL_FLOAT,
                 GLboolean as_parts = GL_FALSE) const {
        glEnableVertexAttribArray(attribute);
        glVertexAttribPointer(attribute, count, type, as_parts, sizeof(Element),
                              as_pointer(start + offset));
    }
    /// Four bytes, each a part of the most that it can hold.
    void parts(GLuint attribute, std::size_t offset, GLenum type) const {
        numbers(attribute, 4, offset, type, GL_TRUE);
    }
};

/// Fills the bound buffer, one run after another.
class Filler {
public:
    explicit Filler(std::size_t bytes) {
        glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(bytes), nullptr, GL_STATIC_DRAW);
    }

    /// Each of `sources` becomes an Element.
    template <class Element, class Sources>
    Run<Element> add(const Sources& sources) {
        const std::vector<Element> elements(sources.begin(), sources.end());
        const std::size_t bytes = elements.size() * sizeof(Element);
        glBufferSubData(GL_ARRAY_BUFFER, static_cast<GLintptr>(filled_),
                        static_cast<GLsizeiptr>(bytes), elements.data());
        return {std::exchange(filled_, filled_ + bytes)};
    }

private:
    std::size_t filled_{};
};

void describe_shape(Run<PackedVertex> run) {
    run.numbers(0, 3, offsetof(PackedVertex, position));
    run.parts(1, offsetof(PackedVertex, normal), GL_BYTE);
    run.numbers(2, 2, offsetof(PackedVertex, uv));
    run.numbers(3, 4, offsetof(PackedVertex, colour), GL_HALF_FLOAT);
    run.numbers(4, 4, offsetof(PackedVertex, finish), GL_UNSIGNED_BYTE);
}

void describe_skin(Run<PackedSkin> run) {
    run.numbers(5, 4, offsetof(PackedSkin, joints), GL_UNSIGNED_BYTE);
    run.parts(6, offsetof(PackedSkin, weights), GL_UNSIGNED_BYTE);
}

void describe_light(Run<PackedLight> run) {
    run.numbers(7, 4, offsetof(PackedLight, lamps_and_sky), GL_HALF_FLOAT);
    run.numbers(8, 4, offsetof(PackedLight, nightly_lamps_and_ambient), GL_HALF_FLOAT);
    run.parts(9, offsetof(PackedLight, open_air), GL_UNSIGNED_BYTE);
    run.parts(10, offsetof(PackedLight, slant_and_flicker), GL_BYTE);
    glEnableVertexAttribArray(11);
    glVertexAttribIPointer(11, 2, GL_UNSIGNED_INT, sizeof(PackedLight),
                           as_pointer(run.start + offsetof(PackedLight, path)));
    run.numbers(12, 4, offsetof(PackedLight, path_slant), GL_BYTE);
}

} // namespace

MeshBuffers::MeshBuffers(const Mesh& mesh, Moves moves, std::span<const BakedLight> light) {
    if (mesh.fine.empty()) {
        return;
    }
    const Held& held = held_.emplace();
    glBindVertexArray(held.array.name());
    glBindBuffer(GL_ARRAY_BUFFER, held.buffer.name());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, held.buffer.name());
    const bool narrow = mesh.vertices.size() <= std::numeric_limits<std::uint16_t>::max();
    const std::size_t index_bytes = narrow ? sizeof(std::uint16_t) : sizeof(std::uint32_t);
    index_type_ = narrow ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT;
    Indices indices;
    const std::array sources{&mesh.fine, &mesh.coarse, &mesh.remote};
    for (std::size_t list = 0; list < sources.size(); ++list) {
        const Indices& source = *sources.at(list);
        if (list > 0 && source == *sources.at(list - 1)) {
            lists_.at(list) = lists_.at(list - 1);
        } else {
            lists_.at(list) = {indices.size() * index_bytes, static_cast<GLsizei>(source.size())};
            indices.insert(indices.end(), source.begin(), source.end());
        }
    }
    indices.resize(indices.size() + indices.size() % 2); // Vertices must begin on a whole word.
    const bool skinned = moves == Moves::ByBones;
    Filler filler{indices.size() * index_bytes + light.size() * sizeof(PackedLight) +
                  mesh.vertices.size() *
                      (sizeof(PackedVertex) + (skinned ? sizeof(PackedSkin) : 0))};
    if (narrow) {
        filler.add<std::uint16_t>(indices);
    } else {
        filler.add<std::uint32_t>(indices);
    }
    describe_shape(filler.add<PackedVertex>(mesh.vertices));
    if (skinned) {
        describe_skin(filler.add<PackedSkin>(mesh.vertices));
    }
    if (!light.empty()) {
        describe_light(filler.add<PackedLight>(light));
    }
}

void MeshBuffers::draw(Fineness fineness, Tally& tally) const {
    const auto [start, count] = lists_.at(static_cast<std::size_t>(fineness));
    if (held_ && count > 0) {
        glBindVertexArray(held_->array.name());
        glDrawElements(GL_TRIANGLES, count, index_type_, as_pointer(start));
        ++tally.draws;
        tally.triangles += count / 3;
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
    const Run<SpriteVertex> run;
    run.numbers(0, 3, offsetof(SpriteVertex, position));
    run.numbers(1, 3, offsetof(SpriteVertex, place));
    run.numbers(2, 4, offsetof(SpriteVertex, colour));
}

void SpriteBuffers::draw(const Sprites& sprites, const Program& any, const Program& blob,
                         Tally& tally) const {
    const std::span vertices{sprites.vertices()};
    glBindVertexArray(array_.name());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size_bytes()), vertices.data(),
                 GL_STREAM_DRAW);
    for (const auto& [first, count, only_blobs] : sprites.batches()) {
        (only_blobs ? blob : any).use();
        glDrawArrays(GL_TRIANGLES, static_cast<GLint>(first), static_cast<GLsizei>(count));
        ++tally.draws;
    }
    tally.triangles += static_cast<int>(vertices.size() / 3);
}

} // namespace blobber::render
