#include "render/rays.h"

#include <glm/matrix.hpp>

namespace blobber::render {

float first_face(const std::vector<Chunk>& chunks, Vec3 from, Vec3 way) {
    float nearest = SKY;
    for (const Chunk& chunk : chunks) {
        const Mesh& mesh = chunk.masonry;
        const Vec3 middle = (chunk.bounds.low + chunk.bounds.high) / 2.0F;
        if (glm::length(glm::cross(middle - from, way)) > glm::distance(middle, chunk.bounds.low)) {
            continue;
        }
        for (std::size_t first = 0; first < mesh.fine.size(); first += 3) {
            const Vec3 a = mesh.vertices[mesh.fine[first]].position;
            const Vec3 to_b = mesh.vertices[mesh.fine[first + 1]].position - a;
            const Vec3 to_c = mesh.vertices[mesh.fine[first + 2]].position - a;
            if (glm::dot(glm::cross(to_b, to_c), way) < 0) {
                const Vec3 hit = glm::inverse(glm::mat3{to_b, to_c, -way}) * (from - a);
                if (std::min({hit.x, hit.y, 1 - hit.x - hit.y, hit.z}) > -1e-3F) {
                    nearest = std::min(nearest, hit.z);
                }
            }
        }
    }
    return nearest;
}

} // namespace blobber::render
