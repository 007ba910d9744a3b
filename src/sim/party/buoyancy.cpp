#include "sim/party/buoyancy.h"

#include "sim/actor/sheet.h"
#include "sim/combat/harm.h"
#include "sim/level/ground.h"
#include "sim/space/movement.h"

namespace blobber {
namespace {

/// In metres a second: how fast it sinks when it is higher than it can fly.
constexpr float DRIFT = 4.0F;

} // namespace

void fly(Scene& scene, float speed) {
    Party& party = scene.world.party;
    Body& body = party.body;
    const Room room = room_for(scene.space, body);
    const float climb =
        party.aim.direction().y * static_cast<float>(party.stride.forward) / 100 * speed;
    const float highest = room.floor + static_cast<float>(party_stat(party, &Stats::flight));
    const float wanted = std::min(body.position.y + climb * TICK_SECONDS,
                                  std::max(highest, body.position.y - DRIFT * TICK_SECONDS));
    Body moved = body;
    moved.position.y = std::max(std::min(wanted, room.ceiling - body.height), room.floor);
    if (room.floor > -SKY && room_for(scene.space, moved).fits(moved)) {
        body = moved;
    }
    body.grounded = true;
    body.vertical_speed = 0;
    party.leap = 0;
}

void meet_liquid(Scene& scene) {
    Party& party = scene.world.party;
    Body& body = party.body;
    if (!wading(scene.level, body.position)) {
        return;
    }
    const Tile& tile = *tile_at(scene.level, body.position);
    const float surface = *surface_at(scene.level, body.position);
    if (party_stat(party, &Stats::water_walking) > 0 && body.vertical_speed <= 0) {
        body.position.y = std::min(surface, room_for(scene.space, body).ceiling - body.height);
        body.grounded = true;
        body.vertical_speed = 0;
    } else if (tile.drowns && party.eye().y < surface &&
               scene.world.now.count % TICKS_PER_SECOND == 0) {
        for (Slot slot = 0; slot < std::ssize(party.members); ++slot) {
            const int full = party.members[slot].actor.max_health;
            damage(scene, {.cause = "Drowning", .position = party.eye()}, ActorId::of(slot),
                   (full * scene.content.rules.drowning_damage + 99) / 100);
        }
    }
}

} // namespace blobber
