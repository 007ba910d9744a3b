#include "sim/level/journeys.h"

#include "content/places.h"
#include "sim/level/fixture_use.h"
#include "sim/level/travel.h"

#include <deque>
#include <set>

namespace blobber {
namespace {

struct WayOut {
    PlaceId place;
    LevelId leads_to;
};

std::vector<WayOut> ways_out_of(const World& world, const Content& content, const LevelId& id) {
    std::vector<WayOut> ways;
    const auto add = [&](const std::string& name, const Effects& effects) {
        for (const Effect& each : effects) {
            if (const auto* travel = std::get_if<effect::Travel>(&each)) {
                ways.push_back({{part_id(id.text, name)}, split(content, travel->to).level});
            }
        }
    };
    const Level& level = level_of(world, content, id);
    for (const auto& [name, fixture] : level.fixtures) {
        add(name, fixture.effects);
    }
    for (const auto& [name, trigger] : level.triggers) {
        add(name, trigger.zone ? trigger.effects : Effects{});
    }
    return ways;
}

} // namespace

std::vector<Waystone> known_waystones(const World& world, const Content& content) {
    std::vector<Waystone> stones;
    for (const auto& [id, state] : world.levels) {
        const Level& level = level_of(world, content, id);
        for (const auto& [name, fixture] : level.fixtures) {
            if (fixture.waystone && state.fixtures.at(name).used) {
                stones.push_back(
                    {{part_id(id.text, name)}, fixture.name.empty() ? level.name : fixture.name});
            }
        }
    }
    return stones;
}

std::optional<Refusal> refusal(const World& world, const Content& content,
                               const command::Journey& journey) {
    if (auto away = refusal(world, content, command::Use{journey.from})) {
        return away;
    }
    const std::vector<Waystone> stones = known_waystones(world, content);
    const PlaceId here{part_id(world.level.text, journey.from.text)};
    if (std::ranges::count(stones, here, &Waystone::place) == 0 ||
        std::ranges::count(stones, journey.to, &Waystone::place) == 0) {
        return Refusal{"Only waystones that you have touched lead to each other."};
    }
    if (journey.to == here) {
        return Refusal{"You are there already."};
    }
    return std::nullopt;
}

void carry_out(Scene& scene, const command::Journey& journey) {
    scene.journey = journey.to;
}

void arrive_at(Scene& scene, const PlaceId& id) {
    World& world = scene.world;
    const Place place = split(scene.content, id);
    const Viewpoint spot = viewpoint_of(scene.content, place);
    travel(world, scene.content, Spot{place.level, spot.at, spot.yaw});
    world.party.noise_until = world.now;
    // To arrive on a way out is not to take it.
    for (const auto& [name, trigger] : scene.content.levels.at(place.level).triggers) {
        if (trigger.repeats && trigger.zone) {
            world.here().triggers.at(name) = trigger.zone->contains(world.party.body.position);
        }
    }
    scene.emit({.kind = EventKind::Arrived, .position = world.party.eye(), .id = id.text});
}

std::optional<PlaceId> way_toward(const World& world, const Content& content, const LevelId& to) {
    const LevelId& from = world.level;
    const std::vector<WayOut> first = ways_out_of(world, content, from);
    std::deque<WayOut> frontier{first.begin(), first.end()};
    for (std::set<LevelId> seen{from}; !frontier.empty(); frontier.pop_front()) {
        const WayOut way = frontier.front();
        if (way.leads_to == to) {
            return way.place;
        }
        if (seen.insert(way.leads_to).second) {
            for (const WayOut& further : ways_out_of(world, content, way.leads_to)) {
                frontier.push_back({way.place, further.leads_to});
            }
        }
    }
    return std::nullopt;
}

} // namespace blobber
