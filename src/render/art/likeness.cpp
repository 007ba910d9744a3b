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
/// A sketch with less than this part of its surface left is tried again, with half the error.
constexpr float LEAST_SURFACE = 0.33F;
constexpr int ATTEMPTS = 2;
/// The shade of crevices is painted at the very corners that are kept, and would darken it all.
constexpr float EVENING_OUT = 0.6F;

/// In metres: how far a creature's coarse version may stray, and any model's remote one.
constexpr float CREATURE_ERROR = 0.022F;
constexpr float REMOTE_ERROR = 0.05F;
/// A tall creature's remote one may stray further: by this part of its height, up to so many
/// metres.
constexpr float REMOTE_SHARE = 0.04F;
constexpr float REMOTE_CREATURE_ERROR = 0.068F;
/// A creature of more corners strays further, step by step, until it has halved.
constexpr std::size_t FEW_CORNERS = 600;
constexpr float COARSENING = 1.5F;
constexpr float COARSEST_CREATURE = 0.3F;
/// A likeness's remote version may stray so many times as far as it does.
constexpr float REMOTER = 1.8F;
/// In metres: what is larger is looked for from afar, and keeps its likeness at any distance.
constexpr float LANDMARK = 16.0F;
/// A model that is larger than the first is not in metres, and is taken to be the second.
constexpr float LARGEST_CREATURE = 40.0F;
constexpr float USUAL_CREATURE = 2.0F;

/// In metres: a piece with less surface than a few squares of `least` is left out, and the rest may
/// stray by `error`.
struct Tolerance {
    float least{};
    float error{};
};

Indices sketch_of(const LoosePiece& piece, Tolerance tolerance) {
    // A lit window is seen from much further off than its size would say.
    const float notice = piece.mesh.vertices.front().glow > 0.0F ? 10.0F : 1.0F;
    const float area = piece.area();
    if (area * notice < LEAST_SQUARES * tolerance.least * tolerance.least) {
        return {};
    }
    // A beam that is thick enough to be seen must not be pressed flat, nor a blade to a line.
    const Bounds bounds = piece.mesh.bounds();
    const float length = glm::distance(bounds.low, bounds.high);
    const float thickness = area / (4 * length);
    float allowed = thickness > tolerance.least / 2 ? std::min(tolerance.error, thickness * 0.7F)
                                                    : tolerance.error;
    LoosePiece kept{{.vertices = piece.mesh.vertices}};
    for (int attempt = 0; attempt < ATTEMPTS && kept.area() < LEAST_SURFACE * area; ++attempt) {
        kept.mesh.fine = seamless_far_model(piece.mesh, allowed, MOST_CRUMPLING);
        allowed = std::min(allowed, MOST_CRUMPLING * length) / 2;
    }
    return kept.mesh.fine;
}

/// Gives a sketch vertices of its own in `whole`, each with the mean colour of the surface nearest
/// to it. The corners that are kept are mostly on hems and edges, whose colours would take over.
LoosePiece repainted(const LoosePiece& piece, const Indices& sketch, Mesh& whole) {
    LoosePiece made{far_part_of({.vertices = piece.mesh.vertices, .coarse = sketch})};
    std::vector<Vertex>& corners = made.mesh.vertices;
    std::vector<glm::vec4> paint(corners.size());
    for (std::size_t first = 0; first < piece.mesh.fine.size() && !corners.empty(); first += 3) {
        const auto at = [&](std::size_t corner) -> const Vertex& {
            return piece.mesh.vertices[piece.mesh.fine[first + corner]];
        };
        const Vec3 middle = (at(0).position + at(1).position + at(2).position) / 3.0F;
        const float area =
            glm::length(glm::cross(at(1).position - middle, at(2).position - middle));
        const auto nearest = std::ranges::min_element(corners, {}, [&](const Vertex& corner) {
            return glm::dot(corner.position - middle, corner.position - middle);
        });
        paint[nearest - corners.begin()] +=
            glm::vec4{(at(0).colour + at(1).colour + at(2).colour) / 3.0F, 1.0F} * area;
    }
    for (Vertex corner : corners) {
        // Corners in one place share what the first of them gathered.
        const glm::vec4 sum =
            paint[std::ranges::find(corners, corner.position, &Vertex::position) - corners.begin()];
        corner.colour = sum.w > 0.0F ? Colour{sum} / sum.w : corner.colour;
        made.origins.push_back(static_cast<std::uint32_t>(whole.vertices.size()));
        whole.vertices.push_back(corner);
    }
    return made;
}

