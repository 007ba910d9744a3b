#include "sim/time/routines.h"

#include "content/layout_builder.h"
#include "sim/combat/effects.h"
#include "sim/monster/groups.h"

#include <algorithm>

namespace blobber {
namespace {

/// Whether the party learns of something that a routine did out of its sight. Of what was done
/// long ago it hears no word.
bool is_news(const Event& event, bool fresh) {
    return event.kind != EventKind::Fixture && event.kind != EventKind::Noise &&
           (fresh || event.kind != EventKind::Say);
}

/// Where the party is and what it is doing now say nothing of an hour that has passed.
bool asks_about_the_moment(const Routine& routine) {
    return std::ranges::any_of(routine.when, [](const Condition& each) {
        return std::holds_alternative<condition::In>(each) ||
               std::holds_alternative<condition::Resting>(each);
    });
}

bool anyone_stands_at(const Scene& scene, const Solid& solid) {
    const auto stands_there = [&](const Body& body) {
        return solid.distance(flat(body.position)) < body.radius;
    };
    return std::ranges::any_of(scene.here.monsters, stands_there, &Monster::body) ||
           (&scene.here == &scene.world.here() && stands_there(scene.world.party.body));
}

/// Nothing moves by degrees in a level that does not tick. What a body is in the way of is left to
/// move when the level does.
void finish_moving(Scene& scene) {
    for (auto& [name, state] : scene.here.fixtures) {
        const Fixture& fixture = scene.level.fixtures.at(name);
        const PropType& type = scene.content.props.at(fixture.type);
        if (const Ticks end = state.open ? type.travel : Ticks{};
            state.progress != end && !anyone_stands_at(scene, solid_of(fixture, type))) {
            state.progress = end;
        }
    }
}

/// What a routine summons rises here: ahead of the party, where it can be seen coming.
Vec3 in_plain_view(const Scene& scene) {
    constexpr float AHEAD = 6;
    constexpr float SHORT_OF_A_WALL = 1;
    const Party& party = scene.world.party;
    const Vec3 way = at_height(heading(party.aim.yaw), 0);
    const float free =
        AHEAD * scene.space.first_hit(party.eye(), party.eye() + way * AHEAD).value_or(1);
    return party.body.position + way * std::max(free - SHORT_OF_A_WALL, 0.0F);
}

void perform(Scene& scene, const Routine& routine, Vec3 place) {
    World& world = scene.world;
    if (all_hold(world, routine.when) && world.dice.routines.percent(routine.chance)) {
        apply_effects(scene, routine.effects, {.position = place});
    }
}

void tend(Scene& scene, const LevelId& level, LevelState& state) {
    World& world = scene.world;
    const auto came = [&](const Routine* routine) {
        return world.timers.at(routine->on.text).triggered.value_or(Ticks{});
    };
    std::vector<const Routine*> due;
    for (const Routine& routine : level_of(world, scene.content, level).routines) {
        if (came(&routine) > state.tended) {
            due.push_back(&routine);
        }
    }
    std::ranges::stable_sort(due, {}, [&](const Routine* routine) {
        return std::pair{came(routine), routine->on};
    });
    state.tended = world.now;
    for (const Routine* routine : due) {
        const bool fresh = came(routine) == world.now;
        if (fresh && level == world.level) {
            perform(scene, *routine, in_plain_view(scene));
            continue;
        }
        if (!fresh && asks_about_the_moment(*routine)) {
            continue;
        }
        Events unseen;
        Scene afar{world, scene.content, unseen, level};
        perform(afar, *routine, world.party.body.position);
        answer_calls(afar, level, Witnessed::No);
        finish_moving(afar);
        for (Event& event : unseen) {
            if (is_news(event, fresh)) {
                scene.emit(std::move(event));
            }
        }
    }
}

} // namespace

void run_routines(Scene& scene) {
    World& world = scene.world;
    Ticks latest;
    for (const auto& [id, timer] : world.timers) {
        latest = std::max(latest, timer.triggered.value_or(latest));
        if (timer.triggered != world.now) {
            continue;
        }
        if (const TimedEvent& event = scene.content.events.at({id}); all_hold(world, event.when)) {
            apply_effects(scene, event.effects,
                          {.cause = event.name, .position = world.party.body.position});
        }
    }
    for (auto& [level, state] : world.levels) {
        if (state.tended < latest) {
            tend(scene, level, state);
        }
    }
}

} // namespace blobber
