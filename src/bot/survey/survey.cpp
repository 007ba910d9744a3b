#include "bot/survey/survey.h"

#include "bot/survey/search.h"
#include "content/adventures.h"
#include "content/places.h"

#include <fmt/core.h>

namespace blobber::survey {
namespace {

/// What would be lost with these, in words; empty if nothing that matters.
std::string stake_of(const Content& content, const Effects& effects,
                     const std::map<ItemId, int>& holds = {}) {
    std::vector<ItemId> items;
    for (const auto& entry : holds) {
        items.push_back(entry.first);
    }
    for (const Effect& each : effects) {
        if (const auto* give = std::get_if<effect::Give>(&each)) {
            items.push_back(give->item);
        } else if (const auto* travel = std::get_if<effect::Travel>(&each)) {
            return fmt::format("the way to \"{}\"", travel->to.text);
        } else if (std::holds_alternative<effect::Win>(each)) {
            return "the ending";
        }
    }
    const auto vital = std::ranges::find_if(
        items, [&](const ItemId& item) { return content.items.at(item).vital(); });
    return vital != items.end() ? fmt::format("the item \"{}\"", vital->text) : "";
}

/// Calls `action(deed, effects, holds)` for each thing in a level or a person that can be done.
template <class Action>
void for_each_deed(const Content& content, Action action) {
    const std::map<ItemId, int> nothing;
    for (const auto& [id, level] : content.levels) {
        for (const auto& [name, fixture] : level.fixtures) {
            action(deed_in(id, "fixtures", name), fixture.effects, fixture.holds);
        }
        for (const auto& [name, monster] : level.monsters) {
            action(deed_in(id, "monsters", name), monster.on_death, nothing);
        }
        for (const auto& [name, trigger] : level.triggers) {
            action(deed_in(id, "triggers", name), trigger.effects, nothing);
        }
    }
    for (const auto& [id, person] : content.people) {
        for (const Topic& topic : person.topics) {
            action("people/" + part_id(id.text, topic.id), topic.effects, nothing);
        }
    }
}

Explored all_that_can_be_done(const Content& content) {
    std::set<LevelId> led_to;
    for_each_deed(content, [&](const std::string&, const Effects& effects, const auto&) {
        for (const Effect& each : effects) {
            if (const auto* travel = std::get_if<effect::Travel>(&each)) {
                led_to.insert(split(content, travel->to).level);
            }
        }
    });
    for (const Adventure& adventure : adventures_of(content)) {
        led_to.erase(adventure.start);
    }
    // A level's pits are those of the first game that comes to it, which is the campaign if any.
    Explored all = explore_from(content, content.rules.first_level);
    for (const auto& [id, level] : content.levels) {
        if (id != content.rules.first_level && (!level.offer.empty() || !led_to.contains(id))) {
            Explored more = explore_from(content, id);
            all.deeds.merge(more.deeds);
            all.pits.merge(more.pits);
        }
    }
    return all;
}

void tell_of_pits(const Explored& explored, std::vector<std::string>& lines) {
    for (const auto& [level, pits] : explored.pits) {
        for (const Vec3 pit : pits) {
            lines.push_back(fmt::format("levels/{}: a party could get into the place at [{:g}, "
                                        "{:g}, {:g}], and never out",
                                        level.text, pit.x, pit.y, pit.z));
        }
    }
}

} // namespace

std::vector<std::string> dead_ends(const Content& content) {
    const Explored explored = all_that_can_be_done(content);
    const Deeds& deeds = explored.deeds;
    std::vector<std::string> lines;
    for_each_deed(content, [&](const std::string& deed, const Effects& effects, const auto& holds) {
        if (const std::string stake = stake_of(content, effects, holds);
            !stake.empty() && !deeds.contains(deed)) {
            lines.push_back(fmt::format("{}: no party could get to {}", deed, stake));
        }
    });
    for (const auto& [id, quest] : content.quests) {
        if (!deeds.contains("quests/" + id.text)) {
            lines.push_back(fmt::format("quests/{}: it could never begin", id.text));
        }
        for (const QuestStage& stage : quest.stages) {
            if (const std::string deed = deed_of(id, stage);
                deeds.contains(deed + "/begun") && !deeds.contains(deed)) {
                lines.push_back(deed + ": no party could get past it");
            }
        }
    }
    tell_of_pits(explored, lines);
    return lines;
}

std::vector<std::string> out_of_reach(const Content& content, const LevelId& level) {
    const Explored explored = explore_from(content, level);
    std::vector<std::string> lines;
    const auto require = [&](std::string_view kind, const std::string& name) {
        if (const std::string deed = deed_in(level, kind, name); !explored.deeds.contains(deed)) {
            lines.push_back(deed + ": no party could get to it");
        }
    };
    const Level& plan = content.levels.at(level);
    for (const auto& [name, fixture] : plan.fixtures) {
        if (fixture.by_hand) {
            require("fixtures", name);
        }
    }
    for (const auto& entry : plan.monsters) {
        require("monsters", entry.first);
    }
    for (const auto& entry : plan.triggers) {
        require("triggers", entry.first);
    }
    tell_of_pits(explored, lines);
    return lines;
}

} // namespace blobber::survey
