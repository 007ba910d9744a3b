// Gathers what the World and the Scene know of a creature into its place and its Acting.
#include "render/stage/figurine.h"

#include "render/stage/footing.h"

namespace blobber::render {
namespace {

/// A monster of this height turns coarse at the same distance as scenery; a taller one, later.
constexpr float USUAL_HEIGHT = 1.8F;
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

/// A body turns and settles to the floor in this part of its death.
constexpr float SETTLING = 0.4F;

Acting acting_of(const Stage& stage, const MonsterTrack& track, const MonsterType& type,
                 float height) {
    const int seed = track.id.number;
    return {.walked = track.walked.at(stage.view.blend) / height + HEAD_START * chance(seed, 1),
            .gait = track.gait,
            .haste = track.haste,
            .drowse = track.drowse,
            .stretch = track.stretch,
            .fear = track.fear,
            .rigour = track.rigour,
            .casting = track.casting,
            .wound = track.wound,
            .leapt = track.leapt,
            .aloft = type.flies(),
            .since = stage.scene.reactions(track.id),
            .seconds = stage.scene.seconds() + HEAD_START * chance(seed)};
}

float flash_of(const Reactions& since) {
    const auto after = [](float age) {
        return age < 0.0F ? 0.0F : saturate(1 - age / FLASH_SECONDS);
    };
    return std::max({after(since.hit), after(since.hit_before), after(since.died)}) +
           after(since.reeled);
}

} // namespace

Figurine::Figurine(const Stage& stage, const Monster& monster)
    : costume{stage.art, stage.content.monsters.at(monster.type)}, body{monster.body},
      symptoms{symptoms_of(monster.actor, stage.content)} {
    const MonsterTrack track = stage.scene.tracks().of(monster);
    facing = track.facing;
    slope = track.slope;
    acting = acting_of(stage, track, costume.type, body.height);
    acting.wound_up = wound_up(monster, stage.world.now);
    acting.aloft = acting.aloft && !symptoms.asleep && !symptoms.held;
    // What was already held when it was first seen has had no time to stiffen.
    acting.rigour = symptoms.held && track.rigour == 0.0F ? 1.0F : track.rigour;
    const Reactions& since = acting.since;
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
      facing{corpse.facing} {
    const MonsterTrack* alive = stage.scene.last_alive(corpse.id);
    const float died = stage.scene.reactions(corpse.id).died;
    const Foothold ground = foothold_at(stage.level, body);
    slope = ground.slope;
    body.position.y += ground.lift;
    if (alive != nullptr) {
        acting = acting_of(stage, *alive, costume.type, body.height);
    }
    acting.dead = saturate(died / dying_seconds(costume));
    if (alive != nullptr) {
        const float dropped = saturate(died / DROP_SECONDS);
        body.position.y =
            glm::mix(alive->feet.now.y + alive->lift.now, body.position.y, dropped * dropped);
        const Vec2 turning = glm::mix(alive->facing, facing, saturate(*acting.dead / SETTLING));
        facing = direction_of(turning) == Vec2{} ? facing : direction_of(turning);
    }
}

/// What is long, or dead, lies along a slope. What is tall stays upright on it.
Posed Figurine::posed() const {
    const bool lies = costume.scurries() && !acting.aloft;
    const Vec2 tilt = slope * (lies ? 1.0F : saturate(acting.dead.value_or(0.0F) / SETTLING));
    glm::mat4 place = tilted_to(tilt) * placement({}, at_height(facing, 0.0F), body.height);
    place[3] = glm::vec4{body.position, 1.0F};
    return planted(costume.model, monster_pose(costume, acting),
                   place * stand_in(costume, acting) * costume.fit(), body.position, slope - tilt);
}

Puppet Figurine::puppet(const Stage& stage, const Posed& posed, bool may_be_fine) const {
    const float distance = costume.type.boss ? 0.0F : glm::distance(body.position, stage.view.eye);
    return {.model = &costume.model,
            .skin = posed.skin(),
            .light = stage.light_at(acting.dead ? raised(body.position, 0.3F) : body.middle()),
            .tint = costume.type.figure.tint,
            .flash = WOUND_FLASH * flash_of(acting.since),
            .wash = symptoms.wash,
            .presence = 1.0F - acting.dead.value_or(0.0F),
            .remoteness = distance * USUAL_HEIGHT / std::max(body.height, 1.0F),
            .in_a_crowd = !may_be_fine && !costume.type.boss};
}

} // namespace blobber::render
