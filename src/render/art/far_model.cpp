// Simplification, by meshoptimizer.
#include "render/art/far_model.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <span>

namespace blobber::render {
namespace {

constexpr std::size_t TRIANGLES_PER_ONE_KEPT = 7;
/// In metres.
constexpr float LARGEST_ERROR = 0.035F;

/// Gives each corner the one of the vertices in its place that faces most nearly its way, which
/// brings back the creases and texture seams that welding closed.
void unweld(Indices& kept, const Mesh& mesh, const Indices& welded) {
    std::vector<Indices> twins(mesh.vertices.size());
    for (std::size_t corner = 0; corner < welded.size(); ++corner) {
        twins[welded[corner]].push_back(mesh.fine[corner]);
    }
    for (std::size_t first = 0; first < kept.size(); first += 3) {
        const auto place = [&](std::size_t corner) {
            return mesh.vertices[kept[first + corner]].position;
        };
        const Vec3 face = glm::cross(place(1) - place(0), place(2) - place(0));
        for (std::uint32_t& index : std::span{kept}.subspan(first, 3)) {
            index = std::ranges::max(twins[index], {}, [&](std::uint32_t twin) {
                return glm::dot(mesh.vertices[twin].normal, face);
            });
        }
    }
}

} // namespace

Indices far_model(const Mesh& mesh) {
    const float* positions = &mesh.vertices.front().position.x;
    const std::size_t count = mesh.vertices.size();
    Indices welded(mesh.fine.size());
    meshopt_generateShadowIndexBuffer(welded.data(), mesh.fine.data(), welded.size(), positions,
                                      count, sizeof(Vec3), sizeof(Vertex));
    // The library measures error as a part of the mesh's size. A small mesh must not vanish.
    const float error =
        std::min(LARGEST_ERROR / meshopt_simplifyScale(positions, count, sizeof(Vertex)), 0.06F);
    Indices kept(welded.size());
    kept.resize(meshopt_simplify(kept.data(), welded.data(), welded.size(), positions, count,
                                 sizeof(Vertex), welded.size() / TRIANGLES_PER_ONE_KEPT, error, 0,
                                 nullptr));
    unweld(kept, mesh, welded);
    return kept;
}

} // namespace blobber::render
