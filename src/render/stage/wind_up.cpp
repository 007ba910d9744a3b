// The effort of a wind-up or a rush. Magic gathers in the hand; plain force kicks up dust.
#include "render/stage/stage.h"
#include "sim/combat/prepared.h"

namespace blobber::render {
namespace {

/// The part of a plain wind-up after which its weapon glints.
constexpr float GLINTS_FROM = 0.6F;

void draw_in_motes(Stage& stage, Colour hue, Vec3 hand) {
    for (int mote = 0; mote < 14; ++mote) {
        const float left = 1.0F - glm::fract(stage.scene.seconds() * 1.3F + chance(mote));
        const Vec3 way = direction_of(scatter(mote, 5)) * 0.8F;
        stage.sprites.streak(hand + way * left, hand + way * (left * 1.15F), 0.022F,
                             hue * 5.0F * (1.0F - left));
    }
}

void gather_magic(Stage& stage, const Strike& strike, Vec3 hand, float part) {
    const Colour hue = hue_of(strike.colour);
    const float time = stage.scene.seconds();
    const float size = (0.25F + 0.75F * part) * (1.0F + 0.08F * std::sin(time * 23));
    style_of(strike.look).head({stage.sprites, hue, 0.18F * size, 0.0F, 0, time}, hand, hand);
    draw_in_motes(stage, hue, hand);
    stage.lights.push_back({hand, hue * 5.0F * size, 5.0F});
}

/// It streams back by `trail` from the feet.
void kick_up_dust(Stage& stage, const Monster& monster, const Body& body, float trail) {
    constexpr int PUFFS = 8;
    const Vec3 floor = floor_under(stage, body.position);
    for (int puff = 0; puff < PUFFS; ++puff) {
        const float age = glm::fract(stage.scene.seconds() * 1.8F + share(puff, PUFFS));
        const Vec2 aside = sunflower(puff) * body.radius * (0.9F + 0.5F * age);
        stage.sprites.cloud(floor + at_height(aside - monster.facing * trail * age, 0.35F * age),
                            0.14F + 0.3F * age, FLOOR_DUST, 0.5F * std::sin(PI * age));
    }
}

} // namespace

Strike coming_strike(const Stage& stage, const Monster& monster) {
    constexpr Colour WARNING{1.0F, 0.45F, 0.15F};
    const SpellId& id = monster.rush ? monster.rush->spell : monster.wind_up->spell;
    Strike strike = styled_strike(stage.content, stage.content.spells.at(id));
    strike.colour = strike.colour == Colour{} ? WARNING : strike.colour;
    return strike;
}

void add_effort(Stage& stage, const Monster& monster, const Body& body, Vec3 hand) {
    const std::optional<float> part = wound_up(monster, stage.world.now);
    if (!part) {
        kick_up_dust(stage, monster, body, 2.2F);
        return;
    }
    const Strike strike = coming_strike(stage, monster);
    if (strike.look != Look::Plain) {
        gather_magic(stage, strike, hand, *part);
    } else if (friendly(strike.delivery)) {
        draw_in_motes(stage, hue_of(strike.colour), hand);
    } else {
        kick_up_dust(stage, monster, body, 0.5F);
        const float glint = glm::smoothstep(GLINTS_FROM, 1.0F, *part);
        stage.sprites.sign(Figure::Star, hand, 0.3F * glint, *part * 2,
                           paled(hue_of(strike.colour), 0.5F) * 5.0F);
    }
}

} // namespace blobber::render
