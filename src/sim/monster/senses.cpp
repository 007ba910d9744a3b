#include "sim/monster/senses.h"

namespace blobber {
namespace {

/// This near, an idle monster notices the party even behind its back.
constexpr float FEEL_RANGE = 2.5F;
/// The cosine of half its field of view.
constexpr float FIELD_OF_VIEW = -0.2F;
/// Longer than the time between a monster's thoughts, so that none misses a noise.
constexpr Ticks NOISE_LASTS{12};
/// A roused monster's first recoveries are rolled up to this, so a group does not strike as one.
constexpr Ticks LEAST_START{30};
constexpr int START_SPREAD = 60;

bool hears(const Scene& scene, const Monster& monster, float distance, Trails& trails) {
    const Party& party = scene.world.party;
    if (scene.world.now >= party.noise_until || distance > party.noise) {
        return false;
    }
    const DistanceField& field = trails.field_for(monster.body);
    const std::optional<int> span = field.entry(scene.level.layout, monster.body.position);
    return span && static_cast<float>(*field.distance(*span)) <= party.noise * 100;
}

} // namespace

void sense(Scene& scene, Monster& monster, const MonsterType& type, Trails& trails) {
    const World& world = scene.world;
    const Vec3 line = heart_of(world.party) - eye_of(monster);
    const float distance = glm::length(line);
    const bool in_view = distance <= std::min(type.sight, FEEL_RANGE) ||
                         (distance <= type.sight &&
                          glm::dot(direction_of(flat(line)), monster.facing) >= FIELD_OF_VIEW);
    monster.sees_party = (monster.hunting ? distance <= AWARENESS_RANGE : in_view) &&
                         scene.space.clear(eye_of(monster), heart_of(world.party));
    if (monster.sees_party || hears(scene, monster, distance, trails)) {
        rouse(scene, monster);
    } else if (monster.hunting && !monster.relentless && !type.boss &&
               world.now - monster.last_contact > scene.content.rules.monster_patience) {
        monster.hunting = false;
        monster.goal.reset();
        monster.post = flat(monster.body.position);
    }
}

void rouse(Scene& scene, Monster& monster) {
    monster.last_contact = scene.world.now;
    if (monster.hunting) {
        return;
    }
    const MonsterType& type = scene.content.monsters.at(monster.type);
    if (!type.attack && type.spells.empty()) {
        return;
    }
    monster.hunting = true;
    const Ticks start = LEAST_START + Ticks{scene.world.dice.minds.below(START_SPREAD)};
    monster.actor.recovery.charge(start);
    monster.spell_recovery.charge(start);
    scene.emit({.kind = EventKind::Notice,
                .actor = ActorId::of(monster.id),
                .position = eye_of(monster),
                .sound = type.sounds.notice});
}

void make_noise(World& world, float carries) {
    Party& party = world.party;
    if (carries >= party.noise || world.now >= party.noise_until) {
        party.noise = carries;
        party.noise_until = world.now + NOISE_LASTS;
    }
}

} // namespace blobber
