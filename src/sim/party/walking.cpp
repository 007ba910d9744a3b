#include "sim/party/walking.h"

#include "sim/actor/sheet.h"
#include "sim/combat/harm.h"
#include "sim/level/ground.h"
#include "sim/monster/senses.h"
#include "sim/party/buoyancy.h"
#include "sim/space/movement.h"

namespace blobber {
namespace {

constexpr float FULL_STRIDE = 100.0F;
constexpr float ANGLE_STEPS_A_DEGREE = 100.0F;
constexpr float FOOTSTEP_LENGTH = 1.9F;
constexpr float LEAP_PACE = 1.8F;
/// In metres a second.
constexpr float SLOW_FALL = 2.0F;

float boost(const Party& party, int Stats::*stat) {
    return 1 + static_cast<float>(party_stat(party, stat)) / 100;
}

float jump_height(const Scene& scene) {
    return scene.content.rules.jump_height * boost(scene.world.party, &Stats::leap);
}

void take_off(Scene& scene, float height) {
    const Rules& rules = scene.content.rules;
    Body& body = scene.world.party.body;
    body.grounded = false;
    body.vertical_speed = std::sqrt(2 * rules.gravity * height);
    scene.sound(rules.jump_sound, body.position);
}

/// The monsters that could stop the party's next step. One that it has fallen onto does not, so
/// that it can walk off.
std::vector<Solid> monsters_around(const Scene& scene, const Crowd& crowd) {
    const Body& body = scene.world.party.body;
    // Taller below, so that a jump does not carry the party over a small monster and onto it.
    Body swept = body;
    swept.position.y -= body.grounded ? 0.0F : jump_height(scene);
    swept.height += body.position.y - swept.position.y;
    Body around = swept;
    around.radius += LONGEST_STEP;
    std::vector<Solid> solids;
    crowd.for_each_near(flat(body.position), around.radius, [&](const Monster& monster) {
        if (monster.actor.health > 0 && overlap(around, monster.body) &&
            !overlap(swept, monster.body)) {
            solids.push_back(monster.body.solid());
        }
    });
    return solids;
}

void take_footstep(Scene& scene) {
    const Vec3 feet = scene.world.party.body.position;
    if (const Tile* tile = tile_at(scene.level, feet)) {
        const MaterialId& underfoot =
            wading(scene.level, feet) ? tile->liquid : tile->floor_material;
        scene.sound(scene.content.materials.at(underfoot).step_sound, feet);
    }
}

void walk(Scene& scene, const Crowd& crowd) {
    Party& party = scene.world.party;
    const Rules& rules = scene.content.rules;
    const Vec2 forward = heading(party.aim.yaw);
    Vec2 wanted = (forward * static_cast<float>(party.stride.forward) +
                   right_of(forward) * static_cast<float>(party.stride.right)) /
                  FULL_STRIDE;
    wanted /= std::max(glm::length(wanted), 1.0F);
    const float backward = std::max(-glm::dot(direction_of(wanted), forward), 0.0F);
    const float speed = std::lerp(party.stride.running() ? rules.run_speed : rules.walk_speed,
                                  rules.back_speed, backward) *
                        boost(party, &Stats::pace) * (party.leap > 0 ? LEAP_PACE : 1.0F);
    const std::optional<Body> moved =
        slide(scene.space, party.body, wanted * std::min(speed * TICK_SECONDS, LONGEST_STEP),
              monsters_around(scene, crowd));
    if (!moved) {
        return;
    }
    if (moved->grounded) {
        party.since_step += glm::distance(moved->position, party.body.position);
    }
    party.velocity = flat(moved->position - party.body.position) / TICK_SECONDS;
    party.body = *moved;
    if (party.since_step >= FOOTSTEP_LENGTH) {
        party.since_step = 0;
        take_footstep(scene);
        if (party.stride.running()) {
            make_noise(scene.world, rules.run_noise);
        }
    }
}

void touch_down(Scene& scene, float height) {
    Party& party = scene.world.party;
    const Rules& rules = scene.content.rules;
    scene.emit({.kind = EventKind::Land,
                .position = party.body.position,
                .amount = static_cast<int>(height * 100),
                .sound = rules.land_sound});
    make_noise(scene.world, rules.run_noise);
    const float safe =
        rules.safe_fall * (wading(scene.level, party.body.position) ? 2.0F : 1.0F) +
        std::max(std::exchange(party.leap, 0.0F), jump_height(scene) - rules.jump_height);
    if (height <= safe) {
        return;
    }
    const float part = (height - safe) * static_cast<float>(rules.fall_damage) / 100;
    for (Slot slot = 0; slot < std::ssize(party.members); ++slot) {
        const auto full = static_cast<float>(party.members[slot].actor.max_health);
        damage(scene, {.cause = "The fall", .position = party.body.position}, ActorId::of(slot),
               static_cast<int>(std::ceil(full * std::min(part, 1.0F))));
    }
}

} // namespace

command::Steer command::Steer::of(Aim aim, Stride stride) {
    const auto quantised = [](float degrees) {
        return static_cast<int>(std::lround(degrees * ANGLE_STEPS_A_DEGREE));
    };
    return {quantised(wrap_degrees(aim.yaw)),
            quantised(std::clamp(aim.pitch, -MAX_PITCH, MAX_PITCH)), stride};
}

Aim command::Steer::aim() const {
    return {wrap_degrees(static_cast<float>(yaw) / ANGLE_STEPS_A_DEGREE),
            std::clamp(static_cast<float>(pitch) / ANGLE_STEPS_A_DEGREE, -MAX_PITCH, MAX_PITCH)};
}

void carry_out(Scene& scene, const command::Steer& steer) {
    const auto within_full = [](int part) {
        return std::clamp(part, -static_cast<int>(FULL_STRIDE), static_cast<int>(FULL_STRIDE));
    };
    scene.world.party.aim = steer.aim();
    scene.world.party.stride = {within_full(steer.stride.forward), within_full(steer.stride.right),
                                steer.stride.run};
}

std::optional<Refusal> refusal(const World& world, const Content& /*content*/,
                               const command::Jump& /*jump*/) {
    if (!world.party.body.grounded) {
        return Refusal{"You cannot jump in the air."};
    }
    return std::nullopt;
}

void carry_out(Scene& scene, const command::Jump& /*jump*/) {
    take_off(scene, jump_height(scene));
}

void leap(Scene& scene, float height) {
    scene.world.party.leap = height;
    take_off(scene, height);
}

void move_party(Scene& scene, const Crowd& crowd) {
    Party& party = scene.world.party;
    const Rules& rules = scene.content.rules;
    const bool flies = party_stat(party, &Stats::flight) > 0;
    party.velocity = {};
    if (party.stride.moving()) {
        party.body.grounded &= !flies;
        walk(scene, crowd);
    }
    if (flies) {
        fly(scene, party.stride.running() ? rules.run_speed : rules.walk_speed);
    } else {
        if (!party.body.grounded && party_stat(party, &Stats::slow_fall) > 0) {
            party.body.vertical_speed = std::max(party.body.vertical_speed, -SLOW_FALL);
        }
        if (const auto height = fall(scene.space, party.body, rules.gravity)) {
            touch_down(scene, *height);
        }
    }
    meet_liquid(scene);
}

} // namespace blobber
