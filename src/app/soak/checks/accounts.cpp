// All that may make an item or use one up, told from the two Worlds and the Command between them.
// It goes by no Event, since a rule that made an item twice would announce both.
#include "app/soak/checks/ledger.h"
#include "base/calendar.h"
#include "generate/generated.h"
#include "sim/items/holdings.h"
#include "sim/items/stacks.h"
#include "sim/items/trade.h"

namespace blobber::soak {
namespace {

class Accountant {
public:
    explicit Accountant(const Passage& passage)
        : before_{passage.before}, after_{passage.after}, content_{passage.content} {
        if (passage.command != nullptr) {
            std::visit([&](const auto& command) { this->account(command); }, *passage.command);
        }
        account_for_story();
        account_for_food();
        account_for_a_lost_floor();
        const LevelState unvisited;
        for (const auto& [id, state] : after_.levels) {
            const auto found = before_.levels.find(id);
            const LevelState& was = found != before_.levels.end() ? found->second : unvisited;
            const Level& level = level_of(after_, content_, id);
            account_for_corpses(level, was, state);
            account_for_fixtures(level, was, state);
        }
    }

    Allowances allowed;

private:
    void gold(std::int64_t change) { allowed.must(content_.rules.gold.text, change); }

    void appear(const Stacks& stacks, int sign = 1) {
        for (const Stack& stack : stacks) {
            allowed.must(kind_of(stack), std::int64_t{sign} * stack.count);
        }
    }

    /// An artefact never does.
    void may_perish(const Stacks& stacks) {
        for (const Stack& stack : stacks) {
            allowed.may(kind_of(stack), content_.items.at(stack.type).artefact ? 0 : -stack.count);
        }
    }

    void may_apply(const Effects& effects) {
        for (const Effect& each : effects) {
            if (const auto* give = std::get_if<effect::Give>(&each)) {
                allowed.may(give->item.text, give->count);
            } else if (const auto* take = std::get_if<effect::Take>(&each)) {
                allowed.may(take->item.text, -take->count);
            }
        }
    }

    [[nodiscard]] const Fixture& fixture(const FixtureId& id) const {
        return level_of(before_, content_).fixtures.at(id.text);
    }
    [[nodiscard]] const FixtureState& state_of(const FixtureId& id) const {
        return before_.here().fixtures.at(id.text);
    }

    /// Any other only moves things about.
    void account(const auto& /*command*/) {}
    void account(const command::Give& give) { allowed.must(give.item.text, give.count); }
    void account(const command::Study& study) { allowed.must(study.book.text, -1); }
    void account(const command::Read& read) { allowed.may(read.scroll.text, -1); }
    void account(const command::Drink& drink) {
        allowed.must(drink.potion.text, -1);
        may_apply(content_.items.at(drink.potion).drink);
    }
    void account(const command::Craft& craft) {
        const Recipe& recipe = content_.recipes.at(craft.recipe);
        allowed.must(recipe.makes.text, recipe.count);
        for (const auto& [item, count] : recipe.needs) {
            allowed.must(item.text, -count);
        }
    }
    void account(const command::Buy& buy) {
        gold(-std::int64_t{buy.count} *
             buying_price(content_, before_.party, content_.stocks.at(fixture(buy.shop).stock),
                          *find_stack(state_of(buy.shop).items, buy.item)));
    }
    void account(const command::Sell& sell) {
        gold(std::int64_t{sell.count} * selling_price(content_, before_.party,
                                                      content_.stocks.at(fixture(sell.shop).stock),
                                                      *find_stack(before_.party.pack, sell.item)));
    }
    void account(const command::BuyBack& buy) {
        const std::vector<Sale> sales = sales_of(state_of(buy.shop));
        const Sale& sale = *std::ranges::find(sales, buy.item, &Sale::item);
        gold(-std::int64_t{sale.count} * sale.price);
    }
    void account(const command::Pay& pay) {
        const Cost& cost = content_.costs.at(pay.service);
        gold(-service_price(before_.party, cost));
        may_apply(cost.effects);
    }
    void account(const command::Ask& ask) {
        const std::vector<Topic>& topics = content_.people.at(fixture(ask.person).person).topics;
        may_apply(std::ranges::find(topics, ask.topic, &Topic::id)->effects);
    }
    void account(const command::Use& use) {
        may_apply(fixture(use.fixture).effects);
        // What a chest or shop holds is rolled at the first look.
        const auto level = after_.levels.find(before_.level);
        if (const FixtureState& was = state_of(use.fixture);
            !was.used && level != after_.levels.end()) {
            appear(level->second.fixtures.at(use.fixture.text).items);
            appear(was.items, -1);
        }
    }
    void account(const command::Wake& /*wake*/) {
        gold(-before_.party.remains.value_or(Remains{}).gold);
        may_apply(content_.rules.waking_effects);
    }

