// Each loose piece of a model is simplified alone, so that no colour or texture bleeds into
// another.
#include "render/art/likeness.h"

#include "render/art/far_model.h"
#include "render/art/loose_pieces.h"

#include <meshoptimizer.h>

#include <ranges>

namespace blobber::render {
namespace {

/// A piece is left out if its surface is less than so many squares of the error.
constexpr float LEAST_SQUARES = 7.0F;
/// As a part of a piece's size. With any more it would crumple.
constexpr float MOST_CRUMPLING = 0.16F;
/// The shade of crevices is painted at the very corners that are kept, and would darken it all.
constexpr float EVENING_OUT = 0.6F;

/// In metres: how far a creature's coarse version may stray, and any model's remote one.
constexpr float CREATURE_ERROR = 0.022F;
constexpr float REMOTE_ERROR = 0.05F;
/// A creature of more corners strays further, step by step, until it has halved.
constexpr std::size_t FEW_CORNERS = 600;
constexpr float COARSENING = 1.3F;
constexpr float COARSEST_CREATURE = 0.12F;
/// A likeness's remote version may stray so many times as far as it does.
constexpr float REMOTER = 1.8F;
/// In metres: what is larger is looked for from afar, and keeps its likeness at any distance.
constexpr float LANDMARK = 16.0F;
/// A model that is larger than the first is not in metres, and is taken to be the second.
constexpr float LARGEST_CREATURE = 40.0F;
constexpr float USUAL_CREATURE = 2.0F;

/// Its triangles within about `error` metres. None if it is too small to matter at that scale.
Indices sketch_of(const LoosePiece& piece, float error) {
    // A lit window is seen from much further off than its size would say.
    const float notice = piece.mesh.vertices.front().glow > 0.0F ? 10.0F : 1.0F;
    const float area = piece.area();
    if (area * notice < LEAST_SQUARES * error * error) {
        return {};
    }
    // A beam that is thick enough to be seen must not be pressed flat.
    const Bounds bounds = piece.mesh.bounds();
    const float thickness = area / (4 * glm::distance(bounds.low, bounds.high));
    const float allowed = thickness > error / 2 ? std::min(error, thickness * 0.7F) : error;
    return seamless_far_model(piece.mesh, allowed, MOST_CRUMPLING);
}

/// Adds triangles of a piece to those of the whole, with backs of their own if they need them.
void add_fronts(Indices& whole, const LoosePiece& piece, const Indices& triangles) {
    for (const std::uint32_t index : triangles) {
        whole.push_back(piece.origins[index]);
    }
    if (!piece.hides_its_back()) {
        for (const std::uint32_t index : triangles | std::views::reverse) {
            whole.push_back(piece.origins[index]);
        }
    }
}

/// All of its pieces within about `error` metres, or with no error, as they are.
Indices fronts_of(const std::vector<LoosePiece>& pieces, float error) {
    Indices fronts;
    for (const LoosePiece& piece : pieces) {
        add_fronts(fronts, piece, error > 0.0F ? sketch_of(piece, error) : piece.mesh.fine);
    }
    return fronts;
}

float size_of(const Mesh& mesh) {
    const Bounds bounds = mesh.bounds();
    return glm::distance(bounds.low, bounds.high);
}

} // namespace

void add_far_models(Mesh& mesh, bool is_creature) {
    const float size = size_of(mesh);
    const float metre = is_creature && size > LARGEST_CREATURE ? size / USUAL_CREATURE : 1.0F;
    const std::vector<LoosePiece> pieces =
        loose_pieces(mesh, is_creature ? mesh.fine : far_model(mesh));
    float error = is_creature ? CREATURE_ERROR * metre : 0.0F;
    mesh.coarse = fronts_of(pieces, error);
    // What comes in crowds must halve, even at the cost of its finer parts.
    while (is_creature && mesh.fine.size() > FEW_CORNERS && error < COARSEST_CREATURE * metre &&
           mesh.coarse.size() * 9 > mesh.fine.size() * 4) {
        error *= COARSENING;
        mesh.coarse = fronts_of(pieces, error);
    }
    mesh.remote = fronts_of(pieces, std::max(REMOTE_ERROR * metre, error * REMOTER));
    for (Indices* triangles : {&mesh.fine, &mesh.coarse, &mesh.remote}) {
        meshopt_optimizeVertexCache(triangles->data(), triangles->data(), triangles->size(),
                                    mesh.vertices.size());
    }
}

void keep_outline(Mesh& mesh) {
    constexpr float LEAST_KEPT = 0.7F;
    const auto shrinks = [&](const Indices& triangles) {
        Bounds kept;
        for (const std::uint32_t index : triangles) {
            kept.include(mesh.vertices[index].position);
        }
        return kept.empty() || glm::distance(kept.low, kept.high) < LEAST_KEPT * size_of(mesh);
    };
    if (shrinks(mesh.coarse)) {
        mesh.coarse = fronts_of(loose_pieces(mesh, mesh.fine), 0.0F);
    }
    if (shrinks(mesh.remote)) {
        mesh.remote = mesh.coarse;
    }
}

Mesh likeness_of(const Mesh& mesh, float error) {
    Mesh likeness;
    for (LoosePiece& piece : loose_pieces(mesh, mesh.fine)) {
        const Colour mean = piece.colour();
        piece.mesh.coarse = sketch_of(piece, error);
        for (Vertex& vertex : piece.mesh.vertices) {
            vertex.colour = glm::mix(vertex.colour, mean, EVENING_OUT);
        }
        likeness.append(far_part_of(piece.mesh));
    }
    if (!likeness.fine.empty()) {
        const std::vector<LoosePiece> pieces = loose_pieces(likeness, likeness.fine);
        likeness.coarse = fronts_of(pieces, 0.0F);
        likeness.remote = fronts_of(pieces, size_of(mesh) > LANDMARK ? 0.0F : error * REMOTER);
    }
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
    whole.remote = whole.coarse;
    return whole;
}

} // namespace blobber::render
