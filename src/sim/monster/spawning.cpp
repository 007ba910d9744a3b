#include "sim/monster/spawning.h"

#include "sim/monster/crowd.h"
#include "sim/space/free_floor.h"
#include "sim/space/movement.h"

namespace blobber {
namespace {

/// Puts it at that height, if there is room.
void take_wing(const Space& space, const LevelState& state, Body& body, float y,
               const Body* party) {
    Body aloft = body;
    aloft.position.y = std::min(y, room_for(space, body).ceiling - body.height);
    aloft.grounded = false;
    const auto in_the_way = [&](const Monster& other) { return overlap(aloft, other.body); };
    if (room_for(space, aloft).fits(aloft) && std::ranges::none_of(state.monsters, in_the_way) &&
        (party == nullptr || !overlap(aloft, *party))) {
        body = aloft;
    }
}

} // namespace

Monster* spawn(World& world, const Content& content, const LevelId& level,
               const MonsterTypeId& type, Vec3 near) {
    const MonsterType& kind = content.monsters.at(type);
    LevelState& state = world.levels.at(level);
    if (state.monsters.size() >= MAX_LEVEL_MONSTERS) {
        return nullptr;
    }
    Dice dice = world.dice.monster_size;
    const float height = dice.between(kind.height.x, kind.height.y);
    const Level& plan = level_of(world, content, level);
    const Space space{plan.layout, state};
    std::optional<Body> body =
        free_floor(space, {.position = near, .radius = height * kind.girth, .height = height},
                   state.monsters, level == world.level ? &world.party.body : nullptr);
    if (!body) {
        return nullptr;
    }
    world.dice.monster_size = dice;
    Vec3 post = body->position;
    if (kind.flies()) {
        post.y = std::max(post.y, near.y);
        take_wing(space, state, *body, post.y + kind.habits.hover,
                  level == world.level ? &world.party.body : nullptr);
    }
    const int health = std::max(menaced(plan, kind.health), 1);
    return &state.monsters.emplace_back(Monster{.id = {++world.last_id},
                                                .type = type,
                                                .actor = {.health = health, .max_health = health},
                                                .body = *body,
                                                .post = post});
}

Mood mood_of(Vigil vigil) {
    constexpr std::array MOODS{Mood::Idle, Mood::Asleep, Mood::Hidden};
    return MOODS.at(static_cast<std::size_t>(vigil));
}

void take_up_post(Monster& monster, const std::string& name, const PlacedMonster& placed) {
    monster.name = name;
    monster.facing = heading(placed.yaw);
    monster.mood = mood_of(placed.vigil);
    monster.band = placed.band;
}

} // namespace blobber
