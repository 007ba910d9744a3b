// One primitive's vertices and triangles, with whatever the file leaves out filled in.
#include "render/art/gltf_parts.h"
#include "render/numbers.h"

#include <numeric>

namespace blobber::render::gltf {
namespace {

constexpr float GRIME_REPEATS_PER_METRE = 0.55F;

/// Projected askew, so that no face that is square to an axis gets streaks.
Vec2 projected(Vec3 at) {
    return Vec2{at.x + 0.6F * at.z, at.y + 0.45F * at.z} * GRIME_REPEATS_PER_METRE;
}

Indices corners_of(const File& file, const tinygltf::Primitive& primitive, std::size_t vertices) {
    Indices corners;
    if (primitive.indices < 0) {
        corners.resize(vertices);
        std::iota(corners.begin(), corners.end(), 0U);
        return corners;
    }
    for (const glm::vec4 row : rows_of(file, primitive.indices, "a list of indices")) {
        require(row.x >= 0.0F && row.x < static_cast<float>(vertices),
                "a triangle uses vertex {}, and there are only {}", row.x, vertices);
        corners.push_back(static_cast<std::uint32_t>(row.x));
    }
    return corners;
}

Indices triangles_of(Indices corners, int mode) {
    if (mode == TINYGLTF_MODE_TRIANGLES) {
        require(corners.size() % 3 == 0, "its indices do not make whole triangles");
        return corners;
    }
    Indices triangles;
    const bool fan = mode == TINYGLTF_MODE_TRIANGLE_FAN;
    for (std::size_t last = 2; last < corners.size(); ++last) {
        const std::size_t odd = last % 2;
        triangles.insert(triangles.end(),
                         {corners[fan ? 0 : last - 2 + odd],
                          corners[fan ? last - 1 : last - 1 - odd], corners[last]});
    }
    return triangles;
}

/// Gives each triangle vertices of its own, with its face's normal.
Piece faceted(const Piece& piece) {
    const Mesh& mesh = piece.mesh;
    Piece facets;
    for (std::size_t corner = 0; corner < mesh.fine.size(); ++corner) {
        const auto place = [&](std::size_t which) {
            return mesh.vertices[mesh.fine[corner - corner % 3 + which]].position;
        };
        const Vec3 face =
            glm::cross(glm::normalize(place(1) - place(0)), glm::normalize(place(2) - place(0)));
        facets.mesh.vertices.push_back(mesh.vertices[mesh.fine[corner]]);
        facets.mesh.vertices.back().normal = glm::length(face) > 0.0F ? glm::normalize(face) : UP;
        facets.mesh.fine.push_back(static_cast<std::uint32_t>(corner));
        facets.joints.push_back(piece.joints[mesh.fine[corner]]);
    }
    return facets;
}

} // namespace

Piece read_piece(const File& file, const tinygltf::Primitive& primitive, const Surface& surface,
                 bool skinned) {
    Piece piece;
    std::vector<Vertex>& vertices = piece.mesh.vertices;
    const auto has = [&](const std::string& name) { return primitive.attributes.contains(name); };
    const auto rows_named = [&](const std::string& name) {
        require(has(name), "a primitive has no {}", name);
        Rows rows = rows_of(file, primitive.attributes.at(name), name);
        require(vertices.empty() || vertices.size() == rows.size(),
                "{} and POSITION differ in length", name);
        return rows;
    };
    const auto read = [&](const std::string& name, auto store) {
        const Rows rows = rows_named(name);
        for (std::size_t index = 0; index < rows.size(); ++index) {
            store(vertices[index], rows[index]);
        }
    };
    for (const Vec3 at : rows_named("POSITION")) {
        vertices.push_back(
            {at, UP, projected(at), surface.colour, surface.layer, surface.gloss, surface.glow});
    }
    if (has("NORMAL")) {
        read("NORMAL", [](Vertex& vertex, Vec3 normal) { vertex.normal = normal; });
    }
    if (has("COLOR_0")) {
        read("COLOR_0", [](Vertex& vertex, Colour colour) { vertex.colour *= colour; });
    }
    if (!surface.coordinates.empty()) {
        read(surface.coordinates, [](Vertex& vertex, Vec2 uv) { vertex.uv = uv; });
    }
    piece.joints = skinned ? rows_named("JOINTS_0") : Rows(vertices.size());
    if (skinned) {
        read("WEIGHTS_0", [](Vertex& vertex, glm::vec4 weights) {
            weights = glm::max(weights, 0.0F);
            if (const float sum = glm::dot(weights, glm::vec4{1.0F}); sum > 0.0F) {
                vertex.weights = weights / sum;
            }
        });
    }
    piece.mesh.fine = triangles_of(corners_of(file, primitive, vertices.size()), primitive.mode);
    return has("NORMAL") ? piece : faceted(piece);
}

} // namespace blobber::render::gltf
