#include "bot/navigator.h"

#include "sim/combat/effects.h"

namespace blobber {
namespace {

/// In centimetres.
constexpr int WHOLE_LEVEL = 10'000'000;
constexpr int TRAP_DETOUR = 3000;
constexpr int DROP_DETOUR = 1500;

/// For each span, whether it lies on a trap.
std::vector<bool> trapped_spans(const Level& level) {
    std::vector<bool> trapped(level.layout.spans.size());
    for (const auto& [name, trap] : level.traps) {
        if (const Span* span = level.layout.span_at(trap.at)) {
            trapped[level.layout.index_of(*span)] = true;
        }
    }
    return trapped;
}

bool opens(const World& world, const Level& level, const FixtureId& door) {
    const Fixture& fixture = level.fixtures.at(door.text);
    return world.here().fixtures.at(door.text).open ||
           (fixture.by_hand && all_hold(world, fixture.needs));
}

} // namespace

void Navigator::plan(const World& world, const Content& content, std::span<const int> goals) {
    const Level& level = content.levels.at(world.level);
    const Layout& layout = level.layout;
    const std::vector<bool> trapped = trapped_spans(level);
    field_.build(layout, goals, WHOLE_LEVEL, [&](const Link& link, int to) -> std::optional<int> {
        if (!admits(link, PARTY_RADIUS, PARTY_HEIGHT) || link.drop > content.rules.safe_fall ||
            (link.door >= 0 && !opens(world, level, layout.obstacles[link.door].fixture))) {
            return std::nullopt;
        }
        return link.length + (trapped[to] ? TRAP_DETOUR : 0) + (link.drop > 0 ? DROP_DETOUR : 0);
    });
}

std::optional<Leg> Navigator::leg(const World& world, const Content& content) const {
    const Layout& layout = content.levels.at(world.level).layout;
    const std::optional<int> here = field_.entry(layout, world.party.body.position);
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
