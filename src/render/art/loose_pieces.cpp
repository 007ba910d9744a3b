// Joins triangles by the places of their corners.
#include "render/art/loose_pieces.h"

#include <meshoptimizer.h>

#include <numeric>

namespace blobber::render {
namespace {

/// A hemisphere's opening is half of its area, and a cloak's more.
constexpr float WIDEST_OPENING = 0.2F;

/// Numbers each vertex by the first that has its place and its texture.
Indices twins_in(const Mesh& mesh) {
    std::vector<glm::vec4> keys;
    for (const Vertex& vertex : mesh.vertices) {
        keys.emplace_back(vertex.position, vertex.layer + vertex.glow / 2);
    }
    Indices own(keys.size());
    std::iota(own.begin(), own.end(), 0U);
    // The library wants whole triangles.
    own.resize((own.size() + 2) / 3 * 3);
    Indices first(own.size());
    meshopt_generateShadowIndexBuffer(first.data(), own.data(), own.size(), keys.data(),
                                      keys.size(), sizeof(glm::vec4), sizeof(glm::vec4));
    return first;
}

/// Calls `visit(a, b, c, face)` for each triangle. `face` is its normal, as long as its area.
template <class Visit>
void for_each_face(const Mesh& mesh, Visit visit) {
    for (std::size_t first = 0; first < mesh.fine.size(); first += 3) {
        const Vertex& a = mesh.vertices[mesh.fine[first]];
        const Vertex& b = mesh.vertices[mesh.fine[first + 1]];
        const Vertex& c = mesh.vertices[mesh.fine[first + 2]];
        visit(a, b, c, glm::cross(b.position - a.position, c.position - a.position) / 2.0F);
    }
}

} // namespace

float LoosePiece::area() const {
    float sum = 0.0F;
    for_each_face(mesh, [&](auto&, auto&, auto&, Vec3 face) { sum += glm::length(face); });
    return sum;
}

Colour LoosePiece::colour() const {
    Colour sum{};
    for_each_face(mesh, [&](const Vertex& a, const Vertex& b, const Vertex& c, Vec3 face) {
        sum += (a.colour + b.colour + c.colour) / 3.0F * glm::length(face);
    });
    return sum / std::max(area(), 1e-12F);
}

bool LoosePiece::hides_its_back() const {
    const Bounds bounds = mesh.bounds();
    const Vec3 middle = (bounds.low + bounds.high) / 2.0F;
    Vec3 opening{};
    float volume = 0.0F;
    for_each_face(mesh, [&](const Vertex& corner, auto&, auto&, Vec3 face) {
        opening += face;
        volume += glm::dot(corner.position - middle, face);
    });
    return volume > 0.0F && glm::length(opening) < WIDEST_OPENING * area();
}

std::vector<LoosePiece> loose_pieces(const Mesh& mesh, const Indices& triangles) {
    Indices parents = twins_in(mesh);
    const auto root = [&](std::uint32_t index) {
        while (parents[index] != index) {
            index = parents[index] = parents[parents[index]];
        }
        return index;
    };
    for (std::size_t corner = 0; corner < triangles.size(); ++corner) {
        const std::uint32_t joined = root(triangles[corner - corner % 3]);
        parents[root(triangles[corner])] = joined;
    }
    constexpr std::uint32_t NONE = std::numeric_limits<std::uint32_t>::max();
    Indices piece_of_root(mesh.vertices.size(), NONE);
    Indices number_in_piece(mesh.vertices.size(), NONE);
    std::vector<LoosePiece> pieces;
    for (const std::uint32_t index : triangles) {
        std::uint32_t& which = piece_of_root[root(index)];
        if (which == NONE) {
            which = static_cast<std::uint32_t>(pieces.size());
            pieces.emplace_back();
        }
        LoosePiece& piece = pieces[which];
        if (number_in_piece[index] == NONE) {
            number_in_piece[index] = static_cast<std::uint32_t>(piece.origins.size());
            piece.origins.push_back(index);
            piece.mesh.vertices.push_back(mesh.vertices[index]);
        }
        piece.mesh.fine.push_back(number_in_piece[index]);
    }
    return pieces;
}

} // namespace blobber::render
