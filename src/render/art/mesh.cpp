// Joining and placing meshes.
#include "render/art/mesh.h"

#include "render/numbers.h"

#include <algorithm>

namespace blobber::render {

void Mesh::append(const Mesh& other, const glm::mat4& placement) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    for (Vertex vertex : other.vertices) {
        vertex.position = carry(placement, vertex.position);
        vertex.normal = direction_of(glm::mat3{placement} * vertex.normal);
        vertices.push_back(vertex);
    }
    for (Indices Mesh::*triangles : {&Mesh::fine, &Mesh::coarse, &Mesh::remote}) {
        for (const std::uint32_t index : other.*triangles) {
            (this->*triangles).push_back(first + index);
        }
    }
}

void Mesh::reverse() {
    for (Indices* triangles : {&fine, &coarse, &remote}) {
        std::ranges::reverse(*triangles);
        for (std::size_t first = 0; first < triangles->size(); first += 3) {
            std::swap((*triangles)[first], (*triangles)[first + 2]);
        }
    }
}

Bounds Mesh::bounds() const {
    Bounds box;
    for (const Vertex& vertex : vertices) {
        box.include(vertex.position);
    }
    return box;
}

Vec3 beside(Vec3 direction) {
    return std::abs(direction.y) > 0.999F ? Vec3{1.0F, 0.0F, 0.0F}
                                          : direction_of(glm::cross(UP, direction));
}

glm::mat4 placement(Vec3 at, Vec3 front, float scale) {
    const Vec3 side = beside(front);
    return {glm::vec4{side * scale, 0.0F}, glm::vec4{glm::cross(front, side) * scale, 0.0F},
            glm::vec4{front * scale, 0.0F}, glm::vec4{at, 1.0F}};
}

glm::mat4 placement(Vec3 at, float yaw, float scale) {
    return placement(at, at_height(heading(yaw), 0.0F), scale);
}

} // namespace blobber::render
