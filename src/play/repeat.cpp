#include "play/repeat.h"

#include "sim/monster/assault.h"

#include <algorithm>

namespace blobber {
namespace {

int monsters_in_reach(const World& world, const Content& content) {
    return static_cast<int>(std::ranges::count_if(world.here().monsters, [&](const Monster& each) {
        return has_party_in_reach(world, each, content.monsters.at(each.type));
    }));
}

bool alarming(const Event& event) {
    return event.kind == EventKind::WindUp ||
           (event.kind == EventKind::Hit && event.target.is_member());
}

} // namespace

void Repeat::begin(Press press, const World& world, const Content& content) {
    if (press != Press::Attack && press != Press::Wait) {
        return;
    }
    end(press);
    held_.push_back(press);
    steps_ = 0;
    monsters_in_reach_ = monsters_in_reach(world, content);
}

void Repeat::end(Press press) {
    std::erase(held_, press);
}

void Repeat::watch(const World& world, const Content& content, std::span<const Event> events) {
    if (held() != Press::Wait) {
        return;
    }
    const int before = std::exchange(monsters_in_reach_, monsters_in_reach(world, content));
    if (monsters_in_reach_ > before || std::ranges::any_of(events, alarming)) {
        end(Press::Wait);
    }
}

} // namespace blobber
