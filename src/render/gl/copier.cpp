// One quad for each box.
#include "render/gl/copier.h"

namespace blobber::render {

Result<> Copier::build(const std::filesystem::path& folder) {
    return program_.build(folder / "copy.vert", folder / "copy.frag");
}

void Copier::copy(const Target& source, std::span<const glm::vec4> boxes) const {
    source.read_as(Unit::Source);
    program_.use();
    glBindVertexArray(no_vertices_.name());
    for (const glm::vec4& box : boxes) {
        program_.set("box", std::span{&box, 1});
        glDrawArrays(GL_TRIANGLES, 0, 6);
    }
}

} // namespace blobber::render
