#include "sim/story/conditions.h"

#include "base/calendar.h"
#include "sim/actor/order.h"
#include "sim/actor/sheet.h"
#include "sim/items/stacks.h"

namespace blobber {
namespace {

/// The `part` of an id that is written `owner/part`; nothing if it is another's.
std::optional<std::string_view> part_within(std::string_view owner, std::string_view id) {
    if (!id.starts_with(owner) || !id.substr(owner.size()).starts_with('/')) {
        return std::nullopt;
    }
    return id.substr(owner.size() + 1);
}

/// Tests one condition.
struct Holds {
    const World& world;

    bool operator()(const condition::Carrying& test) const {
        return (count_of(world.party.pack, test.item) >= test.count) == test.is;
    }
    bool operator()(const condition::Flag& test) const {
        return std::ranges::binary_search(world.flags, test.flag) == test.is;
    }
    bool operator()(const condition::Hunted& test) const { return hunted(world) == test.is; }
    bool operator()(const condition::Resting& test) const {
        return world.party.camp.has_value() == test.is;
    }
    bool operator()(const condition::In& test) const { return world.level == test.level; }
    bool operator()(const condition::Hurt& test) const {
        return std::ranges::any_of(world.party.members, [&](const Member& member) {
            return member.actor.health * 100 < member.actor.max_health * test.below;
        });
    }
    bool operator()(const condition::Hour& test) const {
        const auto since_from = [&](int hour) {
            return (hour - test.from + HOURS_A_DAY) % HOURS_A_DAY;
        };
        return since_from(Date::of(world.now).hour) < since_from(test.to);
    }
    bool operator()(const condition::Open& test) const {
        const bool open = std::ranges::any_of(world.levels, [&](const auto& visited) {
            const auto name = part_within(visited.first.text, test.fixture.text);
            const auto& fixtures = visited.second.fixtures;
            const auto found = name ? fixtures.find(std::string{*name}) : fixtures.end();
            return found != fixtures.end() && found->second.open;
        });
        return open == test.is;
    }
    bool operator()(const condition::Slain& test) const {
        const auto found = world.lore.find(test.monster);
        return found != world.lore.end() && found->second.slain >= test.count;
    }
    bool operator()(const condition::Skilled& test) const {
        return std::ranges::any_of(world.party.members, [&](const Member& member) {
            return member.actor.health > 0 && rank_in(member, test.skill) >= test.rank;
        });
    }
    bool operator()(const condition::Said& test) const {
        return std::ranges::binary_search(world.said, test.topic.text) == test.is;
    }
    bool operator()(const condition::Quest& test) const {
        using Is = condition::Quest::Is;
        const auto found = world.quests.find(test.quest);
        return test.is == (found == world.quests.end() ? Is::Unheard
                           : found->second.done()      ? Is::Done
                                                       : Is::UnderWay);
    }
    bool operator()(const condition::Stage& test) const {
        return std::ranges::any_of(world.quests, [&](const auto& begun) {
            return part_within(begun.first.text, test.stage.text) == begun.second.stage;
        });
    }
};

} // namespace

bool all_hold(const World& world, const Conditions& conditions) {
    return std::ranges::all_of(
        conditions, [&](const Condition& each) { return std::visit(Holds{world}, each); });
}

} // namespace blobber
