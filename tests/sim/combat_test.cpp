// Blows, shots, spells and potions.
#include "sim/actor/sheet.h"
#include "sim/combat/prepared.h"
#include "sim/items/stacks.h"
#include "sim/party/care.h"
#include "sim/party/targeting.h"
#include "support/arena.h"

#include <gmock/gmock.h>

namespace blobber {
namespace {

using test::Arena;
using testing::IsEmpty;
using testing::SizeIs;

void let_shots_land(Arena& arena) {
    arena.run_until([&] { return arena.world.here().shots.empty(); }, 5);
}

TEST(Melee, HitsAsOftenAndAsHardAsTheWeaponSays) {
    Content unarmoured = test::content();
    unarmoured.monsters.at({"ghoul"}).traits = {{.evasion = 20}};
    Arena arena{"proving-ground", unarmoured};
    arena.must(command::God{true});
    const MonsterId ghoul = arena.spawn("ghoul", 40, 38);
    for (int swing = 0; swing < 2000; ++swing) {
        arena.monster(ghoul).actor.health = 50;
        arena.member(0).actor.recovery = {};
        arena.must(command::Attack{0});
    }
    const Prepared sword = prepare_attack(arena.content, arena.member(0), GearPlace::MainHand);
    Events hits = arena.heard(EventKind::Hit);
    EXPECT_NEAR(static_cast<double>(hits.size()) / 20, *sword.strike.accuracy - 20, 4);
    std::erase_if(hits, [](const Event& hit) { return hit.critical; });
    const Roll roll = std::get<effect::Damage>(sword.strike.effects.front()).amount;
    const auto [least, most] = std::ranges::minmax(hits, {}, &Event::amount);
    EXPECT_EQ(least.amount, sword.force.least(roll));
    EXPECT_EQ(most.amount, sword.force.most(roll));
}

TEST(Melee, ASwingAtTheAirCostsItsRecovery) {
    Arena arena;
    arena.must(command::Attack{0});
    EXPECT_THAT(arena.heard(EventKind::Miss), SizeIs(1));
    EXPECT_EQ(check(arena.world, arena.content, command::Attack{0})->why, "Asha is not ready.");
}

TEST(Melee, ItPicksTheFoeInReachNearestTheCrosshair) {
    Arena arena;
    arena.spawn("straw-dummy", 40, 41);
    EXPECT_EQ(blow_target(arena.world, arena.content, {}, 2.4F), nullptr);
    const MonsterId side = arena.spawn("straw-dummy", 41, 39.5F);
    arena.spawn("straw-dummy", 40, 35);
    EXPECT_EQ(blow_target(arena.world, arena.content, {}, 2.4F)->id, side);
    const MonsterId ahead = arena.spawn("straw-dummy", 40, 38);
    EXPECT_EQ(blow_target(arena.world, arena.content, {}, 2.4F)->id, ahead);
}

TEST(Melee, TheSecondHitIsQueuedAndIsLostIfTheFighterFalls) {
    Arena arena;
    arena.spawn("straw-dummy", 40, 38);
    arena.must(command::Attack{1});
    Arena fallen = arena;
    fallen.must(command::Hurt{1, 999});
    fallen.run(60);
    EXPECT_THAT(fallen.heard(EventKind::Attack), SizeIs(1));
    arena.run(60);
    const Events attacks = arena.heard(EventKind::Attack);
    ASSERT_THAT(attacks, SizeIs(2));
    EXPECT_EQ(attacks[1].tick, arena.content.rules.second_hit_delay);
    EXPECT_EQ(attacks[1].id, arena.member(1).gear[GearPlace::OffHand]->type.text);
}

TEST(Shots, TheArcherShootsOnlyWhenNothingIsInReach) {
    Arena arena;
    arena.member(2).rank = Rank::Front;
    arena.must(command::Attack{2});
    EXPECT_THAT(arena.world.here().shots, SizeIs(1));
    arena.run(200);
    arena.spawn("straw-dummy", 40, 38);
    arena.must(command::Attack{2});
    EXPECT_THAT(arena.world.here().shots, IsEmpty());
}

TEST(Shots, FromTheBackRankTheyFindTheFoeAtCloseQuarters) {
    Arena arena;
    const MonsterId beside = arena.spawn("straw-dummy", 41.5F, 39);
    arena.must(command::Cast{3, {"fire-bolt"}});
    let_shots_land(arena);
    EXPECT_EQ(arena.heard(EventKind::Hit).at(0).target, ActorId::of(beside));
}

TEST(Shots, AimIsHelpedInHeightButNotSideways) {
    for (const float yaw : {0.0F, 8.0F}) {
        Arena arena;
        arena.monster(arena.spawn("crypt-rat", 40, 32)).actor.speed = {0};
        arena.must(command::Steer::of({yaw}));
        arena.must(command::Cast{3, {"fire-bolt"}});
        let_shots_land(arena);
        EXPECT_THAT(arena.heard(EventKind::Hit), SizeIs(yaw == 0 ? 1 : 0));
    }
}

TEST(Shots, NoSpeedTunnelsThroughABodyOrADoor) {
    const Content fast = test::content_with("shots.json", R"({"fire-bolt": {"speed": 200}})");
    for (int step = 0; step < 12; ++step) {
        Arena arena{"proving-ground", fast};
        arena.aim_at(arena.spawn("straw-dummy", 40, 30 - 0.3F * static_cast<float>(step)));
        arena.must(command::Cast{3, {"fire-bolt"}});
        let_shots_land(arena);
        EXPECT_THAT(arena.heard(EventKind::Hit), SizeIs(1)) << step;
    }
    Arena cell{"undercroft", fast};
    cell.place(15.75F, 97);
    cell.must(command::Cast{3, {"fire-bolt"}});
    let_shots_land(cell);
    EXPECT_NEAR(cell.heard(EventKind::Impact).at(0).position.z, 95.9, 0.01);
}

TEST(Shots, ABoltCanBeSidestepped) {
    Arena still;
    still.spawn("cultist", 40, 31);
    still.run_until([&] { return !still.world.here().shots.empty(); });
    Arena dodger = still;
    let_shots_land(still);
    EXPECT_THAT(still.heard(EventKind::Hit), SizeIs(1));
    dodger.walk(90, 30);
    let_shots_land(dodger);
    EXPECT_THAT(dodger.heard(EventKind::Hit), IsEmpty());
}

TEST(Shots, OneThatMeetsNothingExpires) {
    Arena arena{"hillside"};
    arena.must(command::Steer::of({0, 80}));
    arena.must(command::Attack{2});
    EXPECT_GT(arena.run_until([&] { return arena.world.here().shots.empty(); }, 5), 30);
    EXPECT_THAT(arena.heard(EventKind::Impact), IsEmpty());
}

TEST(Spells, TheyCostManaAndAreNeverWasted) {
    Arena arena;
    EXPECT_EQ(check(arena.world, arena.content, command::Cast{3, {"mend"}, 0})->why,
              "Asha has no need of it.");
    arena.must(command::Hurt{0, 3});
    arena.must(command::Cast{3, {"mend"}, 0});
    EXPECT_EQ(lack(arena.content, arena.member(0), Need::Health), 0);
    EXPECT_EQ(lack(arena.content, arena.member(3), Need::Mana),
              arena.content.spells.at({"mend"}).mana);
    arena.member(3).mana = 0;
    EXPECT_EQ(check(arena.world, arena.content, command::Cast{3, {"fire-bolt"}})->why,
              "Oswin lacks the mana for Fire Bolt.");
}

TEST(Spells, ManaReturnsFasterWhileNothingHuntsTheParty) {
    Arena calm;
    calm.member(3).mana = 0;
    Arena hunted = calm;
    hunted.spawn("ghoul", 150, 150);
    calm.run(480);
    hunted.run(480);
    const int speed = 100 + calm.member(3).stats.mana_return;
    EXPECT_EQ(calm.member(3).mana, 480 / (calm.content.rules.calm_mana_every.count * 100 / speed));
    EXPECT_EQ(hunted.member(3).mana, 480 / (calm.content.rules.mana_every.count * 100 / speed));
}

TEST(Difficulty, ItScalesOnlyTheHarmDoneToTheParty) {
    std::map<Difficulty, std::pair<int, int>> taken_and_dealt;
    for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Normal, Difficulty::Hard}) {
        Arena arena;
        arena.must(command::SetDifficulty{difficulty});
        arena.must(command::God{true});
        arena.aim_at(arena.spawn("ghoul", 40, 38));
        arena.must(command::Cast{3, {"fire-bolt"}});
        arena.run(3000);
        auto& [taken, dealt] = taken_and_dealt[difficulty];
        for (const Event& hit : arena.heard(EventKind::Hit)) {
            (hit.target.is_member() ? taken : dealt) += hit.amount;
        }
    }
    const auto [taken, dealt] = taken_and_dealt[Difficulty::Normal];
    EXPECT_NEAR(taken_and_dealt[Difficulty::Easy].first, taken * 0.6, taken * 0.1);
    EXPECT_NEAR(taken_and_dealt[Difficulty::Hard].first, taken * 1.4, taken * 0.1);
    EXPECT_EQ(taken_and_dealt[Difficulty::Hard].second, dealt);
}

