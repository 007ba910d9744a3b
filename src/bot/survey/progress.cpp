#include "bot/survey/progress.h"

#include "base/overloaded.h"
#include "content/places.h"

namespace blobber::survey {
namespace {

int count_in(const std::map<ItemId, int>& counts, const ItemId& item) {
    const auto found = counts.find(item);
    return found != counts.end() ? found->second : 0;
}

} // namespace

bool Progress::could_hold(const Conditions& conditions) const {
    const Overloaded holds{
        [&](const condition::Carrying& test) {
            return !test.is || !content_.items.at(test.item).vital() ||
                   count_in(gained_, test.item) >= test.count;
        },
        [&](const condition::Flag& test) { return !test.is || flags_.contains(test.flag); },
        [&](const condition::In& test) { return levels.contains(test.level); },
        [&](const condition::Open& test) { return !test.is || open_.contains(test.fixture); },
        [&](const condition::Slain& test) { return slain.contains(test.monster); },
        [&](const condition::Said& test) { return !test.is || said.contains(test.topic); },
        [&](const condition::Stage& test) { return stages.contains(test.stage); },
        [&](const condition::Quest& test) {
            const auto found = quests.find(test.quest);
            return test.is <=
                   (found != quests.end() ? found->second : condition::Quest::Is::Unheard);
        },
        [](const auto&) { return true; }};
    return std::ranges::all_of(conditions,
                               [&](const Condition& each) { return std::visit(holds, each); });
}

bool Progress::could_afford(const Effects& effects) const {
    return std::ranges::all_of(effects, [&](const Effect& each) {
        const auto* take = std::get_if<effect::Take>(&each);
        return take == nullptr || count_in(spent_, take->item) == 0 ||
               count_in(gained_, take->item) - count_in(spent_, take->item) >= take->count;
    });
}

Powers Progress::powers() const {
    Powers powers;
    const Overloaded add{
        [&](const effect::Leap& leap) { powers.climb = std::max(powers.climb, leap.height); },
        [&](const effect::Afflict& boon) {
            const Stats& stats = content_.afflictions.at(boon.affliction).traits.stats;
            powers.climb = std::max(powers.climb, static_cast<float>(stats.flight));
            powers.walks_on_water |= stats.water_walking > 0 || stats.flight > 0;
        },
        [](const auto&) {}};
    for (const auto& [item, count] : gained_) {
        const SpellId& spell = content_.items.at(item).spell;
        for (const Effect& each :
             spell.empty() ? Effects{} : content_.spells.at(spell).strike.effects) {
            std::visit(add, each);
        }
    }
    return powers;
}

void Progress::apply(const Effects& effects, const LevelId& level) {
    const Overloaded happen{
        [&](const effect::Give& give) { gained_[give.item] += give.count; },
        [&](const effect::Take& take) {
            spent_[take.item] += content_.items.at(take.item).vital()
                                     ? std::min(take.count, count_in(gained_, take.item))
                                     : 0;
        },
        [&](const effect::SetFlag& set) { flags_.insert(set.flag); },
        [&](const effect::Move& move) {
            const bool lift = content_.levels.at(level).fixtures.at(move.fixture.text).rise > 0;
            if (lift || move.to != effect::Move::To::Shut) {
                work(level, move.fixture.text);
            }
        },
        [&](const effect::Muster& muster) { mustered.emplace(level, muster.group); },
        [&](const effect::Summon& summon) { slain.insert(summon.monster); },
        [&](const effect::Travel& travel) { enter(travel.to); },
        [](const auto&) {}};
    for (const Effect& each : effects) {
        std::visit(happen, each);
    }
}

void Progress::gain(const std::map<ItemId, int>& items) {
    for (const auto& [item, count] : items) {
        gained_[item] += count;
    }
}

void Progress::gain(const LootId& loot) {
    for (const LootRoll& roll :
         loot.empty() ? std::vector<LootRoll>{} : content_.loot.at(loot).rolls) {
        if (roll.chance < 100 || roll.items.size() + roll.tables.size() != 1) {
            continue;
        }
        if (roll.items.empty()) {
            gain(roll.tables.begin()->first);
        } else {
            gained_[roll.items.begin()->first] += roll.count.count + roll.count.bonus;
        }
    }
}

void Progress::enter(const PlaceId& id) {
    const Place place = split(content_, id);
    const auto [visit, first] = levels.try_emplace(place.level, content_, place.level);
    visit->second.enter(viewpoint_of(content_, place).at);
    for (const auto& [name, fixture] : content_.levels.at(place.level).fixtures) {
        if (first && fixture.starts_open) {
            open_.insert({part_id(place.level.text, name)});
        }
    }
}

void Progress::work(const LevelId& level, const std::string& fixture) {
    levels.at(level).work(fixture);
    open_.insert({part_id(level.text, fixture)});
}

} // namespace blobber::survey
