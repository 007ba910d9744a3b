// Finds the followed quest's place, or the way out toward it.
#include "ui/story/following.h"

#include "content/places.h"
#include "sim/level/journeys.h"
#include "sim/story/quests.h"

namespace blobber::ui {

QuestId followed_quest(const World& world, const Content& content, const QuestId& picked) {
    if (stage_of(world, content, picked) != nullptr) {
        return picked;
    }
    const std::vector<QuestId> open = open_quests(world, content);
    return open.empty() ? QuestId{} : open.front();
}

std::optional<Goal> goal_of(const World& world, const Content& content, const QuestId& picked) {
    const QuestId quest = followed_quest(world, content, picked);
    const QuestStage* stage = stage_of(world, content, quest);
    if (stage == nullptr || stage->where.empty()) {
        return {};
    }
    const std::string& name = content.quests.at(quest).name;
    const Place place = split(content, stage->where);
    if (place.level == world.level) {
        return Goal{name, flat(viewpoint_of(content, place).at)};
    }
    const std::optional<PlaceId> way = way_toward(world, content, place.level);
    if (!way) {
        return {};
    }
    return Goal{name,
                flat(viewpoint_of(content, level_of(world, content), split(content, *way).name).at),
                content.levels.at(place.level).name};
}

} // namespace blobber::ui
