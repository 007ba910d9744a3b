// Whatever is asked, sense or nonsense, no item is created or lost and no deal makes gold.
#include "sim/items/holdings.h"
#include "sim/items/trade.h"
#include "sim/workshop.h"

#include <set>

namespace blobber {
namespace {

/// The count of each kind of thing, enchantments and all.
using Census = std::map<std::string, std::int64_t>;

Stacks all_stacks(const World& world) {
    Stacks all;
    const auto add = [&](const Stack& stack) { all.push_back(stack); };
    for_each_stack(world.party, add);
    for_each_stack(world.here(), add);
    return all;
}

class Conservation : public test::Workshop, public testing::WithParamInterface<int> {
protected:
    Conservation() {
        keep_only();
        for (const char* item : {"beam", "cudgel", "lid", "stout-ring", "charm", "pass"}) {
            give(item, 2);
        }
        world.party.pack.at(6).enchantments = {{{"shiny"}, 3}};
        give("gold", 3000);
        must(command::Use{{"box"}});
        must(command::Use{{"stall"}});
        for (const float x : {5.0F, 7.0F, 13.0F}) {
            monster(spawn("imp", x, 15)).actor.health = 0;
        }
        run(1);
    }

    [[nodiscard]] Census census() const {
        Census counts;
        for (const Stack& stack : all_stacks(world)) {
            counts[name_of(content, stack)] += stack.count;
        }
        return counts;
    }

    /// What the Command should add to the census: only prices and recipes change it.
    void expect_change(const Command& command, Census& counts) const {
        const Stock& stock = content.stocks.at({"stall"});
        const auto count = [&](const ItemId& item) -> auto& {
            return counts[content.items.at(item).name];
        };
        if (const auto* buy = std::get_if<command::Buy>(&command)) {
            const Stack& stack = *find_stack(world.here().fixtures.at("stall").items, buy->item);
            count({"gold"}) -=
                std::int64_t{buying_price(content, world.party, stock, stack)} * buy->count;
        } else if (const auto* sell = std::get_if<command::Sell>(&command)) {
            const Stack& stack = *find_stack(world.party.pack, sell->item);
            count({"gold"}) +=
                std::int64_t{selling_price(content, world.party, stock, stack)} * sell->count;
        } else if (const auto* craft = std::get_if<command::Craft>(&command)) {
            const Recipe& recipe = content.recipes.at(craft->recipe);
            count(recipe.makes) += recipe.count;
            for (const auto& [item, needed] : recipe.needs) {
                count(item) -= needed;
            }
        }
        std::erase_if(counts, [](const auto& entry) { return entry.second == 0; });
    }

    template <class Choice>
    Choice any_of(const std::vector<Choice>& choices) {
        return choices[dice_.below(static_cast<int>(choices.size()))];
    }

    Command any_command() {
        const Slot slot = any_of<Slot>({0, 0, 1, 1, 2, 3, -1, 4, INT_MAX});
        const StackId item = dice_.percent(90) ? any_of(all_stacks(world)).id : StackId{-7};
        const int count = any_of<int>({1, 1, 1, 1, 2, 3, 0, -1, INT_MAX, INT_MIN});
        const auto place = static_cast<GearPlace>(any_of<int>({0, 0, 1, 1, 3, 8, 9, 10, 200}));
        const auto at = any_of<FixtureId>({{"stall"}, {"stall"}, {"box"}, {"gate"}, {"?"}});
        const auto word = any_of<std::string>({"ring-into-lids", "moss-into-lint", "shiv", ""});
        return any_of<Command>(
            {command::Equip{slot, item, place}, command::Equip{slot, item, place},
             command::Unequip{slot, place}, command::Drop{item, count}, command::LootNearby{},
             command::Take{at, item}, command::Buy{at, item, count}, command::Buy{at, item, count},
             command::Sell{at, item, count}, command::Craft{{word}}, command::Use{at},
             command::Pay{at, {word}, slot}, command::Study{slot, {word}},
             command::Ready{slot, {word}}, command::RaiseSkill{slot, {word}},
             command::Promote{slot}, command::RaiseAttribute{slot, {word}}, command::Disarm{word},
             command::Wake{}});
    }

private:
    Dice dice_ = Dice::seeded(test::seed(), std::to_string(GetParam()));
};

TEST_P(Conservation, NoTradeCraftEquipLootOrDropCreatesOrLosesAnItem) {
    std::set<std::size_t> kinds_done;
    Census expected = census();
    for (int turn = 0; turn < 2500; ++turn) {
        const Command command = any_command();
        if (const std::optional<Refusal> refused = check(world, content, command)) {
            const World before = world;
            ASSERT_TRUE(execute(world, content, command, events));
            ASSERT_TRUE(world == before) << refused->why;
            ASSERT_THAT(refused->why, testing::EndsWith("."));
            continue;
        }
        expect_change(command, expected);
        must(command);
        kinds_done.insert(command.index());
        run(turn % 2 == 0 ? 0 : 40);
        ASSERT_EQ(census(), expected) << "turn " << turn << ", command " << command.index();
        std::set<StackId> ids;
        for (const Stack& stack : all_stacks(world)) {
            ASSERT_TRUE(ids.insert(stack.id).second && stack.id.number <= world.last_item);
            ASSERT_TRUE(stack.count == 1 ||
                        (stack.count > 1 && !content.items.at(stack.type).gear()));
        }
    }
    EXPECT_GE(kinds_done.size(), 7);
}
INSTANTIATE_TEST_SUITE_P(Seeded, Conservation, testing::Range(0, 4));

TEST(ShippedPrices, NothingSellsForMoreThanAnyShopAsksHoweverWellThePartyHaggles) {
    test::Arena arena;
    const Content& content = arena.content;
    const Party& party = arena.world.party;
    ASSERT_FALSE(content.stocks.empty());
    for (const int haggling : {0, 25, 100, 1000}) {
        arena.member(0).stats.trade = haggling;
        for (const auto& [item, type] : content.items) {
            int asked = INT_MAX;
            int offered = 0;
            for (const auto& [id, stock] : content.stocks) {
                asked = std::min(asked, buying_price(content, party, stock, {.type = item}));
                offered = std::max(offered, selling_price(content, party, stock, {.type = item}));
            }
            EXPECT_LE(offered, asked) << item.text << ", haggling " << haggling;
        }
    }
}

} // namespace
} // namespace blobber
