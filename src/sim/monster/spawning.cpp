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
                .post = flat(body->position)});
}

} // namespace blobber
