// Paints the stains of a fight on floors and walls, in the light of their places.
#include "render/stage/stage.h"

namespace blobber::render {
namespace {

/// A stain lies this far off its surface, and this part of the way to the eye.
constexpr float STAIN_CLEARANCE = 0.012F;
constexpr float STAIN_TOWARD_EYE = 0.008F;
constexpr float STAIN_FADE_SECONDS = 40.0F;
/// Of a full list, so many of the oldest are already fading.
constexpr int FADING_STAINS = 12;
constexpr float COOLING_SECONDS = 2.5F;
constexpr float DRYING_SECONDS = 45.0F;
constexpr Colour HOAR{0.42F, 0.56F, 0.68F};

struct Decal {
    Stage& stage;
    const Stain& stain;
    /// From 0 to 1: how much of it is left.
    float there{};

    /// `size` is a part of the stain's own, along and across.
    void paint(Figure figure, Vec2 size, Colour light, float cover) const {
        const Vec3 outward = stain.landing.outward;
        const Vec3 first = outward == UP ? Vec3{1.0F, 0.0F, 0.0F} : UP;
        const Vec3 second = glm::cross(outward, first);
        const Vec2 turn = on_circle(2 * PI * chance(stain.seed));
        const Vec3 along = first * turn.x + second * turn.y;
        const Vec3 across = glm::cross(outward, along);
        for (const Scrap& scrap : stain.scraps) {
            std::array<Sprites::Corner, 4> corners;
            std::ranges::transform(scrap, corners.begin(), [&](Vec3 at) {
                const Vec3 line = (at - stain.landing.at) / stain.radius;
                return Sprites::Corner{
                    glm::mix(at + outward * STAIN_CLEARANCE, stage.view.eye, STAIN_TOWARD_EYE),
                    Vec2{glm::dot(line, along), glm::dot(line, across)} / size};
            });
            stage.sprites.sheet(figure, corners, light * there, cover * there,
                                chance(stain.seed, 1));
        }
    }
    /// From a spot to its full size, in that time.
    [[nodiscard]] Vec2 spread(float seconds) const {
        const float left = 1.0F - saturate(stain.age / seconds);
        return Vec2{1.0F - 0.8F * left * left};
    }
};

void paint_stain(const Decal& decal) {
    const Stain& stain = decal.stain;
    const Vec3 outward = stain.landing.outward;
    const Colour light = light_upon(decal.stage, stain.landing.at + outward * 0.2F, outward);
    const float hot = saturate(1.0F - stain.age / COOLING_SECONDS);
    const float wetness = 1.0F - 0.5F * saturate(stain.age / DRYING_SECONDS);
    switch (stain.kind) {
    case StainKind::Splash:
    case StainKind::Pool:
        decal.paint(Figure::Splat, decal.spread(stain.kind == StainKind::Pool ? 2.5F : 0.12F),
                    stain.colour * light * 0.15F * wetness, 0.88F);
        break;
    case StainKind::Chip:
        decal.paint(Figure::Shard, {1.0F, 0.5F}, stain.colour * light * 0.7F, 1.0F);
        break;
    case StainKind::Scorch:
        decal.paint(Figure::Smear, decal.spread(0.15F), {}, 0.93F);
        if (hot > 0.0F) {
            decal.paint(Figure::Splat, Vec2{0.25F + 0.3F * hot},
                        deepened(stain.colour) * 0.9F * hot * hot, 0.0F);
        }
        break;
    case StainKind::Rime:
        decal.paint(Figure::Smear, decal.spread(0.3F), HOAR * light * 0.7F, 0.7F);
        decal.paint(Figure::Flake, decal.spread(0.5F) * 0.7F,
                    HOAR * light * 0.45F + stain.colour * 0.5F * hot, 0.0F);
        break;
    }
}

} // namespace

void stage_stains(Stage& stage) {
    const std::size_t first = stage.sprites.vertices().size();
    const std::deque<Stain>& stains = stage.scene.stains();
    int spare = static_cast<int>(MOST_STAINS - stains.size());
    for (const Stain& stain : stains) {
        const float there = saturate(share(++spare, FADING_STAINS)) *
                            saturate((STAIN_SECONDS - stain.age) / STAIN_FADE_SECONDS);
        if (stain.age > 0.0F && stage.sight.sees(Bounds::around(stain.landing.at, stain.radius))) {
            paint_stain({stage, stain, there});
        }
    }
    stage.sprites.lay_beneath(first);
}

} // namespace blobber::render
