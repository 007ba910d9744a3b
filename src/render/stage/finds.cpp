// What there is to pick up: glints on loot, dropped piles, and the beacon on the party's remains.
#include "render/stage/stage.h"

namespace blobber::render {
namespace {

constexpr Colour GOLD{1.0F, 0.66F, 0.2F};
constexpr float TWINKLE_SECONDS = 1.5F;
constexpr float BEACON_HEIGHT = 7.0F;
/// In radians: a glint is never smaller, so that it is seen across a hall.
constexpr float LEAST_GLINT = 0.022F;
constexpr float GLINT_RANGE = 45.0F;

/// Two stars take turns, so that one is always lit.
void add_glint(Stage& stage, Vec3 at, float spread, int seed) {
    if (glm::distance(at, stage.view.eye) > GLINT_RANGE ||
        !stage.sight.sees(Bounds::around(at, spread + 0.5F))) {
        return;
    }
    const float size = std::max(0.15F, LEAST_GLINT * glm::distance(at, stage.view.eye));
    stage.sprites.glow(at, 0.45F, GOLD * 0.35F);
    for (int star = 0; star < 2; ++star) {
        const float cycles =
            stage.scene.seconds() / TWINKLE_SECONDS + share(star, 2) + chance(seed);
        const float age = glm::fract(cycles);
        const Vec2 place = flat(scatter(seed + star, static_cast<int>(cycles))) * spread;
        stage.sprites.sign(Figure::Star, at + at_height(place, 0.15F * age),
                           size * std::sin(PI * age), age - 0.5F, paled(GOLD, 0.15F) * 6.0F);
    }
}

void add_model(Stage& stage, const ModelId& id, Vec3 at, float yaw) {
    if (id.empty() || !stage.sight.sees(Bounds::around(at, 1.5F))) {
        return;
    }
    const Model& model = stage.art.model(id);
    stage.puppets.push_back({.model = &model,
                             .skin = Posed{model, model.rest, placement(at, yaw)}.skin(),
                             .light = stage.light_at(raised(at, 0.3F)),
                             .presence = 0.6F,
                             .remoteness = glm::distance(at, stage.view.eye) / 2});
    add_shadow(stage, at, model.bounds.high.x * 1.6F, 0.7F);
}

void add_beacon(Stage& stage, Vec3 at) {
    if (!stage.sight.sees(Bounds::around(at, BEACON_HEIGHT))) {
        return;
    }
    const Dab whole{stage.sprites, GOLD, 0.0F, 0.0F, 0, stage.scene.seconds()};
    const float width = std::max(0.3F, 0.03F * glm::distance(at, stage.view.eye));
    stage.sprites.streak(raised(at, -BEACON_HEIGHT), raised(at, BEACON_HEIGHT), width,
                         deepened(GOLD) * 2.6F);
    const float pulse = glm::fract(whole.time / 2.5F);
    stage.sprites.ring(raised(at, 0.05F), 0.5F + 1.2F * pulse, 0.12F,
                       GOLD * 2.5F * std::sin(PI * pulse) * (1.0F - pulse));
    for (int mote = 0; mote < 12; ++mote) {
        const float age = glm::fract(whole.time / 4 + share(mote, 12));
        style_of(Look::Radiance)
            .mote(whole.child(mote, 0.07F, age),
                  at + at_height(sunflower(mote) * 0.45F * (1.0F - age), 0.3F + 3 * age), UP);
    }
    stage.lights.push_back({raised(at, 1.7F), GOLD * 4.0F, 7.0F});
}

} // namespace

void stage_finds(Stage& stage) {
    const LevelState& state = stage.world.here();
    const Rules& rules = stage.content.rules;
    for (const Corpse& corpse : state.corpses) {
        if (!corpse.items.empty()) {
            add_glint(stage, raised(corpse.position, 0.15F + corpse.height * 0.17F), 0.25F,
                      corpse.id.number);
        }
    }
    for (const Pile& pile : state.piles) {
        add_model(stage, rules.pile_model, pile.position, 360 * chance(pile.id));
        add_glint(stage, raised(pile.position, 0.5F), 0.12F, pile.id);
    }
    int seed = 0;
    for (const auto& [name, fixture] : stage.level.fixtures) {
        const FixtureState& chest = state.fixtures.at(name);
        const PropType& type = stage.content.props.at(fixture.type);
        const bool full = chest.used ? !chest.items.empty() : !type.hidden || chest.spotted;
        --seed;
        if (fixture.is_chest() && full) {
            add_glint(stage, raised(fixture.at, type.size.y + 0.05F), type.size.z * 0.4F, seed);
        }
    }
    if (const auto& remains = stage.world.party.remains;
        remains && remains->spot.level == stage.world.level) {
        add_model(stage, rules.remains_model, remains->spot.position, remains->spot.yaw);
        add_beacon(stage, remains->spot.position);
    }
}

} // namespace blobber::render
