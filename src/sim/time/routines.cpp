#include "sim/time/routines.h"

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

void perform(Scene& scene, const Routine& routine) {
    World& world = scene.world;
    if (all_hold(world, routine.when) && world.dice.routines.percent(routine.chance)) {
        apply_effects(scene, routine.effects, {.position = world.party.body.position});
    }
}

void tend(Scene& scene, const LevelId& level, LevelState& state) {
    World& world = scene.world;
    const auto came = [&](const Routine* routine) {
        return world.timers.at(routine->on.text).triggered.value_or(Ticks{});
    };
    std::vector<const Routine*> due;
    for (const Routine& routine : scene.content.levels.at(level).routines) {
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
            perform(scene, *routine);
            continue;
        }
        Events unseen;
        Scene afar{world, scene.content, unseen, level};
        perform(afar, *routine);
        answer_calls(afar, level, Witnessed::No);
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
