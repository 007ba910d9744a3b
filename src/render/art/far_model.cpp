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
/// As a part of its size: a small mesh must not vanish.
constexpr float LARGEST_SHARE = 0.06F;

/// No fewer than `least` corners, and within both `metres` and that `share` of its size.
Indices simplified(const Indices& welded, const std::vector<Vec3>& places, std::size_t least,
                   float metres, float share) {
    const float size = meshopt_simplifyScale(&places.front().x, places.size(), sizeof(Vec3));
    Indices kept(welded.size());
    kept.resize(meshopt_simplify(kept.data(), welded.data(), welded.size(), &places.front().x,
                                 places.size(), sizeof(Vec3), least,
                                 std::min(metres / size, share)));
    return kept;
}

/// Gives each corner the one of the vertices in its place that faces most nearly its way, which
/// brings back the creases and texture seams that welding closed.
void unweld(Indices& kept, const Mesh& mesh, const Indices& welded) {
    std::vector<Indices> twins(mesh.vertices.size());
    for (std::size_t corner = 0; corner < welded.size(); ++corner) {
        twins[welded[corner]].push_back(mesh.fine[corner]);
    }
    for (std::size_t first = 0; first < kept.size(); first += 3) {
        const auto place = [&](std::size_t corner) {
            return mesh.vertices[twins[kept[first + corner]].front()].position;
        };
        const Vec3 face = glm::cross(place(1) - place(0), place(2) - place(0));
        for (std::uint32_t& index : std::span{kept}.subspan(first, 3)) {
            index = std::ranges::max(twins[index], {}, [&](std::uint32_t twin) {
                return glm::dot(mesh.vertices[twin].normal, face);
            });
        }
    }
}

/// The library takes a second vertex in one place for a seam, and holds on to it. This numbers
/// each place once, in `corners`, and answers the places.
std::vector<Vec3> without_seams(Indices& corners, const std::vector<Vec3>& places) {
    std::vector<Vec3> distinct(places.size());
    distinct.resize(meshopt_optimizeVertexFetch(distinct.data(), corners.data(), corners.size(),
                                                places.data(), places.size(), sizeof(Vec3)));
    return distinct;
}

std::vector<Vec3> places_in(const Mesh& mesh) {
    std::vector<Vec3> places;
    std::ranges::transform(mesh.vertices, std::back_inserter(places), &Vertex::position);
    return places;
}

/// Its fine triangles, with each corner on the first vertex in its place.
Indices by_place(const Mesh& mesh, const std::vector<Vec3>& places) {
    Indices welded(mesh.fine.size());
    meshopt_generateShadowIndexBuffer(welded.data(), mesh.fine.data(), welded.size(), places.data(),
                                      places.size(), sizeof(Vec3), sizeof(Vec3));
    return welded;
}

} // namespace

Indices far_model(const Mesh& mesh) {
    const std::vector<Vec3> places = places_in(mesh);
    const Indices welded = by_place(mesh, places);
    Indices kept = simplified(welded, places, welded.size() / TRIANGLES_PER_ONE_KEPT, LARGEST_ERROR,
                              LARGEST_SHARE);
    unweld(kept, mesh, welded);
    return kept;
}

Mesh far_part_of(const Mesh& mesh) {
    if (mesh.coarse.empty()) {
        return {};
    }
    Mesh part{.vertices = mesh.vertices, .fine = mesh.coarse};
    part.vertices.resize(meshopt_optimizeVertexFetch(part.vertices.data(), part.fine.data(),
                                                     part.fine.size(), mesh.vertices.data(),
                                                     mesh.vertices.size(), sizeof(Vertex)));
    return part;
}

Indices seamless_far_model(const Mesh& mesh, float metres, float share) {
    std::vector<Vec3> places = places_in(mesh);
    Indices welded = by_place(mesh, places);
    places = without_seams(welded, places);
    Indices kept = simplified(welded, places, 0, metres, share);
    unweld(kept, mesh, welded);
    return kept;
}

} // namespace blobber::render
