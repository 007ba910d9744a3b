#include "save/invariants.h"

#include "sim/items/gear.h"

#include <fmt/core.h>

#include <set>

namespace blobber {
namespace {

/// Gathers the first thing that is found wrong.
class Audit {
public:
    Audit(const World& world, const Content& content) : world_{world}, content_{content} {}

    Result<> run() {
        for (const Member& member : world_.party.members) {
            check(member);
        }
        check(world_.party.pack);
        if (const std::optional<Camp>& camp = world_.party.camp) {
            require(camp->since <= world_.now && camp->until <= camp->since + WORLD_DAY,
                    "the camp begins in the future, or lasts more than a day");
        }
        if (const std::optional<Floor>& floor = world_.floor) {
            require(!content_.levels.contains(floor->id),
                    "the floor has the id of the level \"{}\"", floor->id.text);
            require(floor->id.text.ends_with(
                        fmt::format(":{}:{}", floor->sounding.seed, floor->sounding.depth)),
                    "the floor \"{}\" has another seed or depth than its id", floor->id.text);
        }
        for (const auto& [event, timer] : world_.timers) {
            require(timer.triggered <= world_.now, "the event \"{}\" last came in the future",
                    event);
        }
        for (const auto& [level, state] : world_.levels) {
            check(state);
        }
        return verdict_;
    }

private:
    template <class... Parts>
    void require(bool holds, fmt::format_string<Parts...> cause, Parts&&... parts) {
        if (!holds && verdict_) {
            verdict_ = failure(fmt::format(cause, std::forward<Parts>(parts)...));
        }
    }

    void check_id(int id) {
        require(id <= world_.last_id && ids_.insert(id).second,
                "the id {} is used twice, or is above \"last_id\"", id);
    }

    void check(const Stack& stack) {
        const int id = stack.id.number;
        require(id <= world_.last_item && item_ids_.insert(id).second,
                "the item id {} is used twice, or is above \"last_item\"", id);
        const bool gear = content_.items.at(stack.type).gear();
        require(!gear || stack.count == 1, "\"{}\" is gear, and does not stack", stack.type.text);
        require(gear || stack.enchantments.empty(), "\"{}\" cannot be enchanted", stack.type.text);
    }

    void check(const Stacks& stacks) {
        for (const Stack& stack : stacks) {
            check(stack);
        }
    }

    void check(const Actor& actor) {
        std::set<AfflictionId> suffered;
        for (const Affliction& affliction : actor.afflictions) {
            require(affliction.since <= world_.now, "the affliction \"{}\" begins in the future",
                    affliction.type.text);
            require(suffered.insert(affliction.type).second,
                    "the affliction \"{}\" is suffered twice", affliction.type.text);
        }
    }

    void check(const Member& member) {
        check(member.actor);
        const Actor& actor = member.actor;
        require((actor.health == 0) == (actor.suffers(content_.rules.dead) ||
                                        actor.suffers(content_.rules.unconscious)),
                "{} must be dead or unconscious just when they have no health", member.name);
        for (const GearPlace place : GEAR_PLACES) {
            if (const std::optional<Stack>& worn = member.gear[place]) {
                check(*worn);
                require(can_hold(place, content_.items.at(worn->type).kind),
                        "{} has \"{}\" in the place \"{}\", which does not take it", member.name,
                        worn->type.text, names_of(place)[static_cast<std::size_t>(place)]);
            }
        }
    }

    void check(const Monster& monster) {
        check_id(monster.id.number);
        check(monster.actor);
    }

    void check(const LevelState& level) {
        require(level.tended <= world_.now, "a level has been tended in the future");
        require(level.monsters.size() <= MAX_LEVEL_MONSTERS,
                "a level has {} monsters, and the limit is {}", level.monsters.size(),
                MAX_LEVEL_MONSTERS);
        for (const Monster& monster : level.monsters) {
            check(monster);
        }
        for (const Servant& servant : level.servants) {
            check(servant);
        }
        for (const Corpse& corpse : level.corpses) {
            check_id(corpse.id.number);
            check(corpse.items);
        }
        for (const Pile& pile : level.piles) {
            check_id(pile.id);
            check(pile.items);
        }
        for (const Shot& shot : level.shots) {
            check_id(shot.id);
            require(!shot.strike.shot.empty(), "the shot {} names nothing that flies", shot.id);
        }
        for (const Patch& patch : level.patches) {
            check_id(patch.id);
            require(patch.strike.lingers > Ticks{} && patch.since <= world_.now,
                    "the patch {} does not linger, or is laid in the future", patch.id);
        }
        for (const auto& [name, fixture] : level.fixtures) {
            check(fixture.items);
        }
    }

    const World& world_;
    const Content& content_;
    std::set<int> ids_;
    std::set<int> item_ids_;
    Result<> verdict_;
};

} // namespace

Result<> check_invariants(const Game& game, const Content& content) {
    return Audit{game.world, content}.run();
}

} // namespace blobber
