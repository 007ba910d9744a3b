#include "bot/errands.h"

#include "sim/actor/order.h"
#include "sim/combat/effects.h"
#include "sim/level/fixture_use.h"
#include "sim/space/distance_field.h"

#include <algorithm>

namespace blobber {
namespace {

/// In percent: a font is kept until some member is below this.
constexpr int THIRSTY = 70;

bool worth_using(const World& world, const Content& content, const FixtureId& id,
                 const Fixture& fixture) {
    const bool heals = mean_amount<effect::Heal>(fixture.effects) > 0;
    const bool moves_a_lift = std::ranges::any_of(fixture.effects, [&](const Effect& each) {
        const auto* move = std::get_if<effect::Move>(&each);
        return move != nullptr &&
               content.levels.at(world.level).fixtures.at(move->fixture.text).rise > 0;
    });
    const bool is_shop = !fixture.stock.empty();
    return (!fixture.effects.empty() || fixture.is_chest() || is_shop) && !moves_a_lift &&
           fixture.by_hand && !world.here().fixtures.at(id.text).used &&
           offers_use(world, content, id) && all_hold(world, fixture.needs) &&
           (!is_shop || !hunted(world)) && (!heals || all_hold(world, {condition::Hurt{THIRSTY}}));
}

void add_span_at(const Layout& layout, Vec3 place, std::vector<int>& spans) {
    if (const Span* span = layout.span_at(place)) {
        spans.push_back(layout.index_of(*span));
    }
}

} // namespace

std::vector<FixtureId> wanted_fixtures(const World& world, const Content& content) {
    std::vector<FixtureId> wanted;
    for (const auto& [name, fixture] : content.levels.at(world.level).fixtures) {
        if (worth_using(world, content, {name}, fixture)) {
            wanted.push_back({name});
        }
    }
    return wanted;
}

std::vector<int> errand_spans(const World& world, const Content& content) {
    const Level& level = content.levels.at(world.level);
    const Layout& layout = level.layout;
    std::vector<int> spans;
    for (const FixtureId& id : wanted_fixtures(world, content)) {
        for (const int span : spans_around(layout, level.fixtures.at(id.text).at)) {
            if (within_reach(world, content, id,
                             raised(layout.middle(layout.spans[span]), EYE_HEIGHT))) {
                spans.push_back(span);
            }
        }
    }
    for (const Monster& monster : world.here().monsters) {
        if (!content.monsters.at(monster.type).immortal) {
            add_span_at(layout, footing(layout, monster.body), spans);
        }
    }
    for (const Corpse& corpse : world.here().corpses) {
        if (!corpse.items.empty()) {
            add_span_at(layout, corpse.position, spans);
        }
    }
    return spans;
}

std::vector<int> remains_spans(const World& world, const Content& content) {
    std::vector<int> spans;
    if (const auto& remains = world.party.remains; remains && remains->spot.level == world.level) {
        add_span_at(content.levels.at(world.level).layout, remains->spot.position, spans);
    }
    return spans;
}

std::vector<int> exit_spans(const World& world, const Content& content) {
    const Level& level = content.levels.at(world.level);
    const auto wins = [](const Effect& each) { return std::holds_alternative<effect::Win>(each); };
    std::vector<int> spans;
    for (const auto& [name, trigger] : level.triggers) {
        if (!trigger.zone || std::ranges::none_of(trigger.effects, wins)) {
            continue;
        }
        for (const Span& span : level.layout.spans) {
            if (trigger.zone->contains(level.layout.middle(span))) {
                spans.push_back(level.layout.index_of(span));
            }
        }
    }
    return spans;
}

} // namespace blobber
