#include "sim/time/timers.h"

#include <algorithm>

namespace blobber {
namespace {

bool met_with(const World& world, const Content& content, const EventId& event) {
    return std::ranges::any_of(world.levels, [&](const auto& visited) {
        return std::ranges::count(level_of(world, content, visited.first).routines, event,
                                  &Routine::on) > 0;
    });
}

} // namespace

void wind_timers(World& world, const Content& content) {
    std::erase_if(world.timers,
                  [&](const auto& entry) { return !content.events.contains({entry.first}); });
    for (const auto& [id, event] : content.events) {
        if (world.timers.try_emplace(id.text).second && !event.cued) {
            schedule(world, content, id);
        }
    }
}

void schedule(World& world, const Content& content, const EventId& event) {
    world.timers.at(event.text).due = content.events.at(event).first_due(world.now);
}

void cancel(World& world, const EventId& event) {
    world.timers.at(event.text).due.reset();
}

void count_timers(Scene& scene) {
    const Ticks now = scene.world.now;
    for (auto& [id, timer] : scene.world.timers) {
        if (!timer.due || *timer.due > now) {
            continue;
        }
        const Ticks period = scene.content.events.at({id}).every.ticks();
        timer = {period > Ticks{} ? std::optional{recurrence_after(now, *timer.due, period)}
                                  : std::nullopt,
                 now};
        scene.emit({.kind = EventKind::TimedEvent, .position = scene.world.party.eye(), .id = id});
    }
}

std::vector<Foretold> foretold(const World& world, const Content& content) {
    std::vector<Foretold> coming;
    for (const auto& [id, event] : content.events) {
        const std::optional<Ticks> due = world.timers.at(id.text).due;
        if (due && !event.name.empty() && (!event.local || met_with(world, content, id))) {
            coming.push_back({id, *due});
        }
    }
    std::ranges::stable_sort(coming, {}, &Foretold::due);
    return coming;
}

} // namespace blobber
