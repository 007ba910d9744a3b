// Stacks, gear, loot, chests, crafting and shops.
#include "sim/items/crafting.h"
#include "sim/items/loot.h"
#include "sim/items/looting.h"
#include "sim/items/trade.h"
#include "sim/level/fixture_use.h"
#include "sim/workshop.h"

namespace blobber {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

const FixtureId BOX{"box"};
const FixtureId STALL{"stall"};

class Items : public test::Workshop {
protected:
    [[nodiscard]] std::string worn(Slot slot, GearPlace place) {
        return member(slot).gear[place].value_or(Stack{}).type.text;
    }
    Stacks roll(const std::string& table) {
        Stacks rolled;
        roll_loot(world, content, {table}, rolled);
        return rolled;
    }
    void slay_an_imp(float x, float z) {
        monster(spawn("imp", x, z)).actor.health = 0;
        must(command::God{false});
    }
};

TEST_F(Items, GearNeverStacksAndAllElseDoes) {
    give("lid", 2);
    const StackId moss = give("moss", 2);
    EXPECT_EQ(give("moss", 3), moss);
    EXPECT_THAT(world.party.pack, SizeIs(3));
    EXPECT_EQ(carried("moss"), 5);
}

TEST_F(Items, AFullStackLosesNothing) {
    give("moss", LARGEST_STACK);
    give("moss", 5);
    use_up(world.party.pack, {"moss"}, LARGEST_STACK);
    EXPECT_EQ(carried("moss"), 5);
}

TEST_F(Items, EnchantmentsAreInAnItemsNameAndValue) {
    const Stack ring{.type = {"stout-ring"}, .enchantments = {{{"of-note"}, 1}, {{"shiny"}, 2}}};
    EXPECT_EQ(name_of(content, ring), "Shiny stout ring of Note");
    EXPECT_EQ(value_of(content, ring), 50 + 3 + (2 * 7));
}

TEST_F(Items, AllChangesOfGearAtOneMomentCostOneRecovery) {
    const StackId lid = give("lid");
    dress(0, "stout-ring");
    must(command::Unequip{0, GearPlace::OffHand});
    EXPECT_EQ(member(0).actor.recovery.remaining(NORMAL_SPEED), content.rules.gear_recovery);
    run(1);
    EXPECT_EQ(why_not(command::Equip{0, lid, GearPlace::OffHand}), "Asha is not ready.");
    EXPECT_EQ(why_not(command::Unequip{0, GearPlace::LeftRing}), "Asha is not ready.");
    must(command::Attack{1});
    EXPECT_EQ(why_not(command::Equip{1, lid, GearPlace::OffHand}), "Dorran is not ready.");
}

TEST_F(Items, AWeaponForBothHandsAndTheOffHandDisplaceEachOther) {
    dress(0, "beam");
    EXPECT_EQ(worn(0, GearPlace::OffHand), "");
    EXPECT_EQ(carried("shiv"), 2);
    dress(0, "stout-ring");
    EXPECT_EQ(worn(0, GearPlace::MainHand), "beam");
    dress(0, "lid");
    EXPECT_EQ(worn(0, GearPlace::MainHand), "");
    EXPECT_EQ(carried("beam"), 1);
}

TEST_F(Items, GearNeedsItsPlaceAndItsSkill) {
    const command::Equip hat{0, give("fine-hat"), GearPlace::Head};
    const command::Equip cudgel{0, give("cudgel"), GearPlace::OffHand};
    EXPECT_EQ(why_not(hat), "Asha needs Knack at rank 2.");
    EXPECT_THAT(why_not(cudgel), HasSubstr("only a light weapon"));
    EXPECT_EQ(why_not(command::Equip{0, hat.item, GearPlace::Feet}), "It does not go there.");
    EXPECT_EQ(why_not(command::Equip{0, give("moss"), GearPlace::Head}),
              "That cannot be worn or held.");
    must(command::Reward{100});
    must(command::RaiseSkill{0, {"knack"}});
    must(command::RaiseSkill{0, {"knack"}});
    EXPECT_EQ(why_not(hat), "");
    EXPECT_EQ(why_not(cudgel), "");
    EXPECT_EQ(why_not(command::Equip{0, give("beam"), GearPlace::OffHand}), "It takes both hands.");
}

TEST_F(Items, ASecondRingGoesOnTheFreeHand) {
    dress(0, "stout-ring");
    dress(0, "heirloom");
    EXPECT_EQ(worn(0, GearPlace::RightRing), "heirloom");
    EXPECT_EQ(usual_place(content, member(0), {"stout-ring"}), GearPlace::LeftRing);
    EXPECT_EQ(usual_place(content, member(0), {"moss"}), std::nullopt);
}

TEST_F(Items, GearRaisesFullHealthAndNeverHeals) {
    dress(0, "stout-ring");
    EXPECT_EQ(member(0).actor.max_health, 60);
    EXPECT_EQ(member(0).actor.health, 40);
    member(0).actor.health = 55;
    must(command::Equip{0, give("stout-ring"), GearPlace::LeftRing});
    EXPECT_EQ(member(0).actor.health, 55);
    must(command::Unequip{0, GearPlace::LeftRing});
    EXPECT_EQ(member(0).actor.health, 40);
}

TEST_F(Items, LootFollowsItsChancesAndWeights) {
    Stacks heap;
    for (int time = 0; time < 4000; ++time) {
        roll_loot(world, content, {"odds"}, heap);
    }
    EXPECT_NEAR(count_of(heap, {"moss"}), 1500, 150);
    EXPECT_NEAR(count_of(heap, {"lint"}), 500, 100);
}

TEST_F(Items, AnArtefactIsFoundOnceAndNeverEnchanted) {
    const Stacks rings = roll("magic-rings");
    ASSERT_THAT(rings, SizeIs(50));
    EXPECT_EQ(count_of(rings, {"heirloom"}), 1);
    for (const Stack& ring : rings) {
        EXPECT_EQ(name_of(content, ring),
                  ring.type.text == "heirloom" ? "The Heirloom" : "Shiny stout ring of Note");
        EXPECT_EQ(value_of(content, ring), ring.type.text == "heirloom" ? 0 : 70);
    }
    give("pass");
    must(command::Use{BOX});
    EXPECT_EQ(count_of(fixture("box").items, {"heirloom"}), 0);
}

TEST_F(Items, GoldFindingRaisesTheGoldInLoot) {
    EXPECT_EQ(count_of(roll("imp"), {"gold"}), 10);
    dress(2, "charm");
    EXPECT_EQ(count_of(roll("imp"), {"gold"}), 15);
}

TEST_F(Items, GoldAndReagentsAreGatheredOnApproachAndOnePressLootsTheRest) {
    keep_only();
    slay_an_imp(9.75F, 13);
    slay_an_imp(8.25F, 13);
    run(1);
    EXPECT_THAT(world.party.pack, IsEmpty());
    place(9, 14);
    run(1);
    EXPECT_EQ(carried("gold"), 20);
    EXPECT_EQ(carried("moss"), 2);
    EXPECT_EQ(loot_nearby(world, content), 2);
    must(command::LootNearby{});
    EXPECT_EQ(carried("lid"), 2);
    EXPECT_EQ(why_not(command::LootNearby{}), "There is nothing to loot.");
}

TEST_F(Items, NothingIsLootedThroughAWall) {
    keep_only();
    slay_an_imp(9, 3.8F);
    place(9, 6.5F);
    EXPECT_EQ(loot_nearby(world, content), 0);
}

TEST_F(Items, WhatIsDroppedLiesInOnePileUntilItIsLooted) {
    const StackId lid = give("lid");
    must(command::Drop{give("moss", 5), 2});
    must(command::Drop{lid});
    run(5);
    EXPECT_EQ(carried("moss"), 3);
    ASSERT_THAT(world.here().piles, SizeIs(1));
    must(command::LootNearby{});
    EXPECT_THAT(world.here().piles, IsEmpty());
    EXPECT_EQ(carried("moss"), 5);
    EXPECT_EQ(last_of(world.party.pack, "lid"), lid);
}

TEST_F(Items, KeycardsAndGoldAreNeitherDroppedNorSold) {
    must(command::Use{STALL});
    for (const StackId kept : {give("pass"), give("gold")}) {
        EXPECT_NE(why_not(command::Drop{kept}), "");
        EXPECT_NE(why_not(command::Sell{STALL, kept}), "");
    }
}

TEST_F(Items, AChestIsFilledOnceAndOffersUseUntilItIsEmpty) {
    EXPECT_EQ(why_not(command::Take{BOX}), "It is shut.");
    EXPECT_NE(why_not(command::Use{BOX}), "");
    give("pass");
    EXPECT_EQ(use_prompt(world, content, BOX), "Open the box");
    must(command::Use{BOX});
    must(command::Take{BOX, last_of(fixture("box").items, "moss")});
    EXPECT_EQ(carried("moss"), 4);
    EXPECT_EQ(carried("pass"), 0);

    EXPECT_EQ(use_prompt(world, content, BOX), "Search the box");
    must(command::Use{BOX});
    EXPECT_TRUE(fixture("box").open);
    EXPECT_THAT(heard(EventKind::Opened), SizeIs(2));
    place(9.75F, 13);
    EXPECT_EQ(why_not(command::Take{BOX}), "It is out of reach.");
    place(9.75F, 17.25F);
    must(command::Take{BOX});
    EXPECT_EQ(carried("moss"), 4);
    EXPECT_EQ(carried("heirloom"), 1);
    EXPECT_FALSE(offers_use(world, content, BOX));
}

TEST_F(Items, ARecipeUsesUpExactlyItsNeedsAndNoEnchantedGear) {
    const command::Craft craft{{"ring-into-lids"}};
    const StackId precious = give("stout-ring");
    world.party.pack.back().enchantments = {{{"shiny"}}};
    give("moss", 3);
    EXPECT_EQ(why_not(craft), "Stout ring: it needs 1, and you have 0.");
    give("stout-ring");
    must(craft);
    EXPECT_EQ(last_of(world.party.pack, "stout-ring"), precious);
    EXPECT_EQ(carried("stout-ring"), 1);
    EXPECT_EQ(carried("moss"), 1);
    EXPECT_EQ(carried("lid"), 2);
}

TEST_F(Items, ARecipeNeedsItsSkillInSomeoneWhoIsUp) {
    const command::Craft craft{{"moss-into-lint"}};
    give("moss");
    must(command::Reward{100});
    must(command::RaiseSkill{2, {"knack"}});
    EXPECT_EQ(crafter(world.party, content.recipes.at(craft.recipe)), 2);
    strike_dead(2);
    EXPECT_EQ(why_not(craft), "It needs someone with Knack at rank 2.");
}

TEST_F(Items, NobodyCraftsOrTradesWhileHunted) {
    must(command::Use{STALL});
    const StackId moss = give("moss", 2);
    give("stout-ring");
    spawn("imp", 9, 12);
    for (const Command& command : std::vector<Command>{
             command::Craft{{"ring-into-lids"}}, command::Use{STALL}, command::Sell{STALL, moss}}) {
        EXPECT_EQ(why_not(command), "Not while you are hunted.");
    }
}

TEST_F(Items, AShopTradesAtItsPricesAndKeepsWhatItBuys) {
    must(command::Use{STALL});
    const Stacks& wares = fixture("stall").items;
    give("gold", 125);
    must(command::Buy{STALL, last_of(wares, "moss"), 3});
    EXPECT_EQ(why_not(command::Buy{STALL, last_of(wares, "shiv")}),
              "It costs 100 gold, and you have 95.");
    const StackId lid = give("lid");
    must(command::Sell{STALL, lid});
    EXPECT_EQ(carried("gold"), 95 + 6);
    must(command::Use{STALL});
    EXPECT_EQ(count_of(wares, {"moss"}), 37);
    EXPECT_EQ(last_of(wares, "lid"), lid);
    EXPECT_THAT(why_not(command::Sell{STALL, give("lint")}), HasSubstr("pay nothing"));
}

TEST_F(Items, HagglingBettersEveryPriceButNeverPaysForBuyingAndSelling) {
    const Stock& stall = content.stocks.at({"stall"});
    const Stack shiv{.type = {"shiv"}};
    dress(3, "charm");
    EXPECT_EQ(buying_price(content, world.party, stall, shiv), 80);
    EXPECT_EQ(selling_price(content, world.party, stall, shiv), 37);
    EXPECT_EQ(service_price(world.party, content.costs.at({"bandaging"})), 20);
    member(3).stats.trade = 900;
    EXPECT_EQ(selling_price(content, world.party, {.sells_at = 1000, .buys_at = 100}, shiv),
              buying_price(content, world.party, stall, shiv));
}

TEST_F(Items, AServiceIsSoldOnlyToSomeoneItWouldHelp) {
    const command::Pay pay{STALL, {"bandaging"}, 1};
    must(command::Use{STALL});
    give("gold", 30);
    EXPECT_EQ(why_not(pay), "It would do nothing for Dorran.");
    must(command::Hurt{0, 12});
    must(command::Hurt{1, 12});
    must(pay);
    EXPECT_EQ(member(1).actor.health, member(0).actor.health + 5);
    EXPECT_EQ(why_not(pay), "It costs 25 gold, and you have 5.");
}

} // namespace
} // namespace blobber
