// The triangles of natural ground, its water and its cliffs.
#pragma once

#include "render/architecture/site.h"
#include "render/country/terrain.h"

namespace blobber::render {

/// Natural ground as rough as this is bare rock.
inline constexpr float ROCKY = 0.3F;

/// Lush and parched patches, at scales that show from afar.
[[nodiscard]] Colour ground_tint(Vec3 point);

/// Beds of warmer and cooler stone, and the streaks that rain leaves.
[[nodiscard]] Colour rock_tint(Vec3 point);
/// For rock, from the side that it is most nearly turned to.
[[nodiscard]] Vec2 upright_uv(Vec3 point, Vec2 facing);

/// A wild cell's floor and liquid. Its edges are the same straight lines at every Detail.
void build_wild_floor(const Site& site, const Terrain& terrain, Cell cell, Chunk& chunk);

/// The cliff that rises from a side of a wild cell, if one does. Where it meets the ground, or a
/// plot's edge, it is the same at every Detail.
void build_cliff(const Site& site, const Terrain& terrain, Cell cell, Cell out, Mesh& mesh);

} // namespace blobber::render
