#include "sim/level/fixture_motion.h"

#include "content/layout_builder.h"
#include "sim/space/movement.h"

#include <algorithm>

namespace blobber {
namespace {

std::vector<Body*> bodies_at(Scene& scene, const Crowd& crowd, const Solid& solid) {
    std::vector<Body*> bodies;
    const auto consider = [&](Body& body) {
        if (solid.distance(flat(body.position)) < body.radius) {
            bodies.push_back(&body);
        }
    };
    consider(scene.world.party.body);
    crowd.for_each_near(solid.centre, glm::length(solid.half) + solid.radius,
                        [&](const Monster& near) { consider(scene.world.find(near.id)->body); });
    return bodies;
}

/// The body as the fixture's new position leaves it, or nothing if it no longer fits.
std::optional<Body> carried(const Space& space, Body body) {
    const Room room = room_for(space, body);
    if (!room.fits(body)) {
        return std::nullopt;
    }
    if (room.floor > body.position.y ||
        (body.grounded && room.floor >= body.position.y - STEP_HEIGHT)) {
        body.position.y = room.floor;
    }
    return body;
}

} // namespace

void announce_fixture(Scene& scene, const FixtureId& id) {
    const Fixture& fixture = scene.level.fixtures.at(id.text);
    const PropType& type = scene.content.props.at(fixture.type);
    scene.emit({.kind = EventKind::Fixture,
                .position = raised(fixture.at, type.size.y / 2),
                .id = id.text,
                .sound = type.sound});
}

void send_fixture(Scene& scene, const FixtureId& id, bool open) {
    FixtureState& state = scene.here.fixtures.at(id.text);
    state.reverts_at.reset();
    if (std::exchange(state.open, open) != open) {
        announce_fixture(scene, id);
    }
}

void move_fixtures(Scene& scene, const Crowd& crowd) {
    for (auto& [name, state] : scene.here.fixtures) {
        if (state.reverts_at && scene.world.now >= *state.reverts_at) {
            send_fixture(scene, {name}, !state.open);
        }
        if (!state.open && state.progress == Ticks{}) {
            continue;
        }
        const Fixture& fixture = scene.level.fixtures.at(name);
        const PropType& type = scene.content.props.at(fixture.type);
        if (state.open && state.progress >= type.travel) {
            continue;
        }
        std::vector<Body*> bodies = bodies_at(scene, crowd, solid_of(fixture, type));
        // One that an edited level has left stuck must not hold the fixture up for ever.
        std::erase_if(bodies, [&](const Body* body) { return !carried(scene.space, *body); });
        const Ticks before = state.progress;
        state.progress += Ticks{state.open ? 1 : -1};
        if (!std::ranges::all_of(bodies, [&](const Body* body) {
                return carried(scene.space, *body).has_value();
            })) {
            state.progress = before;
            continue;
        }
        for (Body* body : bodies) {
            *body = *carried(scene.space, *body);
        }
    }
}

} // namespace blobber
