#include "sim/new_world.h"

#include "sim/items/stacks.h"
#include "sim/level/travel.h"
#include "sim/party/creation.h"
#include "sim/time/timers.h"

namespace blobber {

World new_world(const Content& content, const LevelId& level, std::uint64_t seed,
                std::span<const Hero> heroes) {
    World world;
    world.dice = {.seed = {seed},
                  .monster_size = Dice::seeded(seed, "monster_size"),
                  .weapons = Dice::seeded(seed, "weapons"),
                  .remedies = Dice::seeded(seed, "remedies"),
                  .afflictions = Dice::seeded(seed, "afflictions"),
                  .minds = Dice::seeded(seed, "minds"),
                  .loot = Dice::seeded(seed, "loot"),
                  .routines = Dice::seeded(seed, "routines")};
    wind_timers(world, content);
    const std::vector<Hero> ready_made = ready_made_party(content);
    Party& party = world.party;
    for (const Hero& hero : heroes.empty() ? std::span{ready_made} : heroes) {
        party.members.push_back(make_member(content, hero, world.last_item));
    }
    for (const auto& [item, count] : content.rules.pack) {
        put_new(world, content, party.pack, item, count);
    }
    travel(world, content, level);
    party.shrine = {level, party.body.position, party.aim.yaw};
    return world;
}

} // namespace blobber
