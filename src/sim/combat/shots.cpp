#include "sim/combat/shots.h"

#include "sim/combat/strikes.h"
#include "sim/party/ranks.h"

namespace blobber {
namespace {

/// A shot ends this far short of what it meets, so that its blast begins in the open.
constexpr float SHORT_OF_CONTACT = 0.1F;

/// The first thing on a stretch of a shot's path.
struct Contact {
    /// The part of the stretch flown; above 1 for no contact.
    float part = 2.0F;
    bool party = false;
    ActorId monster;
};

std::optional<float> touch(const Body& body, float margin, Vec3 from, Vec3 to) {
    Solid swollen = body.solid();
    swollen.radius += margin;
    swollen.bottom -= margin;
    swollen.top += margin;
    return swollen.first_touch(from, to);
}

/// A shot passes through its own side.
Contact first_contact(const Scene& scene, const Crowd& crowd, const Shot& shot, Vec3 to,
                      float radius) {
    const Vec3 from = shot.position;
    Contact first;
    first.part = scene.space.first_hit(from, to).value_or(first.part);
    if (const auto part = touch(scene.world.party.body, radius, from, to);
        part && *part < first.part && !shot.source.of_the_party()) {
        first = {.part = *part, .party = true};
    }
    if (!shot.source.is_monster()) {
        crowd.for_each_near(flat(from), glm::distance(from, to) + radius, [&](const Monster& near) {
            if (const auto part = touch(near.body, radius, from, to);
                part && *part < first.part && near.actor.health > 0) {
                first = {.part = *part, .monster = ActorId::of(near.id)};
            }
        });
    }
    return first;
}

void fly(Scene& scene, const Crowd& crowd, Shot& shot) {
    const ShotType& type = scene.content.shots.at(shot.strike.shot);
    const Vec3 from = shot.position;
    const Vec3 to = from + shot.direction * (type.speed * TICK_SECONDS);
    const Contact contact = first_contact(scene, crowd, shot, to, type.radius);
    if (contact.part > 1.0F) {
        shot.position = to;
        shot.life = shot.life - ONE_TICK;
        return;
    }
    shot.position = glm::mix(from, to, contact.part);
    shot.life = {};
    scene.emit({.kind = EventKind::Impact,
                .actor = shot.source,
                .position = shot.position,
                .id = shot.strike.shot.text,
                .colour = type.glow,
                .look = shot.strike.look,
                .sound = type.impact_sound});
    const Vec3 behind = shot.position - shot.direction;
    arrive(scene, shot.strike, {shot.source, shot.cause, behind, shot.force},
           shot.position - shot.direction * SHORT_OF_CONTACT,
           contact.party ? pick_victim(scene, behind) : contact.monster);
}

} // namespace

void launch(Scene& scene, const Strike& strike, const Instigator& source, Vec3 direction) {
    const float speed = scene.content.shots.at(strike.shot).speed;
    scene.here.shots.push_back({.id = ++scene.world.last_id,

                                .source = source.actor,
                                .cause = source.cause,
                                .position = source.position,
                                .direction = direction,
                                .life = Ticks::from_seconds(strike.reach / speed) + ONE_TICK,
                                .strike = strike,
                                .force = source.force});
}

void fly_shots(Scene& scene, const Crowd& crowd) {
    for (Shot& shot : scene.here.shots) {
        fly(scene, crowd, shot);
    }
    std::erase_if(scene.here.shots, [](const Shot& shot) { return shot.life <= Ticks{}; });
}

} // namespace blobber
