// Builds the quads of blobs.
#include "render/stage/sprites.h"

#include "render/art/mesh.h"
#include "render/numbers.h"

#include <array>

namespace blobber::render {
namespace {

constexpr std::array<Vec2, 6> QUAD{{{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}}};
constexpr int RING_SEGMENTS = 48;

} // namespace

void Sprites::stain(Vec3 at, Vec3 across, Vec3 along, Colour light, float cover) {
    for (const Vec2 corner : QUAD) {
        vertices_.push_back({at + across * corner.x + along * corner.y, corner, {light, cover}});
    }
}

void Sprites::streak(Vec3 from, Vec3 to, float radius, Colour light, float cover) {
    const Vec3 middle = (from + to) / 2.0F;
    const Vec3 ray = direction_of(middle - eye_);
    const Vec3 half = (to - from) / 2.0F;
    const Vec3 crossing = direction_of(glm::cross(ray, half));
    const Vec3 across = crossing == Vec3{} ? beside(ray) : crossing;
    // What comes close enough to fill the screen fades instead.
    const float fade = saturate((glm::distance(middle, eye_) - 0.15F) / (radius + 0.25F));
    stain(middle, across * radius, half + glm::cross(across, ray) * radius, light * fade,
          cover * fade);
}

void Sprites::cloud(Vec3 at, float radius, Colour colour, float cover) {
    streak(at, at, radius, colour * cover, cover);
}

void Sprites::glow(Vec3 at, float radius, Colour light) {
    const float distance = glm::distance(at, eye_) + 1e-3F;
    const float kept = std::max(1.0F - radius * 0.8F / distance, 0.5F);
    const Vec3 nearer = glm::mix(eye_, at, kept);
    streak(nearer, nearer, radius * kept, light);
}

void Sprites::ring(Vec3 middle, float radius, float thickness, Colour light) {
    for (int segment = 0; segment < RING_SEGMENTS; ++segment) {
        for (const Vec2 corner : QUAD) {
            const Vec2 out =
                on_circle(2 * PI * share(segment + (corner.x > 0 ? 1 : 0), RING_SEGMENTS));
            vertices_.push_back({middle + at_height(out * (radius + thickness * corner.y), 0.0F),
                                 {0.0F, corner.y},
                                 {light, 0.0F}});
        }
    }
}

} // namespace blobber::render
