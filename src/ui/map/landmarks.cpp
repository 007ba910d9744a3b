// Gathers the landmarks that the party knows of.
#include "ui/map/landmarks.h"

#include "content/places.h"
#include "sim/story/conditions.h"

#include <algorithm>

namespace blobber::ui {
namespace {

using Landmarks = std::vector<Landmark>;

/// Nothing unless the effects carry the party off.
std::optional<Landmark> way_out_at(const Content& content, Vec2 point, const Effects& effects) {
    for (const Effect& each : effects) {
        if (const auto* travel = std::get_if<effect::Travel>(&each)) {
            return Landmark{LandmarkKind::WayOut, point,
                            "To " + content.levels.at(split(content, travel->to).level).name};
        }
        if (std::holds_alternative<effect::Descend>(each)) {
            return Landmark{LandmarkKind::WayOut, point, "To the next floor"};
        }
    }
    return {};
}

std::optional<Landmark> landmark_of(const Content& content, const Fixture& fixture,
                                    const FixtureState& state) {
    const Vec2 point = flat(fixture.at);
    if (content.props.at(fixture.type).hidden && !state.spotted && !state.used) {
        return {};
    }
    if (!fixture.stock.empty()) {
        return Landmark{LandmarkKind::Shop, point, content.stocks.at(fixture.stock).name};
    }
    if (!fixture.person.empty()) {
        const Person& person = content.people.at(fixture.person);
        return Landmark{LandmarkKind::Person, point, person.name, person.portrait};
    }
    if (fixture.waystone) {
        return Landmark{LandmarkKind::Waystone, point, fixture.name};
    }
    if (!fixture.descent.empty()) {
        return Landmark{LandmarkKind::WayOut, point, content.descents.at(fixture.descent).name};
    }
    if (fixture.is_chest() && (!state.used || !state.items.empty())) {
        return Landmark{LandmarkKind::Loot, point};
    }
    return way_out_at(content, point, fixture.effects);
}

void add_the_levels_own(Landmarks& landmarks, const Content& content, const World& world) {
    const Level& level = level_of(world, content);
    const LevelState& here = world.here();
    const auto seen = [&](Vec2 point) { return here.explored.has(level.layout.cell_at(point)); };
    const auto add = [&](std::optional<Landmark> landmark) {
        if (landmark) {
            landmarks.push_back(std::move(*landmark));
        }
    };
    for (const auto& [name, trap] : level.traps) {
        const TrapState& state = here.traps.at(name);
        if ((state.spotted || state.fired_at) && !state.disarmed) {
            landmarks.push_back({LandmarkKind::Trap, flat(trap.at)});
        }
    }
    for (const auto& [name, fixture] : level.fixtures) {
        // One that is set in a wall is seen from the floor before it.
        const bool known = seen(flat(fixture.at)) ||
                           (level.layout.spans_in(level.layout.cell_at(flat(fixture.at))).empty() &&
                            seen(flat(fixture.at) + heading(fixture.yaw)));
        if (known && all_hold(world, fixture.when)) {
            add(landmark_of(content, fixture, here.fixtures.at(name)));
        }
    }
    for (const auto& [name, trigger] : level.triggers) {
        if (trigger.zone && trigger.repeats) {
            const Vec2 middle = flat(trigger.zone->from + trigger.zone->to) / 2.0F;
            add(seen(middle) ? way_out_at(content, middle, trigger.effects) : std::nullopt);
        }
    }
}

} // namespace

std::vector<Landmark> landmarks_of(const Content& content, const World& world,
                                   const std::optional<Goal>& goal) {
    const Party& party = world.party;
    Landmarks landmarks;
    add_the_levels_own(landmarks, content, world);
    for (const Pile& pile : world.here().piles) {
        landmarks.push_back({LandmarkKind::Loot, flat(pile.position)});
    }
    for (const MapNote& note : world.here().notes) {
        landmarks.push_back({LandmarkKind::Note, note.at, note.text});
    }
    if (party.shrine.level == world.level) {
        landmarks.push_back({LandmarkKind::Shrine, flat(party.shrine.position)});
    }
    if (party.remains && party.remains->spot.level == world.level) {
        landmarks.push_back({LandmarkKind::Remains, flat(party.remains->spot.position)});
    }
    if (goal) {
        const std::string onward =
            goal->beyond.empty() ? "" : ": on to " + std::string(goal->beyond);
        landmarks.push_back({LandmarkKind::Quest, goal->point, std::string(goal->quest) + onward});
    }
    std::ranges::stable_sort(landmarks, {}, &Landmark::kind);
    return landmarks;
}

} // namespace blobber::ui