    void account_for_story() {
        for (const auto& [id, quest] : after_.quests) {
            const auto was = before_.quests.find(id);
            const std::vector<QuestStage>& stages = content_.quests.at(id).stages;
            for (std::size_t index = was != before_.quests.end() ? was->second.passed.size() : 0;
                 index < quest.passed.size(); ++index) {
                may_apply(std::ranges::find(stages, quest.passed[index], &QuestStage::id)->effects);
            }
        }
        for (const auto& [id, timer] : after_.timers) {
            if (timer.triggered > before_.now) {
                may_apply(content_.events.at({id}).effects);
            }
        }
    }

    void account_for_food() {
        const std::optional<Camp>& camp = before_.party.camp;
        if (camp && camp->sleeping && before_.now < camp->since + WORLD_HOUR &&
            after_.now >= camp->since + WORLD_HOUR) {
            allowed.may(content_.rules.food.text, -content_.rules.rest_food);
        }
    }

    /// All that lay on it goes with it, and so do its keys.
    void account_for_a_lost_floor() {
        if (!before_.floor || after_.levels.contains(before_.floor->id)) {
            return;
        }
        for_each_stack(before_.levels.at(before_.floor->id),
                       [&](const Stack& stack) { allowed.may(kind_of(stack), -stack.count); });
        for (const auto& [name, lock] : before_.floor->made->level.fixtures) {
            for (const Condition& need : lock.needs) {
                if (const auto* key = std::get_if<condition::Carrying>(&need)) {
                    allowed.may(key->item.text, -count_of(before_.party.pack, key->item));
                }
            }
        }
    }

    /// A death brings loot, and a body gives way when its monster comes again.
    void account_for_corpses(const Level& level, const LevelState& was, const LevelState& now) {
        for (const Corpse& corpse : now.corpses) {
            if (after_.slain == before_.slain ||
                std::ranges::binary_search(was.corpses, corpse.id, {}, &Corpse::id)) {
                continue;
            }
            appear(corpse.items);
            may_apply(content_.monsters.at(corpse.type).on_death);
            if (!corpse.name.empty()) {
                may_apply(level.monsters.at(corpse.name).on_death);
            }
        }
        for (const Corpse& corpse : was.corpses) {
            if (!std::ranges::binary_search(now.corpses, corpse.id, {}, &Corpse::id) &&
                !corpse.name.empty() &&
                (std::ranges::count(now.monsters, corpse.name, &Monster::name) > 0 ||
                 std::ranges::count(now.corpses, corpse.name, &Corpse::name) > 0)) {
                may_perish(corpse.items);
            }
        }
    }

    /// Triggers and routines have effects, and what is refilled is emptied first.
    void account_for_fixtures(const Level& level, const LevelState& was, const LevelState& now) {
        if (was.triggers != now.triggers) {
            for (const auto& [name, fired] : now.triggers) {
                if (const auto then = was.triggers.find(name);
                    fired && (then == was.triggers.end() || !then->second)) {
                    may_apply(level.triggers.at(name).effects);
                }
            }
        }
        if (was.tended != now.tended) {
            for (const Routine& routine : level.routines) {
                may_apply(routine.effects);
            }
        }
        for (const auto& [name, then] : was.fixtures) {
            if (!then.items.empty() && then.used && !now.fixtures.at(name).used) {
                may_perish(then.items);
            }
        }
    }

    const World& before_;
    const World& after_;
    const Content& content_;
};

} // namespace

Allowances account_for(const Passage& passage) {
    return Accountant{passage}.allowed;
}

} // namespace blobber::soak
