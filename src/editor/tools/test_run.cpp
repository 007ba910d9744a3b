#include "editor/tools/test_run.h"

#include "content/places.h"
#include "sim/combat/effects.h"
#include "sim/items/stacks.h"
#include "sim/level/travel.h"

#include <algorithm>

namespace blobber::editor {
namespace {

/// Writes a past into a World that has none.
class Backstory {
public:
    Backstory(World& world, const Content& content) : world_{world}, content_{content} {}

    /// Passes the stages before that one, or all of them.
    void reach_stage(const QuestId& id, const std::string& stage) {
        const Quest& quest = content_.quests.at(id);
        if (!world_.quests.emplace(id, QuestState{stage}).second) {
            return; // Two quests may each wait on the other.
        }
        fulfil(quest.begins);
        for (auto earlier = quest.stages.begin();
             earlier != quest.stages.end() && earlier->id != stage; ++earlier) {
            if (all_hold(world_, earlier->when)) {
                fulfil(earlier->until);
                keep(earlier->effects);
                world_.quests.at(id).passed.push_back(earlier->id);
            }
        }
    }

    void operator()(const condition::Carrying& test) {
        Stacks& pack = world_.party.pack;
        const int lacking = test.count - count_of(pack, test.item);
        test.is ? put_new(world_, content_, pack, test.item, lacking)
                : use_up(pack, test.item, 1 - lacking);
    }
    void operator()(const condition::Flag& test) {
        keep({test.is ? Effect{effect::SetFlag{test.flag}} : Effect{effect::ClearFlag{test.flag}}});
    }
    void operator()(const condition::Said& test) {
        for (const auto& [id, person] : content_.people) {
            for (const Topic& topic : person.topics) {
                if (test.is && part_id(id.text, topic.id) == test.topic.text) {
                    world_.said.insert(std::ranges::lower_bound(world_.said, test.topic.text),
                                       test.topic.text);
                    keep(topic.effects);
                }
            }
        }
    }
    void operator()(const condition::Slain& test) {
        int dead = std::exchange(world_.lore[test.monster].slain, test.count);
        std::erase_if(world_.here().monsters, [&](const Monster& monster) {
            const bool dies = monster.type == test.monster && dead++ < test.count;
            if (dies) { // A body keeps it from being posted again.
                world_.here().corpses.push_back({monster.id, monster.name, monster.type,
                                                 monster.body.position, heading(0),
                                                 monster.body.height});
            }
            return dies;
        });
    }
    void operator()(const condition::Open& test) {
        const Place place = split(content_, test.fixture);
        const auto& fixtures = content_.levels.at(place.level).fixtures;
        if (const auto found = fixtures.find(place.name); found != fixtures.end()) {
            furnish(world_, content_, place.level);
            FixtureState& state = world_.levels.at(place.level).fixtures.at(place.name);
            state.open = test.is;
            state.progress = test.is ? content_.props.at(found->second.type).travel : Ticks{};
        }
    }
    void operator()(const condition::Quest& test) {
        if (test.is != condition::Quest::Is::Unheard) {
            const bool done = test.is == condition::Quest::Is::Done;
            reach_stage(test.quest, done ? "" : content_.quests.at(test.quest).stages.front().id);
        }
    }
    void operator()(const condition::Stage& test) {
        const std::size_t slash = test.stage.text.rfind('/');
        if (const QuestId quest{test.stage.text.substr(0, slash)};
            content_.quests.contains(quest)) {
            reach_stage(quest, test.stage.text.substr(slash + 1));
        }
    }
    /// An hour, a place or a wound is of the moment, and leaves nothing behind.
    void operator()(const auto& /*passing*/) {}

private:
    void fulfil(const Conditions& conditions) {
        for (const Condition& each : conditions) {
            if (!all_hold(world_, {each})) {
                std::visit(*this, each);
            }
        }
    }

    /// Those that last.
    void keep(Effects effects) {
        std::erase_if(effects, [](const Effect& each) {
            using namespace effect;
            return !(std::holds_alternative<Give>(each) || std::holds_alternative<Take>(each) ||
                     std::holds_alternative<SetFlag>(each) ||
                     std::holds_alternative<ClearFlag>(each) ||
                     std::holds_alternative<GiveExperience>(each));
        });
        Events unheard;
        Scene scene{world_, content_, unheard};
        apply_effects(scene, effects, {});
    }

    World& world_;
    const Content& content_;
};

/// Where the stage before it sent the party, or else the start of its own level.
Place place_before(const Content& content, const TestRun& run) {
    const std::vector<QuestStage>& stages = content.quests.at(run.quest).stages;
    const auto stage = std::ranges::find(stages, run.stage, &QuestStage::id);
    return stage == stages.begin() ? Place{split(content, stage->where).level}
                                   : split(content, std::prev(stage)->where);
}

} // namespace

Game set_up(const Content& content, const TestRun& run, std::uint64_t seed) {
    const Place place = run.quest.empty() ? Place{run.level} : place_before(content, run);
    Game game = new_game(content, place.level, seed);
    if (!run.quest.empty()) {
        Backstory{game.world, content}.reach_stage(run.quest, run.stage);
    }
    const Viewpoint from = run.from.value_or(viewpoint_of(content, place));
    travel(game.world, content, Spot{place.level, from.at, from.yaw});
    game.choices.aim = game.world.party.aim;
    return game;
}

} // namespace blobber::editor
