#include "sim/story/quests.h"

#include "sim/combat/effects.h"

#include <algorithm>

namespace blobber {
namespace {

using Stages = std::vector<QuestStage>;

/// The id of the first stage from `first` on that is not left out; empty if there is none.
std::string next_stage(const World& world, const Quest& quest, Stages::const_iterator first) {
    const auto next = std::find_if(first, quest.stages.end(), [&](const QuestStage& stage) {
        return all_hold(world, stage.when);
    });
    return next != quest.stages.end() ? next->id : "";
}

/// Passes every stage that is already met, and says whether there was one.
bool pass_stages(Scene& scene, const Quest& quest, QuestState& state) {
    const std::size_t before = state.passed.size();
    while (!state.done()) {
        const auto stage = std::ranges::find(quest.stages, state.stage, &QuestStage::id);
        if (!all_hold(scene.world, stage->until)) {
            break;
        }
        apply_effects(scene, stage->effects,
                      {.cause = quest.name, .position = scene.world.party.body.position});
        state.passed.push_back(stage->id);
        state.stage = next_stage(scene.world, quest, stage + 1);
    }
    return state.passed.size() > before;
}

/// Says whether anything changed.
bool advance_quest(Scene& scene, const QuestId& id, const Quest& quest) {
    World& world = scene.world;
    auto found = world.quests.find(id);
    const bool begins = found == world.quests.end();
    if (begins ? !all_hold(world, quest.begins) : found->second.done()) {
        return false;
    }
    if (begins) {
        std::string first = next_stage(world, quest, quest.stages.begin());
        found = world.quests.emplace(id, QuestState{.stage = std::move(first)}).first;
    }
    QuestState& state = found->second;
    if (!pass_stages(scene, quest, state) && !begins) {
        return false;
    }
    state.since = world.now;
    const EventKind news = begins ? EventKind::QuestBegun : EventKind::QuestAdvanced;
    scene.emit({.kind = state.done() ? EventKind::QuestDone : news,
                .position = world.party.eye(),
                .id = id.text,
                .text = state.done() ? quest.ending : stage_of(world, scene.content, id)->text,
                .sound = scene.content.rules.quest_sound});
    return true;
}

} // namespace

void advance_quests(Scene& scene) {
    // One may wait on another. A quest only ever goes forward, so this ends.
    for (bool changed = true; std::exchange(changed, false);) {
        for (const auto& [id, quest] : scene.content.quests) {
            changed |= advance_quest(scene, id, quest);
        }
    }
}

const QuestStage* stage_of(const World& world, const Content& content, const QuestId& id) {
    const auto state = world.quests.find(id);
    if (state == world.quests.end()) {
        return nullptr;
    }
    const Stages& stages = content.quests.at(id).stages;
    const auto stage = std::ranges::find(stages, state->second.stage, &QuestStage::id);
    return stage != stages.end() ? &*stage : nullptr;
}

std::vector<QuestId> open_quests(const World& world, const Content& content) {
    std::vector<QuestId> open;
    for (const auto& [id, state] : world.quests) {
        if (!state.done()) {
            open.push_back(id);
        }
    }
    std::ranges::stable_sort(open, std::greater{}, [&](const QuestId& id) {
        const Quest& quest = content.quests.at(id);
        return std::tuple{quest.main, world.quests.at(id).since, -quest.order};
    });
    return open;
}

void fit_quests(World& world, const Content& content) {
    for (auto& [id, state] : world.quests) {
        const Quest& quest = content.quests.at(id);
        const auto find = [&](const std::string& stage) {
            return std::ranges::find(quest.stages, stage, &QuestStage::id);
        };
        std::erase_if(state.passed,
                      [&](const std::string& each) { return find(each) == quest.stages.end(); });
        if (!state.done() && find(state.stage) == quest.stages.end()) {
            state.stage = next_stage(world, quest,
                                     state.passed.empty() ? quest.stages.begin()
                                                          : find(state.passed.back()) + 1);
        }
    }
}

} // namespace blobber
