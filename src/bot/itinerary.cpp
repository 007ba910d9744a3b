#include "bot/itinerary.h"

#include "content/places.h"
#include "sim/level/journeys.h"
#include "sim/party/care.h"
#include "sim/story/quests.h"

namespace blobber {
namespace {

/// Grows whenever something happens that may open a new way.
int story_so_far(const World& world, const Content& content) {
    auto count = static_cast<int>(world.said.size());
    for (const auto& [id, quest] : world.quests) {
        count += 1 + static_cast<int>(quest.passed.size());
    }
    return count + static_cast<int>(std::ranges::count_if(
                       world.party.pack,
                       [&](const Stack& stack) { return content.items.at(stack.type).vital(); })) *
                       1000;
}

/// The most that one of its monsters is worth: of those that live, if it has been visited.
int peril_of(const World& world, const Content& content, const LevelId& level) {
    int most = 0;
    const auto count = [&](const MonsterTypeId& type) {
        most = std::max(most, content.monsters.at(type).experience);
    };
    if (const auto state = world.levels.find(level); state != world.levels.end()) {
        std::ranges::for_each(state->second.monsters, count, &Monster::type);
    } else {
        for (const auto& [name, placed] : content.levels.at(level).monsters) {
            count(placed.type);
        }
    }
    return most;
}

bool raises_the_dead(const Content& content, const Level& level) {
    return std::ranges::any_of(level.fixtures, [&](const auto& entry) {
        const StockId& stock = entry.second.stock;
        return !stock.empty() &&
               std::ranges::any_of(content.stocks.at(stock).services, [&](const CostId& service) {
                   return has_effect<effect::Revive>(content.costs.at(service).effects);
               });
    });
}

/// To be sent to a door is to be sent through it.
LevelId level_meant_by(const Content& content, const PlaceId& id) {
    const Place place = split(content, id);
    const auto& fixtures = content.levels.at(place.level).fixtures;
    const auto door = fixtures.find(place.name);
    for (const Effect& each : door != fixtures.end() ? door->second.effects : Effects{}) {
        if (const auto* travel = std::get_if<effect::Travel>(&each)) {
            return split(content, travel->to).level;
        }
    }
    return place.level;
}

/// Where its remains lie, where the dead can be raised, and where the journal sends it.
std::vector<LevelId> wanted_levels(const World& world, const Content& content) {
    std::vector<LevelId> levels;
    for (const QuestId& quest : open_quests(world, content)) {
        levels.push_back(level_meant_by(content, stage_of(world, content, quest)->where));
    }
    const bool bereaved = has_dead(content, world.party);
    for (const auto& [id, state] : world.levels) {
        if (bereaved && raises_the_dead(content, level_of(world, content, id))) {
            levels.push_back(id);
        }
    }
    std::ranges::stable_sort(levels, {},
                             [&](const LevelId& id) { return peril_of(world, content, id); });
    if (world.party.remains) {
        levels.insert(levels.begin(), world.party.remains->spot.level);
    }
    // With nothing else to go on, it looks wherever it has not been.
    for (const auto& [id, level] : content.levels) {
        if (!world.levels.contains(id)) {
            levels.push_back(id);
        }
    }
    return levels;
}

} // namespace

std::vector<PlaceId> Itinerary::ways_on(const World& world, const Content& content) {
    const int story = story_so_far(world, content);
    spent_[world.level] = story;
    std::vector<PlaceId> ways;
    for (const LevelId& level : wanted_levels(world, content)) {
        const auto spent = spent_.find(level);
        const std::optional<PlaceId> way = spent == spent_.end() || spent->second != story
                                               ? way_toward(world, content, level)
                                               : std::nullopt;
        if (way && std::ranges::count(ways, *way) == 0) {
            ways.push_back(*way);
        }
    }
    return ways;
}

void Itinerary::give_up(const World& world, const Content& content, const PlaceId& way) {
    for (const auto& [id, level] : content.levels) {
        if (id != world.level && way_toward(world, content, id) == way) {
            spent_[id] = story_so_far(world, content);
        }
    }
}

} // namespace blobber
