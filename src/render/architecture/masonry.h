// The two ways in which architecture becomes triangles: a grid, and a profile swept along a path.
#pragma once

#include "render/art/mesh.h"

#include <functional>
#include <span>

namespace blobber::render {

/// Light is baked at vertices, so large surfaces get one about this often, in metres.
inline constexpr float VERTEX_SPACING = 0.45F;

/// How many pieces a length is cut into to carry baked light.
[[nodiscard]] int pieces(float length, float spacing = VERTEX_SPACING);

struct Surface {
    float layer{};
    Colour tint{1.0F};
    float glow{};

    [[nodiscard]] Surface shaded(float shade) const { return {layer, tint * shade, glow}; }
};

struct Corner {
    Vec3 position{};
    Vec3 normal{};
    /// In metres.
    Vec2 uv{};
    float shade = 1.0F;
    Colour tint{1.0F};
};

/// Adds `quads.x` by `quads.y` quads, which face the way of their corners' normals.
void add_grid(Mesh& mesh, const Surface& surface, glm::ivec2 quads,
              const std::function<Corner(glm::ivec2)>& corner_at);

/// The same, without the stains that hide a texture's repeats.
void add_clean_grid(Mesh& mesh, const Surface& surface, glm::ivec2 quads,
                    const std::function<Corner(glm::ivec2)>& corner_at);

/// A point of a path, and where the x and y of a profile point there.
struct Station {
    Vec3 origin{};
    Vec3 x{};
    Vec3 y{};

    [[nodiscard]] Vec3 at(Vec2 point) const { return origin + x * point.x + y * point.y; }
};
using Path = std::vector<Station>;

/// An outline that runs anticlockwise round the solid: going up, the open air is toward +x.
using Profile = std::vector<Vec2>;

/// Smooth along the path, and creased at each point of the profile.
void add_sweep(Mesh& mesh, const Surface& surface, const Path& path, const Profile& profile);
/// Closes the end of a sweep.
void add_cap(Mesh& mesh, const Surface& surface, const Station& station, const Profile& profile,
             Vec3 normal);
/// A straight sweep with both ends closed. The ends' axes may slant, to make a mitre.
void add_bar(Mesh& mesh, const Surface& surface, const Station& from, const Station& to,
             const Profile& profile);
/// A profile turned about the upright through `base`; its x is the radius.
void add_round(Mesh& mesh, const Surface& surface, Vec3 base, const Profile& profile);
/// The same with four flat sides; its x is half the width.
void add_square(Mesh& mesh, const Surface& surface, Vec3 base, const Profile& profile);

} // namespace blobber::render
