#include "bot/errands.h"

#include "sim/actor/order.h"
#include "sim/level/fixture_use.h"
#include "sim/party/care.h"
#include "sim/space/distance_field.h"
#include "sim/story/conditions.h"
#include "sim/story/talk.h"

#include <algorithm>

namespace blobber {
namespace {

/// In percent: a font is kept until some member is below this.
constexpr int THIRSTY = 70;
/// It leaves alone what has this many times the party's health, bosses apart.
constexpr int OUTWEIGHED = 2;

void add_span_at(const Layout& layout, Vec3 place, std::vector<int>& spans) {
    if (const Span* span = layout.span_at(place)) {
        spans.push_back(layout.index_of(*span));
    }
}

bool moves_the_story(const Effects& effects) {
    return !leads_away(effects) && has_effect<effect::Win, effect::SetFlag, effect::Give>(effects);
}

} // namespace

bool leads_away(const Effects& effects) {
    return has_effect<effect::Travel, effect::Descend>(effects);
}

bool worth_using(const World& world, const Content& content, const FixtureId& id,
                 const std::set<FixtureId>& browsed) {
    const Fixture& fixture = level_of(world, content).fixtures.at(id.text);
    if (!fixture.by_hand || leads_away(fixture.effects) || !offers_use(world, content, id) ||
        !all_hold(world, fixture.needs)) {
        return false;
    }
    const bool used = world.here().fixtures.at(id.text).used;
    if (!fixture.stock.empty() || !fixture.person.empty() || fixture.waystone) {
        return !hunted(world) && (!used || (!fixture.stock.empty() && !browsed.contains(id)) ||
                                  fresh_topic(world, content, id));
    }
    const bool heals = mean_amount<effect::Heal>(fixture.effects) > 0;
    const bool moves_a_lift = std::ranges::any_of(fixture.effects, [&](const Effect& each) {
        const auto* move = std::get_if<effect::Move>(&each);
        return move != nullptr && level_of(world, content).fixtures.at(move->fixture.text).rise > 0;
    });
    return (!fixture.effects.empty() || fixture.is_chest()) && !moves_a_lift && !used &&
           (!heals || all_hold(world, {condition::Hurt{THIRSTY}}));
}

std::optional<command::Ask> fresh_topic(const World& world, const Content& content,
                                        const FixtureId& id) {
    const PersonId& person = level_of(world, content).fixtures.at(id.text).person;
    for (const Topic* topic :
         person.empty() ? std::vector<const Topic*>{} : topics_of(world, content, person)) {
        if (!has_asked(world, person, topic->id) && all_hold(world, topic->needs)) {
            return command::Ask{id, topic->id};
        }
    }
    return std::nullopt;
}

bool too_strong(const World& world, const Content& content, const Monster& monster) {
    const MonsterType& type = content.monsters.at(monster.type);
    return !type.boss && !monster.hunting() && type.health > OUTWEIGHED * full_health(world.party);
}

std::vector<int> spans_to_use(const World& world, const Content& content, const FixtureId& id) {
    const Level& level = level_of(world, content);
    const Layout& layout = level.layout;
    std::vector<int> spans = spans_around(layout, level.fixtures.at(id.text).at);
    std::erase_if(spans, [&](int span) {
        return !within_reach(world, content, id,
                             raised(layout.middle(layout.spans[span]), EYE_HEIGHT));
    });
    return spans;
}

std::vector<int> spans_in(const Layout& layout, const Zone& zone) {
    std::vector<int> spans;
    const Cell low = layout.cell_at(flat(glm::min(zone.from, zone.to)));
    const Cell high = layout.cell_at(flat(glm::max(zone.from, zone.to)));
    for (Cell cell = glm::max(low, 0); cell.y <= std::min(high.y, layout.size.y); ++cell.y) {
        for (cell.x = std::max(low.x, 0); cell.x <= std::min(high.x, layout.size.x); ++cell.x) {
            for (const Span& span : layout.spans_in(cell)) {
                if (zone.contains(layout.middle(span))) {
                    spans.push_back(layout.index_of(span));
                }
            }
        }
    }
    return spans;
}

std::vector<int> errand_spans(const World& world, const Content& content,
                              const std::set<FixtureId>& browsed) {
    const Level& level = level_of(world, content);
    const Layout& layout = level.layout;
    std::vector<int> spans;
    for (const auto& entry : level.fixtures) {
        if (const FixtureId id{entry.first}; worth_using(world, content, id, browsed)) {
            std::ranges::copy(spans_to_use(world, content, id), std::back_inserter(spans));
        }
    }
    for (const Monster& monster : world.here().monsters) {
        if (!content.monsters.at(monster.type).immortal && !too_strong(world, content, monster)) {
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
        add_span_at(level_of(world, content).layout, remains->spot.position, spans);
    }
    return spans;
}

std::vector<int> story_spans(const World& world, const Content& content) {
    const Level& level = level_of(world, content);
    std::vector<int> spans;
    for (const auto& [name, trigger] : level.triggers) {
        if (trigger.zone && !trigger.repeats && !world.here().triggers.at(name) &&
            moves_the_story(trigger.effects) && all_hold(world, trigger.when)) {
            std::ranges::copy(spans_in(level.layout, *trigger.zone), std::back_inserter(spans));
        }
    }
    return spans;
}

} // namespace blobber
