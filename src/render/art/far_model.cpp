// Simplification, by meshoptimizer.
#include "render/art/far_model.h"

#include <meshoptimizer.h>

namespace blobber::render {
namespace {

constexpr std::size_t TRIANGLES_PER_ONE_KEPT = 7;
/// As a part of the mesh's size.
constexpr float LARGEST_ERROR = 0.016F;

} // namespace

Indices far_model(const Mesh& mesh, Seams seams) {
    const float* positions = &mesh.vertices.front().position.x;
    Indices source = mesh.fine;
    if (seams == Seams::Weld) {
        meshopt_generateShadowIndexBuffer(source.data(), mesh.fine.data(), source.size(), positions,
                                          mesh.vertices.size(), sizeof(Vec3), sizeof(Vertex));
    }
    Indices kept(source.size());
    kept.resize(meshopt_simplify(
        kept.data(), source.data(), source.size(), positions, mesh.vertices.size(), sizeof(Vertex),
        source.size() / TRIANGLES_PER_ONE_KEPT, LARGEST_ERROR, 0, nullptr));
    return kept;
}

} // namespace blobber::render
