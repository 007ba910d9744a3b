// Gathers what the World and the Scene know of a creature into its place and its Acting.
#include "render/stage/figurine.h"

namespace blobber::render {
namespace {

/// A monster of this height turns coarse at the same distance as scenery; a taller one, later.
constexpr float USUAL_HEIGHT = 1.5F;
constexpr float FLASH_SECONDS = 0.16F;
constexpr Colour WOUND_FLASH{1.0F, 0.55F, 0.35F};
/// It comes up through the floor: when it is summoned, and when it springs from hiding.
constexpr float RISE_SECONDS = 0.55F;
constexpr float SPRING_SECONDS = 0.2F;
constexpr float BOB_METRES = 0.06F;
constexpr float BOB_RADIANS_PER_SECOND = 2.6F;
constexpr float DROP_SECONDS = 0.55F;
/// So that a group is out of step, each is ahead by up to this many seconds, and heights.
constexpr float HEAD_START = 10.0F;

Acting acting_of(const Stage& stage, const Monster& monster, const MonsterTrack& track,
                 const Symptoms& symptoms) {
    const int seed = monster.id.number;
    const float walked =
        track.walked.at(stage.view.blend) / monster.body.height + HEAD_START * chance(seed, 1);
    if (symptoms.held) {
        return {.walked = walked, .gait = 0.5F};
    }
    return {.walked = walked,
            .gait = track.gait,
            .haste = track.haste,
            .drowse = track.drowse,
            .wound_up = wound_up(stage, monster),
            .leapt = track.leapt,
            .aloft = stage.content.monsters.at(monster.type).flies() && !symptoms.asleep,
            .afraid = symptoms.afraid && !symptoms.asleep,
            .since = stage.scene.reactions(monster.id),
            .seconds = stage.scene.seconds() + HEAD_START * chance(seed)};
}

} // namespace

Figurine::Figurine(const Stage& stage, const Monster& monster)
    : costume{stage.art, stage.content.monsters.at(monster.type)}, body{monster.body},
      symptoms{symptoms_of(monster.actor, stage.content)} {
    const MonsterTrack track = stage.scene.tracks().of(monster);
    facing = track.facing;
    acting = acting_of(stage, monster, track, symptoms);
    const Reactions since = stage.scene.reactions(monster.id);
    struck = since.hit;
    if (since.died < LONG_AGO) { // A servant fades before it has quite fallen.
        acting.dead = saturate(since.died / SERVANT_FADE) / 2;
    }
    const float risen = glm::smoothstep(0.0F, RISE_SECONDS, since.summoned) *
                        std::sqrt(saturate(since.sprang / SPRING_SECONDS));
    const float bob =
        acting.aloft ? BOB_METRES * std::sin(acting.seconds * BOB_RADIANS_PER_SECOND) : 0.0F;
    body.position = raised(track.feet.at(stage.view.blend),
                           track.lift.at(stage.view.blend) + bob - (1.0F - risen) * body.height);
}

Figurine::Figurine(const Stage& stage, const Corpse& corpse)
    : costume{stage.art, stage.content.monsters.at(corpse.type)},
      body{corpse.position, corpse.height * costume.type.girth, corpse.height},
      facing{corpse.facing}, struck{stage.scene.reactions(corpse.id).died} {
    acting.dead = saturate(struck / dying_seconds(costume));
    const float dropped = saturate(struck / DROP_SECONDS);
    body.position.y = glm::mix(stage.scene.fell_from(corpse.id).value_or(body.position.y),
                               body.position.y, dropped * dropped);
}

Posed Figurine::posed() const {
    return {costume.model, monster_pose(costume, acting),
            placement(body.position, at_height(facing, 0.0F), body.height) *
                stand_in(costume, acting) * costume.fit()};
}

Puppet Figurine::puppet(const Stage& stage, const Posed& posed, bool may_be_fine) const {
    const float distance = costume.type.boss ? 0.0F : glm::distance(body.position, stage.view.eye);
    return {.model = &costume.model,
            .skin = posed.skin(),
            .light = stage.light_at(acting.dead ? raised(body.position, 0.3F) : body.middle()),
            .tint = costume.type.figure.tint,
            .flash = WOUND_FLASH * saturate(1 - struck / FLASH_SECONDS),
            .wash = symptoms.wash,
            .presence = 1.0F - acting.dead.value_or(0.0F),
            .remoteness = may_be_fine ? distance * USUAL_HEIGHT / std::max(body.height, 1.0F)
                                      : std::numeric_limits<float>::infinity()};
}

} // namespace blobber::render
