#include "sim/monster/spawning.h"

#include "sim/space/free_floor.h"

namespace blobber {

Monster* spawn(World& world, const Content& content, const LevelId& level,
               const MonsterTypeId& type, Vec3 near) {
    const MonsterType& kind = content.monsters.at(type);
    LevelState& state = world.levels.at(level);
    Dice dice = world.dice.monster_size;
    const float height = dice.between(kind.height.x, kind.height.y);
    const std::optional<Body> body =
        free_floor(Space{content.levels.at(level).layout, state},
                   {.position = near, .radius = height * kind.girth, .height = height},
                   state.monsters, level == world.level ? &world.party.body : nullptr);
    if (!body) {
        return nullptr;
    }
    world.dice.monster_size = dice;
    return &state.monsters.emplace_back(
        Monster{.id = {++world.last_id},
                .type = type,
                .actor = {.health = kind.health, .max_health = kind.health},
                .body = *body,
                .post = body->position});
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
