#include "sim/world.h"

#include <algorithm>
#include <utility>

namespace blobber {

const Monster* World::find(MonsterId id) const {
    const std::vector<Monster>& monsters = here().monsters;
    const auto found = std::ranges::lower_bound(monsters, id, {}, &Monster::id);
    return found != monsters.end() && found->id == id ? &*found : nullptr;
}

Monster* World::find(MonsterId id) {
    return const_cast<Monster*>(std::as_const(*this).find(id));
}

Actor* World::find(ActorId id) {
    if (id.is_member()) {
        return &party.members.at(id.number).actor;
    }
    Monster* monster = id.is_monster() ? find(MonsterId{id.number}) : nullptr;
    return monster != nullptr ? &monster->actor : nullptr;
}

} // namespace blobber
