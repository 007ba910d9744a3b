#include "sim/monster/senses.h"

#include "sim/monster/bands.h"
#include "sim/monster/lore.h"

namespace blobber {
namespace {

/// This near, an idle monster notices the party even behind its back.
constexpr float FEEL_RANGE = 2.5F;
/// A sleeper feels and hears at this part of the usual distance.
constexpr float SLEEPY = 0.6F;
/// The cosine of half its field of view.
constexpr float FIELD_OF_VIEW = -0.2F;
/// Longer than the time between a monster's thoughts, so that none misses a noise.
constexpr Ticks NOISE_LASTS{12};
constexpr Ticks LEAST_START{30};
constexpr int START_SPREAD = 60;

bool hears(const Agent& agent, float distance) {
    const Party& party = agent.scene.world.party;
    const float carries = party.noise * (agent.self.mood == Mood::Asleep ? SLEEPY : 1.0F);
    if (agent.now() >= party.noise_until || distance > carries) {
        return false;
    }
    const DistanceField& field = agent.trails.field_for(GAIT_OF_NOISE);
    const std::optional<int> span = field.entry(agent.layout(), agent.feet());
    return span && static_cast<float>(*field.distance(*span)) <= carries * 100;
}

bool in_view(const Agent& agent, Vec3 line, float distance) {
    const Monster& self = agent.self;
    if (self.hunting()) {
        return distance <= AWARENESS_RANGE;
    }
    const float sight = agent.type.sight;
    if (self.mood == Mood::Asleep) {
        return distance <= std::min(sight, FEEL_RANGE * SLEEPY + self.body.radius);
    }
    return distance <= std::min(sight, FEEL_RANGE) ||
           (distance <= sight && glm::dot(direction_of(flat(line)), self.facing) >= FIELD_OF_VIEW);
}

void lose_track(const Agent& agent) {
    Monster& self = agent.self;
    const Rules& rules = agent.scene.content.rules;
    const Ticks lost = agent.now() - self.last_contact;
    if (self.mood == Mood::Hunting &&
        (self.relentless || agent.type.boss || lost <= rules.monster_scent)) {
        self.last_seen = footing(agent.layout(), agent.party());
    } else if (self.mood == Mood::Hunting) {
        set_mood(self, Mood::Searching);
    } else if (self.relentless || agent.type.boss) {
        self.mood = self.mood == Mood::Searching ? Mood::Hunting : self.mood;
    } else if (self.mood != Mood::Fleeing && lost > rules.monster_patience) {
        set_mood(self, Mood::Returning);
    }
}

/// Says whether it is a thing that fights.
bool join_the_fight(Scene& scene, Monster& monster) {
    const MonsterType& type = scene.content.monsters.at(monster.type);
    if (!type.fights()) {
        return false;
    }
    put_out_of_step(scene.world, monster);
    note_meeting(scene.world, monster);
    scene.emit({.kind = EventKind::Notice,
                .actor = ActorId::of(monster.id),
                .position = eye_of(monster),
                .sound = type.sounds.notice});
    return true;
}

void learn_of_party(Scene& scene, Monster& monster) {
    monster.last_contact = scene.world.now;
    monster.last_seen = footing(scene.level.layout, scene.world.party.body);
    if (monster.hunting() ? monster.mood == Mood::Searching : join_the_fight(scene, monster)) {
        set_mood(monster, Mood::Hunting);
    }
}

} // namespace

void sense(const Agent& agent) {
    Monster& self = agent.self;
    const Vec3 heart = heart_of(agent.scene.world.party);
    const Vec3 line = heart - eye_of(self);
    const float distance = glm::length(line);
    const bool saw =
        std::exchange(self.sees_party, in_view(agent, line, distance) &&
                                           agent.scene.space.clear(eye_of(self), heart));
    if (self.sees_party && !saw) {
        note_meeting(agent.scene.world, self);
    }
    if (self.sees_party || hears(agent, distance)) {
        // Its band hears at once, and then once a second, which is well within their scent.
        const bool news =
            self.mood != Mood::Hunting ||
            agent.now().count / TICKS_PER_SECOND != self.last_contact.count / TICKS_PER_SECOND;
        news ? rouse(agent.scene, self) : learn_of_party(agent.scene, self);
    } else if (self.hunting()) {
        lose_track(agent);
    }
}

void rouse(Scene& scene, Monster& monster) {
    const bool from_ambush = monster.in_ambush();
    learn_of_party(scene, monster);
    if (monster.band.empty()) {
        return;
    }
    for_each_mate(scene, monster, [&](Monster& mate) {
        if (from_ambush || !mate.in_ambush()) {
            learn_of_party(scene, mate);
        }
    });
}

void send_searching(Scene& scene, Monster& monster, Vec3 place) {
    if (monster.hunting() || join_the_fight(scene, monster)) {
        set_mood(monster, Mood::Searching);
        monster.last_contact = scene.world.now;
        monster.last_seen = place;
    }
}

void put_out_of_step(World& world, Monster& monster) {
    const Ticks start = LEAST_START + Ticks{world.dice.minds.below(START_SPREAD)};
    monster.actor.recovery.charge(start);
    monster.spell_recovery.charge(start);
}

void make_noise(World& world, float carries) {
    Party& party = world.party;
    if (carries >= party.noise || world.now >= party.noise_until) {
        party.noise = carries;
        party.noise_until = world.now + NOISE_LASTS;
    }
}

} // namespace blobber
