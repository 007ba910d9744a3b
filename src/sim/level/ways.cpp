#include "sim/level/ways.h"

#include "content/layout_builder.h"
#include "sim/combat/effects.h"
#include "sim/level/fixture_motion.h"

#include <algorithm>
#include <numeric>

namespace blobber {
namespace {

bool leads_to_party(const Scene& scene, Vec3 origin) {
    return ways_from(scene.world, scene.content, origin)
        .entry(scene.level.layout, scene.world.party.body.position)
        .has_value();
}

/// Opens the doors that these effects can have shut, and says whether there were any.
bool undo_shutting(Scene& scene, const Effects& effects) {
    bool undone = false;
    for (const Effect& each : effects) {
        const auto* move = std::get_if<effect::Move>(&each);
        if (move != nullptr && move->to != effect::Move::To::Open &&
            !scene.here.fixtures.at(move->fixture.text).open &&
            scene.content.props.at(scene.level.fixtures.at(move->fixture.text).type).blocks ==
                Blocks::UntilOpen) {
            send_fixture(scene, move->fixture, true);
            undone = true;
        }
    }
    return undone;
}

/// A second time, they give nothing and raise nothing.
bool repeatable(const Effects& effects) {
    return std::ranges::all_of(effects, [](const Effect& each) {
        return std::holds_alternative<effect::Move>(each) ||
               std::holds_alternative<effect::Say>(each) ||
               std::holds_alternative<effect::SetFlag>(each);
    });
}

/// A trigger that shut in a boss will do so again, while there is one to shut in.
void reopen_doors(Scene& scene) {
    const bool boss_lives = std::ranges::any_of(scene.here.monsters, [&](const Monster& monster) {
        return scene.content.monsters.at(monster.type).boss;
    });
    for (const auto& [name, trigger] : scene.level.triggers) {
        if (bool& fired = scene.here.triggers.at(name);
            fired && undo_shutting(scene, trigger.effects)) {
            fired = !(boss_lives && trigger.zone && repeatable(trigger.effects));
        }
    }
    for (const auto& [name, fixture] : scene.level.fixtures) {
        if (scene.here.fixtures.at(name).used) {
            undo_shutting(scene, fixture.effects);
        }
    }
    for (const Corpse& corpse : scene.here.corpses) {
        if (const auto placed = scene.level.monsters.find(corpse.name);
            placed != scene.level.monsters.end()) {
            undo_shutting(scene, placed->second.on_death);
        }
    }
}

/// Each lift goes to the end at which it can be boarded, if that is only one.
void recall_lifts(Scene& scene, const DistanceField& ways) {
    const Layout& layout = scene.level.layout;
    for (const auto& entry : scene.level.fixtures) {
        const Fixture& lift = entry.second;
        if (lift.rise == 0) {
            continue;
        }
        const Solid platform = solid_of(lift, scene.content.props.at(lift.type));
        const auto boarded_at = [&](float height) {
            return std::ranges::any_of(layout.spans, [&](const Span& span) {
                const Vec3 middle = layout.middle(span);
                return ways.distance(layout.index_of(span)) &&
                       std::abs(middle.y - height) <= STEP_HEIGHT &&
                       platform.distance(flat(middle)) <= layout.cell_size;
            });
        };
        if (const bool top = boarded_at(lift.at.y + lift.rise); top != boarded_at(lift.at.y)) {
            send_fixture(scene, {entry.first}, top);
        }
    }
}

} // namespace

bool opens_to_party(const World& world, const Content& content, const FixtureId& door) {
    const Fixture& fixture = level_of(world, content).fixtures.at(door.text);
    return world.here().fixtures.at(door.text).open ||
           (fixture.by_hand && all_hold(world, fixture.needs));
}

DistanceField::Toll walking_toll(const World& world, const Content& content) {
    const Layout& layout = level_of(world, content).layout;
    return [&world, &content, &layout](const Link& link, int /*to*/) {
        const bool passable =
            link.drop == 0 && !layout.spans[link.from].deep &&
            admits(link, PARTY_RADIUS, PARTY_HEIGHT) &&
            (link.door < 0 || opens_to_party(world, content, layout.obstacles[link.door].fixture));
        return passable ? std::optional{link.length} : std::nullopt;
    };
}

DistanceField ways_from(const World& world, const Content& content, Vec3 origin) {
    const Layout& layout = level_of(world, content).layout;
    DistanceField ways;
    ways.build(layout, spans_under(layout, origin), WHOLE_LEVEL, walking_toll(world, content));
    return ways;
}

std::vector<int> safe_ground(const World& world, const Content& content, Vec3 origin) {
    const Level& level = level_of(world, content);
    const Layout& layout = level.layout;
    const DistanceField ways = ways_from(world, content, origin);
    std::vector<int> spans(layout.spans.size());
    std::iota(spans.begin(), spans.end(), 0);
    std::erase_if(spans, [&](int index) {
        const Span& span = layout.spans[index];
        const auto harms_it = [&](const auto& entry) {
            const TrapType& trap = content.traps.at(entry.second.type);
            return !world.here().traps.at(entry.first).disarmed &&
                   glm::distance(entry.second.at, layout.middle(span)) <=
                       std::min(trap.senses, trap.strike.reach) + PARTY_RADIUS;
        };
        const auto moves = [&](int obstacle) {
            return layout.obstacles[obstacle].rise != 0 || layout.obstacles[obstacle].gives_way;
        };
        return !ways.distance(index) || cut_off(layout, span) ||
               std::ranges::any_of(level.traps, harms_it) ||
               std::ranges::any_of(layout.obstacles_in(span.cell), moves);
    });
    std::ranges::sort(spans, {}, [&](int span) { return std::pair{*ways.distance(span), span}; });
    return spans;
}

Vec3 safe_ground_near_party(const World& world, const Content& content, Vec3 origin) {
    const Layout& layout = level_of(world, content).layout;
    const Vec3 feet = world.party.body.position;
    // Nearest on foot, through any door and down any drop; failing that, in a straight line.
    DistanceField to_party;
    to_party.build(layout, spans_under(layout, feet), WHOLE_LEVEL,
                   [](const Link& link, int /*to*/) { return std::optional{link.length}; });
    const std::vector<int> spans = safe_ground(world, content, origin);
    const auto nearest = std::ranges::min_element(spans, {}, [&](int span) {
        return std::pair{to_party.distance(span).value_or(WHOLE_LEVEL),
                         glm::distance(layout.middle(layout.spans[span]), feet)};
    });
    return nearest != spans.end() ? layout.middle(layout.spans[*nearest]) : origin;
}

void reopen_ways(Scene& scene, Vec3 origin) {
    if (!leads_to_party(scene, origin)) {
        reopen_doors(scene);
    }
    recall_lifts(scene, ways_from(scene.world, scene.content, origin));
}

} // namespace blobber
