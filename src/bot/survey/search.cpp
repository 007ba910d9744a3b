#include "bot/survey/search.h"

#include "bot/survey/pits.h"
#include "bot/survey/progress.h"

#include <fmt/core.h>

#include <functional>

namespace blobber::survey {
namespace {

class Search {
public:
    Search(const Content& content, const LevelId& first) : content_{content}, progress_{content} {
        progress_.gain(content.rules.pack);
        progress_.enter({first.text});
        for (bool going = true; going;) {
            const std::size_t before = deeds_.size();
            going = false;
            for (auto& [level, reach] : progress_.levels) {
                going |= reach.spread(progress_.powers());
                try_level(level, reach);
            }
            try_story();
            going |= deeds_.size() > before;
        }
    }

    [[nodiscard]] Explored explored() const {
        Explored all{deeds_};
        for (const auto& [level, reach] : progress_.levels) {
            all.pits[level] = pits_in(content_.levels.at(level), reach);
        }
        return all;
    }

private:
    /// Does it if it has not been done and can be, and says whether it did.
    bool attempt(const std::string& deed, const Conditions& needs, const Effects& effects,
                 const LevelId& level = {}, const std::function<bool()>& at_hand = {}) {
        if (deeds_.contains(deed) || !progress_.could_hold(needs) ||
            !progress_.could_afford(effects) || (at_hand && !at_hand())) {
            return false;
        }
        deeds_.insert(deed);
        progress_.apply(effects, level);
        return true;
    }

    void try_fixture(const LevelId& level, const Reach& reach, const std::string& name,
                     const Fixture& fixture) {
        const auto at_hand = [&] {
            return fixture.by_hand && progress_.could_hold(fixture.when) && reach.touches(name);
        };
        if (!attempt(deed_in(level, "fixtures", name), fixture.needs, fixture.effects, level,
                     at_hand)) {
            return;
        }
        progress_.work(level, name);
        progress_.gain(fixture.holds);
        progress_.gain(fixture.loot);
        if (!fixture.stock.empty()) {
            progress_.gain(content_.stocks.at(fixture.stock).items);
        }
        if (!fixture.person.empty()) {
            met_.insert(fixture.person);
        }
    }

    void try_monster(const LevelId& level, const Reach& reach, const std::string& name,
                     const PlacedMonster& monster) {
        const auto at_hand = [&] {
            return (!monster.absent || progress_.mustered.contains({level, {monster.group}})) &&
                   reach.sees(monster.at);
        };
        if (!attempt(deed_in(level, "monsters", name), {}, monster.on_death, level, at_hand)) {
            return;
        }
        const MonsterType& type = content_.monsters.at(monster.type);
        progress_.slain.insert(monster.type);
        progress_.gain(type.loot);
        progress_.apply(type.on_death);
        for (const Effects& effects : monster.on_phase) {
            progress_.apply(effects, level);
        }
    }

    void try_level(const LevelId& id, const Reach& reach) {
        const Level& level = content_.levels.at(id);
        for (const auto& [name, fixture] : level.fixtures) {
            try_fixture(id, reach, name, fixture);
        }
        for (const auto& [name, monster] : level.monsters) {
            try_monster(id, reach, name, monster);
        }
        for (const auto& [name, trigger] : level.triggers) {
            attempt(deed_in(id, "triggers", name), trigger.when, trigger.effects, id,
                    [&zone = trigger.zone, &reach] { return !zone || reach.enters(*zone); });
        }
        for (std::size_t index = 0; index < level.routines.size(); ++index) {
            const Routine& routine = level.routines[index];
            attempt(deed_in(id, "routines", std::to_string(index)), routine.when, routine.effects,
                    id);
        }
    }

    void try_topics(const PersonId& id) {
        for (const Topic& topic : content_.people.at(id).topics) {
            const TopicId said{part_id(id.text, topic.id)};
            if ((topic.after.empty() || progress_.said.contains({part_id(id.text, topic.after)})) &&
                progress_.could_hold(topic.when) &&
                attempt("people/" + said.text, topic.needs, topic.effects)) {
                progress_.said.insert(said);
            }
        }
    }

    void try_quest(const QuestId& id, const Quest& quest) {
        using Is = condition::Quest::Is;
        attempt("quests/" + id.text, quest.begins, {});
        if (!deeds_.contains("quests/" + id.text)) {
            return;
        }
        progress_.quests.try_emplace(id, Is::UnderWay);
        for (const QuestStage& stage : quest.stages) {
            if (!progress_.could_hold(stage.when)) {
                continue;
            }
            if (progress_.stages.insert({part_id(id.text, stage.id)}).second) {
                deeds_.insert(deed_of(id, stage) + "/begun");
            }
            attempt(deed_of(id, stage), stage.until, stage.effects);
            if (!deeds_.contains(deed_of(id, stage))) {
                return;
            }
        }
        progress_.quests[id] = Is::Done;
    }

    void try_story() {
        for (const PersonId& id : met_) {
            try_topics(id);
        }
        for (const auto& [id, quest] : content_.quests) {
            try_quest(id, quest);
        }
        for (const auto& [id, event] : content_.events) {
            attempt("events/" + id.text, event.when, event.effects);
        }
    }

    const Content& content_;
    Progress progress_;
    std::set<PersonId> met_;
    Deeds deeds_;
};

} // namespace

std::string deed_in(const LevelId& level, std::string_view kind, const std::string& name) {
    return fmt::format("levels/{}/{}/{}", level.text, kind, name);
}

std::string deed_of(const QuestId& quest, const QuestStage& stage) {
    return fmt::format("quests/{}/stages/{}", quest.text, stage.id);
}

Explored explore_from(const Content& content, const LevelId& first) {
    return Search{content, first}.explored();
}

} // namespace blobber::survey