/// Adds triangles of a piece to those of the whole, and if they are `backed`, again facing the
/// other way.
void add_fronts(Indices& whole, const LoosePiece& piece, const Indices& triangles, bool backed) {
    for (const std::uint32_t index : triangles) {
        whole.push_back(piece.origins[index]);
    }
    if (backed) {
        for (const std::uint32_t index : triangles | std::views::reverse) {
            whole.push_back(piece.origins[index]);
        }
    }
}

/// All of its pieces within about `error` metres, or with no error, as they are.
Indices fronts_of(const std::vector<LoosePiece>& pieces, float error) {
    Indices fronts;
    for (const LoosePiece& piece : pieces) {
        add_fronts(fronts, piece, error > 0.0F ? sketch_of(piece, {error, error}) : piece.mesh.fine,
                   !piece.hides_its_back());
    }
    return fronts;
}

float size_of(const Mesh& mesh) {
    const Bounds bounds = mesh.bounds();
    return glm::distance(bounds.low, bounds.high);
}

Indices repainted_fronts_of(const std::vector<LoosePiece>& pieces, Tolerance tolerance,
                            Mesh& whole) {
    Indices fronts;
    for (const LoosePiece& piece : pieces) {
        const LoosePiece far = repainted(piece, sketch_of(piece, tolerance), whole);
        add_fronts(fronts, far, far.mesh.fine, !piece.hides_its_back());
    }
    return fronts;
}

void add_far_creatures(Mesh& mesh) {
    const float size = size_of(mesh);
    const float metre = size > LARGEST_CREATURE ? size / USUAL_CREATURE : 1.0F;
    const std::vector<LoosePiece> pieces = loose_pieces(mesh, mesh.fine);
    const std::size_t own_vertices = mesh.vertices.size();
    const float height = mesh.bounds().high.y - mesh.bounds().low.y;
    // What comes in crowds must halve: at the cost of its curves first, and then of its finer
    // parts.
    Tolerance tolerance{CREATURE_ERROR * metre / COARSENING, CREATURE_ERROR * metre};
    for (;; tolerance = {tolerance.least * std::sqrt(COARSENING), tolerance.error * COARSENING}) {
        mesh.vertices.resize(own_vertices);
        mesh.coarse = repainted_fronts_of(pieces, tolerance, mesh);
        if (mesh.fine.size() <= FEW_CORNERS || tolerance.error >= COARSEST_CREATURE * metre ||
            mesh.coarse.size() * 15 < mesh.fine.size() * 7) {
            break;
        }
    }
    const float least = std::max(
        std::clamp(height * REMOTE_SHARE, REMOTE_ERROR * metre, REMOTE_CREATURE_ERROR * metre),
        tolerance.least * REMOTER);
    mesh.remote =
        repainted_fronts_of(pieces, {least, std::max(least, tolerance.error * REMOTER)}, mesh);
}

} // namespace

void add_far_models(Mesh& mesh, bool is_creature) {
    if (is_creature) {
        add_far_creatures(mesh);
    } else {
        const std::vector<LoosePiece> pieces = loose_pieces(mesh, far_model(mesh));
        mesh.coarse = fronts_of(pieces, 0.0F);
        mesh.remote = fronts_of(pieces, REMOTE_ERROR);
    }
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
        piece.mesh.coarse = sketch_of(piece, {error, error});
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
