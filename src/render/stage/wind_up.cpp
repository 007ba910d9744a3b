// A spell being wound up: it gathers in the hand, and a burst shows how far it will reach.
#include "render/stage/stage.h"

namespace blobber::render {

void add_wind_up(Stage& stage, const Strike& strike, Vec3 hand, Vec3 feet, float part) {
    const Colour hue = hue_of(strike.colour);
    const float time = stage.scene.seconds();
    const float size = (0.25F + 0.75F * part) * (1.0F + 0.08F * std::sin(time * 23));
    style_of(strike.look).head({stage.sprites, hue, 0.18F * size, 0.0F, 0, time}, hand, hand);
    for (int mote = 0; mote < 14; ++mote) {
        const float left = 1.0F - glm::fract(time * 1.3F + chance(mote));
        const Vec3 way = direction_of(scatter(mote, 5)) * 0.8F;
        stage.sprites.streak(hand + way * left, hand + way * (left * 1.15F), 0.022F,
                             hue * 5.0F * (1.0F - left));
    }
    stage.lights.push_back({hand, hue * 5.0F * size, 5.0F});
    if (strike.delivery == Delivery::Burst) {
        const Vec3 middle = raised(feet, 0.06F);
        stage.sprites.ring(middle, strike.reach, 0.14F, deepened(hue) * (2.5F + 3.0F * part));
        stage.sprites.ring(middle, strike.reach * part, 0.45F, deepened(hue) * 0.7F);
    }
}

} // namespace blobber::render
