#include "bot/chapters.h"

#include "sim/items/stacks.h"
#include "sim/party/care.h"

namespace blobber {

void Chronicle::watch(const World& world, const Content& content, const Events& events) {
    auto chapter = std::ranges::find(chapters_, world.level, &Chapter::level);
    if (chapter == chapters_.end()) {
        chapter = chapters_.insert(chapter, {world.level, experience_, full_health(world.party),
                                             count_of(world.party.pack, content.rules.gold)});
    }
    const Ticks passed = world.now - std::exchange(last_, world.now);
    chapter->spent += world.party.camp ? Ticks{} : passed;
    for (const Event& event : events) {
        experience_ +=
            event.kind == EventKind::Experience && event.target == ActorId{} ? event.amount : 0;
        chapter->harm +=
            event.kind == EventKind::Hit && event.target.is_member() ? event.amount : 0;
        chapter->wipes += event.kind == EventKind::Defeat ? 1 : 0;
    }
}

} // namespace blobber
