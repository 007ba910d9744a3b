#include "support/arena.h"

#include "sim/new_world.h"

#include <fmt/core.h>

#include <stdexcept>

namespace blobber::test {

Arena::Arena(const std::string& level, const Content& definitions)
    : content{definitions}, world{new_world(definitions, {level}, seed())} {}

void Arena::must(const Command& command) {
    if (const std::optional<Refusal> refused = execute(world, content, command, events)) {
        throw std::runtime_error{"refused: " + refused->why};
    }
}

void Arena::run(int ticks) {
    for (int count = 0; count < ticks; ++count) {
        tick(world, content, caches_, events);
    }
}

int Arena::run_until(const std::function<bool()>& done, int seconds) {
    int ticks = 0;
    for (; !done(); ++ticks) {
        if (ticks >= seconds * TICKS_PER_SECOND) {
            throw std::runtime_error{fmt::format("stuck on tick {} with the party at {}, {}, {}",
                                                 world.now.count, position().x, position().y,
                                                 position().z)};
        }
        run(1);
    }
    return ticks;
}

void Arena::place(float x, float z, float yaw, std::optional<float> y) {
    must(command::Place{{x, z}, yaw, y});
}

MonsterId Arena::spawn(const std::string& type, float x, float z) {
    must(command::Spawn{{type}, {x, z}});
    return world.here().monsters.back().id;
}

void Arena::walk(float yaw, int ticks, bool run_fast) {
    must(command::Steer::of({yaw}, {.forward = 100, .run = run_fast}));
    run(ticks);
    must(command::Steer::of({yaw}));
}

void Arena::aim_at(MonsterId id) {
    must(command::Steer::of(Aim::along(monster(id).body.middle() - world.party.eye())));
}

void Arena::keep_only(const std::string& name) {
    std::erase_if(world.here().monsters, [&](const Monster& each) { return each.name != name; });
}

Monster& Arena::monster(MonsterId id) {
    Monster* found = world.find(id);
    if (found == nullptr) {
        throw std::runtime_error{fmt::format("monster {} is not alive", id.number)};
    }
    return *found;
}

int Arena::party_health() const {
    int total = 0;
    for (const Member& each : world.party.members) {
        total += each.actor.health;
    }
    return total;
}

Events Arena::heard(EventKind kind, std::optional<ActorId> actor) const {
    return of_kind(events, kind, actor);
}

Events of_kind(const Events& events, EventKind kind, std::optional<ActorId> actor) {
    Events found;
    for (const Event& event : events) {
        if (event.kind == kind && event.actor == actor.value_or(event.actor)) {
            found.push_back(event);
        }
    }
    return found;
}

} // namespace blobber::test
