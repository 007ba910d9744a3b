// The level's own fires: flames, embers and haloes.
#include "render/numbers.h"
#include "render/stage/stage.h"

namespace blobber::render {
namespace {

constexpr int FIRE_TONGUES = 14;
constexpr int EMBERS = 6;
/// A fire lower than this is one steady tongue.
constexpr float CANDLE = 0.15F;

void add_blaze(Sprites& sprites, const Fire& fire, float time, int seed) {
    const Colour body = deepened(fire.hue);
    const float height = fire.height;
    sprites.glow(raised(fire.at, height * 0.14F), height * 0.3F, body * 3.0F + 0.2F);
    for (int tongue = 0; tongue < FIRE_TONGUES; ++tongue) {
        const float cycles = time * 1.7F + share(tongue, FIRE_TONGUES);
        const float risen = glm::fract(cycles);
        const Vec2 start = flat(scatter(seed + tongue * 131, static_cast<int>(cycles)));
        const Vec2 sway = on_circle(time * 5.0F - risen * 5.0F) * 0.07F * risen;
        const Vec3 at =
            fire.at + at_height(start * 0.17F * (1 - 0.7F * risen) + sway, risen * 0.9F) * height;
        sprites.streak(at, raised(at, height * 0.25F), height * 0.28F * (1.1F - risen),
                       glm::mix(body, deepened(body), risen) * 4.2F * saturate(risen * 8) *
                           (1 - risen * risen));
    }
    for (int ember = 0; ember < EMBERS; ++ember) {
        const float cycles = time * 0.45F + share(ember, EMBERS);
        const float risen = glm::fract(cycles);
        const Vec2 drift = flat(scatter(seed + ember * 57, static_cast<int>(cycles))) * 0.6F +
                           on_circle(risen * 7 + static_cast<float>(ember)) * 0.12F;
        sprites.glow(fire.at + at_height(drift * risen, 0.5F + risen * 2.0F) * height,
                     0.018F * saturate(height / CANDLE), body * 9.0F * (1 - risen));
    }
}

} // namespace

void stage_fires(Stage& stage, const std::vector<Fire>& fires) {
    int seed = 0;
    for (Fire fire : fires) {
        ++seed;
        const float lit = fire.nightly ? stage.daylight.lamps : 1.0F;
        if (lit == 0.0F || !stage.sight.sees(Bounds::around(fire.at, fire.halo))) {
            continue;
        }
        const bool blazes = fire.height > CANDLE;
        fire.height *= lit;
        const float time = stage.scene.seconds() + 20 * chance(seed);
        const float flare = 0.8F + 0.4F * noise({time * 7, 0.0F, 0.0F});
        const Colour body = deepened(fire.hue);
        stage.sprites.glow(raised(fire.at, fire.height * 0.35F), fire.halo,
                           body * 0.2F * flare * lit);
        if (blazes) {
            add_blaze(stage.sprites, fire, time, seed);
        } else if (fire.height > 0.0F) {
            stage.sprites.streak(raised(fire.at, fire.height * 0.1F),
                                 raised(fire.at, fire.height * 0.8F * flare), fire.height * 0.38F,
                                 body * 12.0F + 0.6F);
        }
    }
}

} // namespace blobber::render
