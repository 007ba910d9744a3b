// Each loose piece of a model is simplified alone, so that no colour or texture bleeds into
// another.
#include "render/art/likeness.h"

#include "render/art/far_model.h"

#include <meshoptimizer.h>

#include <map>
#include <numeric>
#include <span>

namespace blobber::render {
namespace {

/// A piece is left out if its surface is less than so many squares of the error.
constexpr float LEAST_SQUARES = 7.0F;
/// As a part of a piece's size. With any more it would crumple.
constexpr float MOST_CRUMPLING = 0.16F;
/// The shade of crevices is painted at the very corners that are kept, and would darken it all.
constexpr float EVENING_OUT = 0.6F;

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

/// The corners of the triangles that hang together.
std::map<std::uint32_t, Indices> loose_pieces(const Mesh& mesh, Indices parents) {
    const auto root = [&](std::uint32_t index) {
        while (parents[index] != index) {
            index = parents[index] = parents[parents[index]];
        }
        return index;
    };
    for (std::size_t corner = 0; corner < mesh.fine.size(); ++corner) {
        const std::uint32_t joined = root(mesh.fine[corner - corner % 3]);
        parents[root(mesh.fine[corner])] = joined;
    }
    std::map<std::uint32_t, Indices> pieces;
    for (const std::uint32_t index : mesh.fine) {
        pieces[root(index)].push_back(index);
    }
    return pieces;
}

/// The sum of colour times area, and in w of area.
glm::vec4 paint_on(const Mesh& mesh, const Indices& corners) {
    glm::vec4 sum{};
    for (std::size_t first = 0; first < corners.size(); first += 3) {
        const Vertex& a = mesh.vertices[corners[first]];
        const Vertex& b = mesh.vertices[corners[first + 1]];
        const Vertex& c = mesh.vertices[corners[first + 2]];
        sum += glm::vec4{(a.colour + b.colour + c.colour) / 3.0F, 1.0F} *
               glm::length(glm::cross(b.position - a.position, c.position - a.position)) / 2.0F;
    }
    return sum;
}

Mesh piece_of(const Mesh& mesh, const Indices& corners) {
    Mesh piece;
    std::map<std::uint32_t, std::uint32_t> numbers;
    for (const std::uint32_t index : corners) {
        const auto [number, is_new] =
            numbers.try_emplace(index, static_cast<std::uint32_t>(numbers.size()));
        if (is_new) {
            piece.vertices.push_back(mesh.vertices[index]);
        }
        piece.fine.push_back(number->second);
    }
    return piece;
}

} // namespace

Mesh likeness_of(const Mesh& mesh, float error) {
    Mesh likeness;
    for (const auto& [root, corners] : loose_pieces(mesh, twins_in(mesh))) {
        const glm::vec4 paint = paint_on(mesh, corners);
        // A lit window is seen from much further off than its size would say.
        const float notice = mesh.vertices[root].glow > 0.0F ? 10.0F : 1.0F;
        if (paint.w * notice < LEAST_SQUARES * error * error) {
            continue;
        }
        Mesh piece = piece_of(mesh, corners);
        // A beam that is thick enough to be seen must not be pressed flat.
        const Bounds bounds = piece.bounds();
        const float thickness = paint.w / (4 * glm::distance(bounds.low, bounds.high));
        const float allowed = thickness > error / 2 ? std::min(error, thickness * 0.7F) : error;
        piece.coarse = seamless_far_model(piece, allowed, MOST_CRUMPLING);
        for (Vertex& vertex : piece.vertices) {
            vertex.colour = glm::mix(vertex.colour, Colour{paint} / paint.w, EVENING_OUT);
        }
        likeness.append(far_part_of(piece));
    }
    likeness.coarse = likeness.fine;
    return likeness;
}

Mesh welded(const Mesh& mesh, float error) {
    if (mesh.fine.empty()) {
        return {};
    }
    Mesh whole{.vertices = mesh.vertices, .coarse = mesh.fine};
    meshopt_generateShadowIndexBuffer(whole.coarse.data(), mesh.fine.data(), mesh.fine.size(),
                                      mesh.vertices.data(), mesh.vertices.size(), sizeof(Vertex),
                                      sizeof(Vertex));
    whole = far_part_of(whole);
    whole.coarse = whole.fine;
    if (error > 0.0F) {
        const float* places = &whole.vertices.front().position.x;
        const float size = meshopt_simplifyScale(places, whole.vertices.size(), sizeof(Vertex));
        whole.coarse.resize(meshopt_simplify(
            whole.coarse.data(), whole.fine.data(), whole.fine.size(), places,
            whole.vertices.size(), sizeof(Vertex), 0, error / size, meshopt_SimplifyLockBorder));
        whole = far_part_of(whole);
        whole.coarse = whole.fine;
    }
    return whole;
}

} // namespace blobber::render
