#include "bot/navigator.h"

#include "bot/errands.h"
#include "sim/level/ways.h"

namespace blobber {
namespace {

/// In centimetres.
constexpr int TRAP_DETOUR = 3000;
constexpr int DROP_DETOUR = 1500;
constexpr int SNAG_DETOUR = 4000;
constexpr int MARGIN = 800;

/// It keeps this far from what it is not ready for.
constexpr float WIDE_BERTH = 14.0F;

/// For each span, whether it lies on an armed trap, on a way out, or near a foe that is too strong.
std::vector<std::uint8_t> shunned_spans(const World& world, const Content& content) {
    const Level& level = level_of(world, content);
    const Layout& layout = level.layout;
    std::vector<std::uint8_t> shunned(layout.spans.size());
    const auto shun = [&](const Zone& zone) {
        for (const int span : spans_in(layout, zone)) {
            shunned[span] = 1;
        }
    };
    for (const auto& [name, trap] : level.traps) {
        if (const Span* span = layout.span_at(trap.at);
            span != nullptr && !world.here().traps.at(name).disarmed) {
            shunned[layout.index_of(*span)] = 1;
        }
    }
    for (const auto& [name, trigger] : level.triggers) {
        if (trigger.zone && leads_away(trigger.effects)) {
            shun(*trigger.zone);
        }
    }
    for (const Monster& monster : world.here().monsters) {
        if (too_strong(world, content, monster)) {
            shun({monster.body.position - WIDE_BERTH, monster.body.position + WIDE_BERTH});
        }
    }
    return shunned;
}

std::vector<std::uint8_t> barred_doors(const World& world, const Content& content) {
    const std::vector<Obstacle>& obstacles = level_of(world, content).layout.obstacles;
    std::vector<std::uint8_t> barred(obstacles.size());
    for (std::size_t index = 0; index < obstacles.size(); ++index) {
        if (obstacles[index].gives_way &&
            !opens_to_party(world, content, obstacles[index].fixture)) {
            barred[index] = 1;
        }
    }
    return barred;
}

} // namespace

void Navigator::plan(const World& world, const Content& content, std::span<const int> goals) {
    has_goals_ = !goals.empty();
    if (!has_goals_) {
        return;
    }
    const Layout& layout = level_of(world, content).layout;
    Terms terms{&layout,
                {goals.begin(), goals.end()},
                shunned_spans(world, content),
                barred_doors(world, content)};
    const std::vector<int> under = spans_under(layout, footing(layout, world.party.body));
    const auto well_inside = [&](int span) {
        return field_.distance(span).value_or(WHOLE_LEVEL) + MARGIN <= grown_to_;
    };
    if (terms != terms_ || (grown_to_ < WHOLE_LEVEL && std::ranges::none_of(under, well_inside))) {
        terms_ = std::move(terms);
        grow_field(content.rules, under);
    }
}

void Navigator::grow_field(const Rules& rules, std::span<const int> under) {
    const Layout& layout = *terms_.layout;
    const auto toll = [&](const Link& link, int to) -> std::optional<int> {
        const bool climbs = link.drop > 0 && layout.middle(layout.spans[to]).y >
                                                 layout.middle(layout.spans[link.from]).y;
        if (link.drop > (climbs ? rules.jump_height : rules.safe_fall) || layout.spans[to].deep ||
            !admits(link, PARTY_RADIUS, PARTY_HEIGHT) ||
            (link.door >= 0 && terms_.barred[link.door] != 0)) {
            return std::nullopt;
        }
        return link.length + (snags_.contains(&layout.spans[to]) ? SNAG_DETOUR : 0) +
               (terms_.shunned[to] != 0 ? TRAP_DETOUR : 0) + (link.drop > 0 ? DROP_DETOUR : 0);
    };
    grown_to_ = WHOLE_LEVEL;
    const auto enough = [&](int span) {
        const int distance = field_.distance(span).value_or(WHOLE_LEVEL);
        if (std::ranges::count(under, span) > 0) {
            grown_to_ = std::min(grown_to_, distance + MARGIN);
        }
        return distance > grown_to_;
    };
    field_.build(layout, terms_.goals, WHOLE_LEVEL, toll, {.flying = true, .enough = enough});
}

std::optional<int> Navigator::entry(const Layout& layout, const Body& party) const {
    return has_goals_ ? field_.entry(layout, footing(layout, party)) : std::nullopt;
}

void Navigator::note_snag(const World& world, const Content& content) {
    const Layout& layout = level_of(world, content).layout;
    if (const std::optional<int> here = entry(layout, world.party.body)) {
        snags_.insert(&layout.spans[field_.next(*here)]);
        terms_ = {};
    }
}

std::optional<Leg> Navigator::leg(const World& world, const Content& content) const {
    const Layout& layout = level_of(world, content).layout;
    const std::optional<int> here = entry(layout, world.party.body);
    if (!here) {
        return std::nullopt;
    }
    const int next = field_.next(*here);
    Leg leg{.toward = layout.middle(layout.spans[next].cell),
            .jump = std::ranges::count(layout.climbs()[next], *here, &Link::from) > 0,
            .left = static_cast<float>(*field_.distance(*here)) / 100};
    for (const Link& link : layout.links()[next]) {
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
