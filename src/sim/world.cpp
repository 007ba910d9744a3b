#include "sim/world.h"

#include "generate/generated.h"

#include <algorithm>
#include <utility>

namespace blobber {
namespace {

template <class Creature>
const Monster* find_in(const std::vector<Creature>& creatures, MonsterId id) {
    const auto found = std::ranges::lower_bound(creatures, id, {}, &Monster::id);
    return found != creatures.end() && found->id == id ? &*found : nullptr;
}

} // namespace

const Level& level_of(const World& world, const Content& content) {
    return level_of(world, content, world.level);
}

const Level& level_of(const World& world, const Content& content, const LevelId& id) {
    return world.floor && world.floor->id == id ? world.floor->made->level : content.levels.at(id);
}

const Monster* World::find(MonsterId id) const {
    return find_in(here().monsters, id);
}

Monster* World::find(MonsterId id) {
    return const_cast<Monster*>(std::as_const(*this).find(id));
}

const Monster* World::creature(ActorId id) const {
    if (!id.is_creature()) {
        return nullptr;
    }
    return id.is_monster() ? find(MonsterId{id.number}) : find_in(here().servants, {id.number});
}

Monster* World::creature(ActorId id) {
    return const_cast<Monster*>(std::as_const(*this).creature(id));
}

const Actor* World::find(ActorId id) const {
    if (id.is_member()) {
        return &party.members.at(id.number).actor;
    }
    const Monster* found = creature(id);
    return found != nullptr ? &found->actor : nullptr;
}

Actor* World::find(ActorId id) {
    return const_cast<Actor*>(std::as_const(*this).find(id));
}

} // namespace blobber
