// Grids and sweeps, with the weathering that hides a texture's repeats.
#include "render/architecture/masonry.h"

#include "render/numbers.h"

#include <algorithm>

namespace blobber::render {
namespace {

constexpr int COARSE_STRIDE = 2;
constexpr int REMOTE_STRIDE = 4;
/// In metres: a grid that bends less than this is straight, and can lose corners without a crack.
constexpr float STRAIGHT = 0.01F;
/// In metres: from afar, a moulding loses the creases that stand out less than this.
constexpr float LEAST_CREASE = 0.055F;
constexpr int ROUND_SIDES = 12;
constexpr float SWEEP_SPACING = 0.75F;

/// Stains and damp, at scales that have nothing in common with the textures'.
Colour weathering(Vec3 point) {
    constexpr Colour DAMP{0.76F, 0.86F, 0.74F};
    const float stain = 0.62F + 0.4F * noise(point * 0.83F) + 0.36F * noise(point * 0.23F + 7.3F);
    const float damp = glm::smoothstep(0.5F, 0.85F, noise(point * 0.37F + 19.1F));
    return glm::mix(Colour{1.0F}, DAMP, damp) * stain;
}

void add_triangle(const Mesh& mesh, Indices& to, std::uint32_t a, std::uint32_t b,
                  std::uint32_t c) {
    const std::vector<Vertex>& all = mesh.vertices;
    const Vec3 face =
        glm::cross(all[b].position - all[a].position, all[c].position - all[a].position);
    if (glm::dot(face, face) < 1e-12F) {
        return;
    }
    if (glm::dot(face, all[a].normal + all[b].normal + all[c].normal) < 0.0F) {
        std::swap(b, c);
    }
    to.insert(to.end(), {a, b, c});
}

/// Vertices of a mesh that lie in rows.
struct Grid {
    std::size_t first{};
    glm::ivec2 quads{};

