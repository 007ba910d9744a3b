#include "sim/new_world.h"

#include "sim/level/travel.h"

namespace blobber {

World new_world(const Content& content, const LevelId& level, std::uint64_t seed) {
    World world;
    world.dice = {.seed = {seed},
                  .monster_size = Dice::seeded(seed, "monster_size"),
                  .weapons = Dice::seeded(seed, "weapons"),
                  .remedies = Dice::seeded(seed, "remedies"),
                  .afflictions = Dice::seeded(seed, "afflictions"),
                  .minds = Dice::seeded(seed, "minds")};
    for (const HeroId& id : content.rules.party) {
        const Hero& hero = content.heroes.at(id);
        world.party.members.push_back({.hero = id,
                                       .name = hero.name,
                                       .actor = {.health = hero.health, .max_health = hero.health},
                                       .mana = hero.mana,
                                       .max_mana = hero.mana,
                                       .weapon = hero.weapon,
                                       .off_hand = hero.off_hand,
                                       .bow = hero.bow,
                                       .spells = hero.spells});
    }
    world.party.pack = content.rules.pack;
    travel(world, content, level);
    return world;
}

} // namespace blobber