TEST(Potions, TheWeakestThatFillsGoesToTheMostHurt) {
    Arena arena;
    const Party& party = arena.world.party;
    EXPECT_EQ(neediest(arena.content, party, Need::Health), std::nullopt);
    arena.must(command::Give{{"greater-healing-potion"}});
    arena.must(command::Hurt{0, 25});
    arena.must(command::Hurt{3, 18});
    EXPECT_EQ(neediest(arena.content, party, Need::Health), 3);
    EXPECT_EQ(best_potion(party, arena.content, 3, Need::Health)->text, "healing-potion");
    EXPECT_EQ(best_potion(party, arena.content, 0, Need::Health)->text, "greater-healing-potion");
    arena.must(command::Drink{1, {"greater-healing-potion"}, 0});
    EXPECT_EQ(lack(arena.content, arena.member(0), Need::Health), 0);
    EXPECT_FALSE(arena.member(1).actor.ready());
    EXPECT_EQ(count_of(party.pack, {"greater-healing-potion"}), 0);
}

TEST(Death, FromAnAfflictionItIsFinalAndHappensOnce) {
    Arena arena{"undercroft"};
    arena.keep_only("sexton");
    Monster& sexton = arena.world.here().monsters.front();
    sexton.actor.health = 1;
    sexton.actor.afflictions = {{{"burning"}, {}, Ticks{600}}, {{"poisoned"}, {}, Ticks{600}}};
    arena.run(600);
    EXPECT_THAT(arena.heard(EventKind::Death), SizeIs(1));
    EXPECT_THAT(arena.world.here().corpses, SizeIs(1));
    EXPECT_TRUE(arena.world.here().fixtures.at("last-gate").open);
}

TEST(Death, TheLastMemberFallingIsAnOrdinaryDefeat) {
    Arena arena;
    arena.spawn("ghoul", 40, 38);
    for (const Slot slot : {0, 1, 2}) {
        arena.must(command::Hurt{slot, 999});
    }
    arena.run_until([&] { return arena.world.outcome == Outcome::Defeat; }, 120);
    EXPECT_THAT(arena.heard(EventKind::Defeat), SizeIs(1));
    EXPECT_TRUE(check(arena.world, arena.content, command::Jump{}));
}

} // namespace
} // namespace blobber
