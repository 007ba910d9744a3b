#include "bot/navigator.h"

#include "sim/level/ways.h"

namespace blobber {
namespace {

/// In centimetres.
constexpr int TRAP_DETOUR = 3000;
constexpr int DROP_DETOUR = 1500;

/// For each span, whether it lies on an armed trap.
std::vector<bool> trapped_spans(const Level& level, const LevelState& state) {
    std::vector<bool> trapped(level.layout.spans.size());
    for (const auto& [name, trap] : level.traps) {
        if (const Span* span = level.layout.span_at(trap.at);
            span != nullptr && !state.traps.at(name).disarmed) {
            trapped[level.layout.index_of(*span)] = true;
        }
    }
    return trapped;
}

} // namespace

void Navigator::plan(const World& world, const Content& content, std::span<const int> goals) {
    const Level& level = content.levels.at(world.level);
    const Layout& layout = level.layout;
    const std::vector<bool> trapped = trapped_spans(level, world.here());
    field_.build(layout, goals, WHOLE_LEVEL, [&](const Link& link, int to) -> std::optional<int> {
        if (link.drop > content.rules.safe_fall || !passable(world, content, link)) {
            return std::nullopt;
        }
        return link.length + (trapped[to] ? TRAP_DETOUR : 0) + (link.drop > 0 ? DROP_DETOUR : 0);
    });
}

std::optional<Leg> Navigator::leg(const World& world, const Content& content) const {
    const Layout& layout = content.levels.at(world.level).layout;
    const std::optional<int> here = field_.entry(layout, footing(layout, world.party.body));
    if (!here) {
        return std::nullopt;
    }
    const int next = field_.next(*here);
    Leg leg{.toward = layout.middle(layout.spans[next].cell)};
    for (const Link& link : layout.links[next]) {
        if (link.from != *here || link.door < 0) {
            continue;
        }
        if (const FixtureId& door = layout.obstacles[link.door].fixture;
            !world.here().fixtures.at(door.text).open) {
            leg.shut_door = door;
        }
    }
    return leg;
}

} // namespace blobber
