// Shadow: black holes and writhing tendrils, lit only at their edges.
#include "render/art/mesh.h"
#include "render/looks/style.h"

#include <array>

namespace blobber::render::shadow {
namespace {

/// It winds about the line between two points, and thins from the first.
template <std::size_t Links>
void tendril(const Dab& dab, Vec3 from, Vec3 to, float coil, float first_width, float last_width) {
    const Vec3 way = direction_of(to - from);
    std::array<Vec3, Links + 1> joints{};
    for (std::size_t joint = 0; joint <= Links; ++joint) {
        const float place = static_cast<float>(joint);
        const Vec2 around = on_circle(dab.roll() * 2 * PI + place * 0.75F - dab.time * 5);
        joints[joint] = along_beam(from, to, place, Links) +
                        (beside(way) * around.x + glm::cross(way, beside(way)) * around.y) * coil *
                            place / static_cast<float>(Links);
    }
    // All of its glow first, or each link's would lie on the last one's black.
    for (const bool black : {false, true}) {
        for (std::size_t link = 0; link < Links; ++link) {
            const float width =
                glm::mix(first_width, last_width, share(static_cast<int>(link), Links));
            dab.sprites.draw(Figure::Line, joints[link], joints[link + 1],
                             black ? width : width * 2.1F,
                             black ? Colour{} : deepened(dab.hue) * 2.2F, black ? 1.0F : 0.0F);
        }
    }
}

void mote(const Dab& dab, Vec3 at, Vec3 heading) {
    const float size = dab.size * dab.swell() * (0.5F + 0.6F * dab.roll());
    const Vec3 trail = direction_of(dab.random() * 0.7F - heading) * size * 3.0F;
    dab.sprites.draw(Figure::Tongue, at, at + trail, size * 1.9F, deepened(dab.hue) * 0.7F);
    dab.sprites.draw(Figure::Tongue, at, at + trail, size * 1.25F, {}, 1.0F);
    dab.sprites.sign(Figure::Hole, at, size * 0.7F, 0.0F, deepened(dab.hue) * 0.8F, 1.0F);
}

void sprout(const Dab& dab, Vec3 foot) {
    const float height = dab.size * dab.swell();
    tendril<8>(dab, foot, foot + at_height(flat(dab.random()) * 0.25F, 1.1F) * height,
               height * 0.17F, height * 0.085F, height * 0.006F);
}

void beam(const Dab& dab, Vec3 from, Vec3 to) {
    const float width = dab.size * saturate(dab.left() * 2);
    for (int strand = 0; strand < 2; ++strand) {
        tendril<22>(dab.child(strand, dab.size, dab.age), from, to, dab.size * 3.5F, width * 0.16F,
                    width * 0.8F);
    }
    for (int drop = 0; drop < 6; ++drop) {
        const float place = glm::fract(share(drop, 6) - dab.age);
        mote(dab.child(drop, dab.size * (0.4F + place), dab.age),
             along_beam(from, to, place, 1) + dab.random(drop) * dab.size * 3.0F * place, {});
    }
}

void head(const Dab& dab, Vec3 at, Vec3 tail) {
    const Vec3 back = direction_of(tail - at);
    dab.sprites.glow(at, dab.size * 5.0F, deepened(dab.hue) * 1.3F);
    for (int arm = 0; arm < 4; ++arm) {
        tendril<6>(dab.child(arm, dab.size, 0.0F), at,
                   at + (back * 4.0F + direction_of(dab.random(arm)) * 2.6F) * dab.size, dab.size,
                   dab.size * 0.4F, dab.size * 0.05F);
    }
    dab.sprites.sign(Figure::Hole, at, dab.size * 1.5F, 0.0F, dab.hue * 2.2F, 1.0F);
}

} // namespace

Style style() {
    return {.mote = mote,
            .sprout = sprout,
            .beam = beam,
            .head = head,
            .lift = 0.2F,
            .implodes = true,
            .ground_light = 0.012F,
            .ground_cover = 0.95F};
}

} // namespace blobber::render::shadow