    /// A place beyond the last is the last.
    [[nodiscard]] std::uint32_t index(glm::ivec2 at) const {
        at = glm::min(at, quads);
        return static_cast<std::uint32_t>(first) + at.y * (quads.x + 1) + at.x;
    }
};

/// `index(at)` gives the vertex at each corner.
template <class Index>
void add_quads(Mesh& mesh, Indices& to, glm::ivec2 quads, glm::ivec2 stride, Index index) {
    for (glm::ivec2 at{}; at.y < quads.y; at.y += stride.y) {
        for (at.x = 0; at.x < quads.x; at.x += stride.x) {
            add_triangle(mesh, to, index(at), index({at.x + stride.x, at.y}), index(at + stride));
            add_triangle(mesh, to, index(at), index(at + stride), index({at.x, at.y + stride.y}));
        }
    }
}

void add_quads(Mesh& mesh, Indices& to, const Grid& grid, glm::ivec2 stride) {
    add_quads(mesh, to, grid.quads, stride, [&](glm::ivec2 at) { return grid.index(at); });
}

/// Along x and y.
glm::ivec2 remote_stride(const Mesh& mesh, const Grid& grid) {
    glm::ivec2 stride{REMOTE_STRIDE};
    for (const int axis : {0, 1}) {
        glm::ivec2 step{};
        step[axis] = COARSE_STRIDE;
        glm::ivec2 leap{COARSE_STRIDE};
        leap[axis] = REMOTE_STRIDE;
        for (glm::ivec2 at{}; at.y <= grid.quads.y; at.y += leap.y) {
            for (at.x = 0; at.x <= grid.quads.x; at.x += leap.x) {
                const auto place = [&](int steps) {
                    return mesh.vertices[grid.index(at + step * steps)].position;
                };
                const Vec3 way = direction_of(place(2) - place(0));
                if (glm::length(glm::cross(way, place(1) - place(0))) > STRAIGHT) {
                    stride[axis] = COARSE_STRIDE;
                }
            }
        }
    }
    return stride;
}

/// The last point of the profile that one remote strip can reach from the point `from`.
std::size_t end_of_remote_strip(const Profile& profile, std::size_t from) {
    const auto spans = [&](std::size_t to) {
        const Vec2 across = right_of(direction_of(profile[to] - profile[from]));
        return across != Vec2{} && std::all_of(&profile[from], &profile[to], [&](Vec2 point) {
                   return std::abs(glm::dot(point - profile[from], across)) < LEAST_CREASE;
               });
    };
    std::size_t to = from + 1;
    while (to + 1 < profile.size() && spans(to + 1)) {
        ++to;
    }
    return to;
}

/// The strip that one edge of a profile leaves. `around` is the outline's length before it.
Grid add_strip(Mesh& mesh, const Surface& surface, const Path& path, Vec2 from, Vec2 to,
               float around) {
    const int last = static_cast<int>(path.size()) - 1;
    const bool closed = glm::distance(path.front().at(to), path.back().at(to)) < 1e-4F &&
                        glm::distance(path.front().at(from), path.back().at(from)) < 1e-4F;
    const Vec2 middle = (from + to) / 2.0F;
    const Vec2 outward{to.y - from.y, from.x - to.x};
    const float width = glm::distance(from, to);
    const int rows = pieces(width, SWEEP_SPACING * 0.8F);
    // Starting from the place in the world makes the stones of neighbouring sweeps join up.
    const Vec3 first_step = direction_of(path[1].at(middle) - path[0].at(middle));
    std::vector<float> travelled{glm::dot(path[0].at(middle), first_step)};
    for (int index = 1; index <= last; ++index) {
        travelled.push_back(travelled.back() +
                            glm::distance(path[index].at(middle), path[index - 1].at(middle)));
    }
    const Grid grid{mesh.vertices.size(), {last, rows}};
    add_grid(mesh, surface, grid.quads, [&](glm::ivec2 at) {
        const Station& station = path[at.x];
        const int before = at.x > 0 ? at.x - 1 : (closed ? last - 1 : 0);
        const int after = at.x < last ? at.x + 1 : (closed ? 1 : last);
        const Vec3 normal = direction_of(glm::cross(
            path[after].at(middle) - path[before].at(middle), station.at(to) - station.at(from)));
        const bool flipped = glm::dot(normal, station.at(outward) - station.origin) < 0.0F;
        const float part = share(at.y, rows);
        return Corner{station.at(glm::mix(from, to, part)),
                      flipped ? -normal : normal,
                      {travelled[at.x], -around - width * part}};
    });
    return grid;
}

} // namespace

int pieces(float length, float spacing) {
    return std::max(1, static_cast<int>(std::ceil(length / spacing - 0.01F)));
}

void add_clean_grid(Mesh& mesh, const Surface& surface, glm::ivec2 quads,
                    const std::function<Corner(glm::ivec2)>& corner_at) {
    const Grid grid{mesh.vertices.size(), quads};
    for (glm::ivec2 at{}; at.y <= quads.y; ++at.y) {
        for (at.x = 0; at.x <= quads.x; ++at.x) {
            const Corner corner = corner_at(at);
            mesh.vertices.push_back({.position = corner.position,
                                     .normal = corner.normal,
                                     .uv = corner.uv / METRES_PER_REPEAT,
                                     .colour = surface.tint * corner.shade * corner.tint,
                                     .layer = surface.layer,
                                     .glow = surface.glow});
        }
    }
    add_quads(mesh, mesh.fine, grid, {1, 1});
    add_quads(mesh, mesh.coarse, grid, glm::ivec2{COARSE_STRIDE});
    add_quads(mesh, mesh.remote, grid, remote_stride(mesh, grid));
}

void add_grid(Mesh& mesh, const Surface& surface, glm::ivec2 quads,
              const std::function<Corner(glm::ivec2)>& corner_at) {
    const std::size_t first = mesh.vertices.size();
    add_clean_grid(mesh, surface, quads, corner_at);
    for (Vertex& vertex : std::span{mesh.vertices}.subspan(first)) {
        vertex.colour *= weathering(vertex.position);
    }
}

void add_sweep(Mesh& mesh, const Surface& surface, const Path& path, const Profile& profile) {
    // Puts a narrow moulding inside one course of the texture, clear of its joints.
    float around = 0.04F;
    const std::size_t remote_before = mesh.remote.size();
    std::vector<Grid> strips;
    for (std::size_t edge = 0; edge + 1 < profile.size(); ++edge) {
        strips.push_back(add_strip(mesh, surface, path, profile[edge], profile[edge + 1], around));
        around += glm::distance(profile[edge], profile[edge + 1]);
    }
    mesh.remote.resize(remote_before);
    for (std::size_t from = 0, to = 0; from < strips.size(); from = to) {
        to = end_of_remote_strip(profile, from);
        const Grid& first = strips[from];
        const Grid& last = strips[to - 1];
        const glm::ivec2 stride{remote_stride(mesh, first).x, 1};
        add_quads(mesh, mesh.remote, {first.quads.x, 1}, stride, [&](glm::ivec2 at) {
            return at.y == 0 ? first.index(at) : last.index({at.x, last.quads.y});
        });
    }
}

void add_cap(Mesh& mesh, const Surface& surface, const Station& station, const Profile& profile,
             Vec3 normal) {
    const int last = static_cast<int>(profile.size()) - 1;
    add_grid(mesh, surface, {last / 2, 1}, [&](glm::ivec2 at) {
        const Vec2 point = profile[at.y == 0 ? at.x : last - at.x];
        return Corner{station.at(point), normal, -point};
    });
}

void add_bar(Mesh& mesh, const Surface& surface, const Station& from, const Station& to,
             const Profile& profile) {
    const int count = pieces(glm::distance(from.origin, to.origin), SWEEP_SPACING);
    Path path;
    for (int index = 0; index <= count; ++index) {
        const float part = share(index, count);
        path.push_back({glm::mix(from.origin, to.origin, part), glm::mix(from.x, to.x, part),
                        glm::mix(from.y, to.y, part)});
    }
    add_sweep(mesh, surface, path, profile);
    const Vec3 along = direction_of(to.origin - from.origin);
    add_cap(mesh, surface, from, profile, -along);
    add_cap(mesh, surface, to, profile, along);
}

void add_round(Mesh& mesh, const Surface& surface, Vec3 base, const Profile& profile) {
    Path path;
    for (int side = 0; side <= ROUND_SIDES; ++side) {
        path.push_back({base, at_height(on_circle(2 * PI * share(side, ROUND_SIDES)), 0.0F), UP});
    }
    add_sweep(mesh, surface, path, profile);
}

void add_square(Mesh& mesh, const Surface& surface, Vec3 base, const Profile& profile) {
    Vec2 corner{1.0F, 1.0F};
    for (int side = 0; side < 4; ++side, corner = right_of(corner)) {
        add_sweep(
            mesh, surface,
            {{base, at_height(corner, 0.0F), UP}, {base, at_height(right_of(corner), 0.0F), UP}},
            profile);
    }
}

} // namespace blobber::render
