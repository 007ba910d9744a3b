#include "sim/level/scouting.h"

#include "content/layout_builder.h"
#include "sim/actor/sheet.h"
#include "sim/items/looting.h"

#include <fmt/core.h>

#include <algorithm>

namespace blobber {
namespace {

/// A trap can be disarmed up to this many degrees to either side, and from this far.
constexpr float DISARM_ARC = 25.0F;
constexpr float DISARM_REACH = 2.6F;
/// A line to a hidden door may end this far short of its face.
constexpr float FACE_DEPTH = 0.2F;

void announce(Scene& scene, const std::string& name, const std::string& what, Vec3 place) {
    scene.emit({.kind = EventKind::Spotted,
                .actor = best_at(scene.world.party, &Stats::perception),
                .position = place,
                .id = name,
                .text = what,
                .sound = scene.content.rules.spotted_sound});
}

bool in_sight(const Scene& scene, const Fixture& fixture, const PropType& type, float range) {
    const Vec3 eye = scene.world.party.eye();
    const Vec3 middle = raised(fixture.at, type.size.y / 2);
    const float distance = glm::distance(eye, middle);
    if (distance > range) {
        return false;
    }
    const float first = scene.space.first_hit(eye, middle).value_or(1);
    return solid_of(fixture, type).distance(flat(glm::mix(eye, middle, first))) <= FACE_DEPTH;
}

bool can_get_at(const World& world, const Content& content, const PlacedTrap& trap) {
    return at_hand(Space{world, content}, world.party, trap.at, DISARM_REACH);
}

} // namespace

void scout(Scene& scene) {
    const Party& party = scene.world.party;
    const auto range = static_cast<float>(party_stat(party, &Stats::perception));
    if (range <= 0) {
        return;
    }
    for (auto& [name, state] : scene.here.traps) {
        if (state.spotted || state.disarmed) {
            continue;
        }
        if (const PlacedTrap& trap = scene.level.traps.at(name);
            at_hand(scene.space, party, trap.at, range)) {
            state.spotted = true;
            announce(scene, name, scene.content.traps.at(trap.type).name, trap.at);
        }
    }
    for (const auto& [name, fixture] : scene.level.fixtures) {
        if (glm::distance(flat(party.body.position), flat(fixture.at)) > range) {
            continue;
        }
        const PropType& type = scene.content.props.at(fixture.type);
        if (FixtureState& state = scene.here.fixtures.at(name);
            type.hidden && !state.spotted && !state.used && !state.open &&
            in_sight(scene, fixture, type, range)) {
            state.spotted = true;
            announce(scene, name, type.name, raised(fixture.at, type.size.y / 2));
        }
    }
}

std::optional<std::string> disarm_target(const World& world, const Content& content, Aim aim) {
    const Vec2 feet = flat(world.party.body.position);
    std::optional<std::string> best;
    float best_angle = DISARM_ARC;
    for (const auto& [name, trap] : level_of(world, content).traps) {
        if (glm::distance(feet, flat(trap.at)) > DISARM_REACH) {
            continue;
        }
        const float angle = std::abs(wrap_degrees(yaw_of(flat(trap.at) - feet) - aim.yaw));
        if (angle < best_angle && !world.here().traps.at(name).disarmed &&
            can_get_at(world, content, trap)) {
            best = name;
            best_angle = angle;
        }
    }
    return best;
}

std::optional<Refusal> refusal(const World& world, const Content& content,
                               const command::Disarm& disarm) {
    const auto state = world.here().traps.find(disarm.trap);
    if (state == world.here().traps.end() || state->second.disarmed) {
        return Refusal{"There is no trap to disarm."};
    }
    const PlacedTrap& trap = level_of(world, content).traps.at(disarm.trap);
    if (!can_get_at(world, content, trap)) {
        return Refusal{"It is out of reach."};
    }
    const int needed = content.traps.at(trap.type).difficulty;
    if (const int best = party_stat(world.party, &Stats::disarming); best < needed) {
        return Refusal{fmt::format("It takes disarming {}, and your best is {}.", needed, best),
                       content.rules.locked_sound};
    }
    if (state->second.fires_at) {
        return Refusal{"Too late: it is going off."};
    }
    return std::nullopt;
}

void carry_out(Scene& scene, const command::Disarm& disarm) {
    const PlacedTrap& trap = scene.level.traps.at(disarm.trap);
    scene.here.traps.at(disarm.trap).disarmed = true;
    scene.emit({.kind = EventKind::Disarmed,
                .actor = best_at(scene.world.party, &Stats::disarming),
                .position = trap.at,
                .id = disarm.trap,
                .text = scene.content.traps.at(trap.type).name,
                .sound = scene.content.rules.disarm_sound});
}

} // namespace blobber
