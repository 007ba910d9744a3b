#include "bot/puzzles.h"

#include "bot/errands.h"
#include "bot/navigator.h"
#include "sim/level/fixture_use.h"
#include "sim/level/traps.h"
#include "sim/story/conditions.h"

#include <deque>
#include <set>

namespace blobber {
namespace {

constexpr std::size_t MOST_TRIES = 600;
/// One trigger may wait on another's flag.
constexpr int TRIGGER_ROUNDS = 3;

bool is_wired(const Fixture& fixture) {
    return fixture.by_hand && !fixture.is_chest() && !leads_away(fixture.effects) &&
           has_effect<effect::Move, effect::SetFlag, effect::ClearFlag>(fixture.effects);
}

std::vector<FixtureId> controls_at_hand(const World& world, const Content& content) {
    std::vector<FixtureId> controls;
    Navigator navigator;
    for (const auto& [name, fixture] : level_of(world, content).fixtures) {
        if (is_wired(fixture) && offers_use(world, content, {name})) {
            navigator.plan(world, content, spans_to_use(world, content, {name}));
            if (navigator.leg(world, content)) {
                controls.push_back({name});
            }
        }
    }
    return controls;
}

std::vector<bool> positions_of(const World& world) {
    std::vector<bool> open;
    for (const auto& [name, state] : world.here().fixtures) {
        open.push_back(state.open);
    }
    return open;
}

/// Cheap to copy: it has no map, and of other levels only what stands open, which a condition may
/// ask.
World for_trials(World world) {
    for (auto& [id, state] : world.levels) {
        state.explored = {};
        if (id != world.level) {
            std::erase_if(state.fixtures, [](const auto& entry) { return !entry.second.open; });
            state = LevelState{.fixtures = std::move(state.fixtures)};
        }
    }
    return world;
}

World after_using(World world, const Content& content, const FixtureId& control) {
    Events unheard;
    Scene scene{world, content, unheard};
    carry_out(scene, command::Use{control});
    for (int round = 0; round < TRIGGER_ROUNDS; ++round) {
        run_triggers(scene);
    }
    return world;
}

} // namespace

std::optional<FixtureId> next_move(const World& world, const Content& content,
                                   const std::function<bool(const World&)>& solved) {
    const std::vector<FixtureId> controls = controls_at_hand(world, content);
    const Level& level = level_of(world, content);
    std::deque<std::pair<World, FixtureId>> frontier{{for_trials(world), {}}};
    std::set seen{std::pair{world.flags, positions_of(world)}};
    for (; !frontier.empty() && seen.size() < MOST_TRIES; frontier.pop_front()) {
        for (const FixtureId& control : controls) {
            const auto& [before, first] = frontier.front();
            if (!offers_use(before, content, control) ||
                !all_hold(before, level.fixtures.at(control.text).needs)) {
                continue;
            }
            World after = after_using(before, content, control);
            if (!seen.emplace(after.flags, positions_of(after)).second) {
                continue;
            }
            const FixtureId& opening = first.empty() ? control : first;
            if (solved(after)) {
                return opening;
            }
            frontier.emplace_back(std::move(after), opening);
        }
    }
    return std::nullopt;
}

} // namespace blobber
