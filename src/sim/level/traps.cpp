#include "sim/level/traps.h"

#include "sim/combat/effects.h"
#include "sim/combat/strikes.h"
#include "sim/monster/senses.h"

namespace blobber {
namespace {

/// A strike begins this far from its floor or wall, in the open.
constexpr float STAND_OFF = 0.15F;

void go_off(Scene& scene, const std::string& name, const PlacedTrap& trap, const TrapType& type) {
    Instigator source{.cause = type.name, .position = raised(trap.at, STAND_OFF)};
    Vec3 direction{};
    if (trap.muzzle) {
        direction = direction_of(trap.at - *trap.muzzle);
        source.position = raised(*trap.muzzle, MUZZLE_HEIGHT) + direction * STAND_OFF;
    }
    scene.emit({.kind = EventKind::TrapFired,
                .position = source.position,
                .id = name,
                .colour = type.strike.colour,
                .sound = type.strike.sound});
    deliver(scene, type.strike, source, {}, direction);
}

/// A monster at its ease knows how to tread; one in a fight does not take the care.
bool trodden_on(const Scene& scene, const Crowd& crowd, Vec3 place, float senses) {
    const auto treads = [&](const Body& body) {
        return body.grounded && glm::distance(body.position, place) <= senses;
    };
    return treads(scene.world.party.body) ||
           crowd.find_near(flat(place), senses, [&](const Monster& monster) {
               return monster.hunting() && monster.actor.health > 0 && treads(monster.body);
           }) != nullptr;
}

/// Far from the party it keeps its time in silence.
bool on_the_beat(const Scene& scene, const PlacedTrap& trap) {
    return (scene.world.now - trap.offset).count % trap.every->count == 0 &&
           glm::distance(scene.world.party.body.position, trap.at) <= AWARENESS_RANGE;
}

} // namespace

void run_traps(Scene& scene, const Crowd& crowd) {
    const Ticks now = scene.world.now;
    for (auto& [name, state] : scene.here.traps) {
        const PlacedTrap& trap = scene.level.traps.at(name);
        const TrapType& type = scene.content.traps.at(trap.type);
        const bool armed = !state.disarmed && !state.fires_at &&
                           (trap.every || !state.fired_at || now >= *state.fired_at + type.rearm);
        if (armed && (trap.every ? on_the_beat(scene, trap)
                                 : trodden_on(scene, crowd, trap.at, type.senses))) {
            state.fires_at = now + type.delay;
            scene.emit({.kind = EventKind::TrapWarning,
                        .position = raised(trap.at, STAND_OFF),
                        .id = name,
                        .sound = type.warning_sound});
        }
        if (state.fires_at && now >= *state.fires_at) {
            state.fires_at.reset();
            state.fired_at = now;
            go_off(scene, name, trap, type);
        }
    }
}

void run_triggers(Scene& scene) {
    const Vec3 feet = scene.world.party.body.position;
    for (const auto& [name, trigger] : scene.level.triggers) {
        const bool inside = !trigger.zone || trigger.zone->contains(feet);
        if (!inside && !trigger.repeats) {
            continue;
        }
        bool& fired = scene.here.triggers.at(name);
        if (fired && !trigger.repeats) {
            continue;
        }
        const bool holds = inside && all_hold(scene.world, trigger.when);
        if (!std::exchange(fired, holds) && holds) {
            apply_effects(scene, trigger.effects, {.position = feet});
        }
    }
}

} // namespace blobber
