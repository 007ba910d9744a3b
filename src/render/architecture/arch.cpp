// Stations of an arch, and what is built directly on them.
#include "render/architecture/arch.h"

#include "render/architecture/site.h"

namespace blobber::render {

Station Arch::station(int index) const {
    const Vec2 turn = on_circle(PI * share(index, SEGMENTS));
    const Vec2 along = direction_of(to - from);
    const float half = glm::distance(from, to) / 2;
    const float rise = crown - spring;
    return {at_height((from + to) / 2.0F - along * half * turn.x, spring + rise * turn.y),
            at_height(right_of(along), 0.0F),
            direction_of(at_height(along * rise * turn.x, -half * turn.y))};
}

float Arch::length_to(int index) const {
    float length = 0.0F;
    for (int done = 0; done < index; ++done) {
        length += glm::distance(station(done).origin, station(done + 1).origin);
    }
    return length;
}

void add_rib(Mesh& mesh, const Surface& surface, const Arch& arch, float half_width, float depth) {
    Path path;
    for (int index = 0; index <= Arch::SEGMENTS; ++index) {
        path.push_back(arch.station(index));
    }
    // It starts inside the vault, whose flat facets cut inside the true curve.
    const float root = -0.06F;
    const float nose = half_width * 0.5F;
    if (half_width < 0.1F) {
        add_sweep(
            mesh, surface, path,
            {{half_width * 1.3F, root}, {nose, depth}, {-nose, depth}, {-half_width * 1.3F, root}});
        return;
    }
    const float shoulder = depth * 0.55F;
    add_sweep(mesh, surface, path,
              {{half_width, root},
               {half_width, shoulder},
               {nose, depth},
               {-nose, depth},
               {-half_width, shoulder},
               {-half_width, root}});
}

void add_spandrels(Mesh& mesh, const Surface& surface, const Arch& arch, float top, Vec2 facing) {
    add_grid(mesh, surface, {Arch::SEGMENTS, 1}, [&](glm::ivec2 at) {
        const Vec3 point = arch.station(at.x).origin;
        return wall_corner(at.y == 0 ? point : at_height(flat(point), top), facing);
    });
}

} // namespace blobber::render
