// Ranks, traits in a fight, afflictions, and what magic does beyond damage.
#include "sim/actor/afflictions.h"
#include "sim/actor/order.h"
#include "sim/actor/sheet.h"
#include "sim/combat/prepared.h"
#include "sim/items/stacks.h"
#include "sim/monster/crowd.h"
#include "sim/party/casting.h"
#include "support/arena.h"

#include <gmock/gmock.h>

namespace blobber {
namespace {

using test::Arena;
using testing::IsEmpty;
using testing::SizeIs;

constexpr Slot FIGHTER = 0;
constexpr Slot ARCHER = 2;
constexpr Slot MAGE = 3;

/// The shipped content, with spells that do one thing each and a ward that tests fill in.
const Content& content() {
    static const Content loaded = test::content_with("spells/trial.json", R"({
      "t-cone": {"name": "T", "recovery": 1, "strike": {"delivery": "cone", "reach": 6, "arc": 60,
                 "effects": [{"kind": "damage", "amount": "1"}]}},
      "t-chain": {"name": "T", "recovery": 1, "strike": {"delivery": "ray", "reach": 20, "jumps": 2,
                  "effects": [{"kind": "damage", "amount": "1"}]}},
      "t-ground": {"name": "T", "recovery": 1, "strike": {"delivery": "ray", "reach": 20,
                   "blast": 2, "lingers": 4, "effects": [{"kind": "damage", "amount": "1"}]}},
      "t-fire": {"name": "T", "recovery": 1, "cooldown": 5, "strike": {"delivery": "ray",
                 "reach": 20, "effects": [{"kind": "damage", "amount": "20", "element": "fire"}]}},
      "t-push": {"name": "T", "recovery": 1, "strike": {"delivery": "ray", "reach": 20,
                 "effects": [{"kind": "push", "distance": 5}]}},
      "t-stagger": {"name": "T", "recovery": 1, "strike": {"delivery": "ray", "reach": 20,
                    "effects": [{"kind": "stagger", "delay": 1}]}},
      "t-servant": {"name": "T", "recovery": 1, "strike": {"delivery": "self",
                    "effects": [{"kind": "conjure", "monster": "ghoul", "duration": 40}]}},
      "t-leap": {"name": "T", "recovery": 1, "strike": {"delivery": "party",
                 "effects": [{"kind": "leap", "height": 9}]}},
      "t-revive": {"name": "T", "recovery": 1, "strike": {"delivery": "ally",
                   "effects": [{"kind": "revive", "health": 50}]}},
      "t-cure": {"name": "T", "recovery": 1, "strike": {"delivery": "ally",
                 "effects": [{"kind": "cure"}]}}})");
    return loaded;
}

Content with_ward(const Traits& traits) {
    Content changed = content();
    changed.afflictions[{"ward"}] = {.name = "warded", .helpful = true, .traits = traits};
    return changed;
}

void give(Arena& arena, ActorId target, const std::string& type, std::optional<Ticks> time = {}) {
    Scene scene{arena.world, arena.content, arena.events};
    afflict(scene, target, {type}, time);
}

void cast(Arena& arena, const std::string& spell, Slot patient = 0) {
    arena.must(command::Teach{MAGE, {spell}});
    arena.member(MAGE).actor.recovery = {};
    arena.must(command::Cast{MAGE, {spell}, patient});
}

void wear(Arena& arena, Slot slot, GearPlace place, const std::string& item) {
    Member& member = arena.member(slot);
    member.gear[place] =
        item.empty() ? std::nullopt : std::optional{Stack{{++arena.world.last_item}, {item}}};
    refresh(arena.content, member);
}

std::vector<int> struck(const Arena& arena) {
    std::vector<int> numbers;
    for (const Event& hit : arena.heard(EventKind::Hit)) {
        numbers.push_back(hit.target.number);
    }
    return numbers;
}

TEST(Ranks, BlowsMostlyHitTheRankThatFacesThem) {
    for (const float yaw : {0.0F, 180.0F}) {
        Arena arena;
        arena.must(command::God{true});
        arena.place(40, 40, yaw);
        const MonsterId ghoul = arena.spawn("ghoul", 40, 38);
        for (int blow = 0; blow < 1000; ++blow) {
            arena.monster(ghoul).actor = {.health = 50, .max_health = 50};
            arena.run(1);
        }
        const Events blows = arena.heard(EventKind::Attack, ActorId::of(ghoul));
        const auto in_front = std::ranges::count_if(blows, [&](const Event& blow) {
            return arena.member(blow.target.number).rank == Rank::Front;
        });
        const int share = arena.content.rules.facing_rank_share;
        EXPECT_NEAR(100.0 * static_cast<double>(in_front) / static_cast<double>(blows.size()),
                    yaw == 0 ? share : 100 - share, 6);
    }
}

TEST(Ranks, OnlyASpearReachesFromBehindUntilTheFrontFalls) {
    Arena arena;
    const ActorId dummy = ActorId::of(arena.spawn("straw-dummy", 40, 38));
    wear(arena, ARCHER, GearPlace::Bow, "");
    const auto target_of_attack = [](Arena trial) {
        trial.must(command::Attack{ARCHER});
        EXPECT_FALSE(trial.member(ARCHER).actor.ready());
        return trial.heard(EventKind::Attack).at(0).target;
    };
    EXPECT_EQ(target_of_attack(arena), ActorId{});
    Arena armed = arena;
    wear(armed, ARCHER, GearPlace::MainHand, "boar-spear");
    EXPECT_EQ(target_of_attack(armed), dummy);
    arena.must(command::Hurt{0, 999});
    arena.must(command::Hurt{1, 999});
    EXPECT_EQ(target_of_attack(arena), dummy);
}

TEST(Ranks, ChangingCostsRecovery) {
    Arena arena;
    arena.must(command::ChangeRank{MAGE});
    EXPECT_EQ(arena.member(MAGE).rank, Rank::Front);
    EXPECT_TRUE(check(arena.world, arena.content, command::ChangeRank{MAGE}));
    EXPECT_EQ(arena.run_until([&] { return arena.member(MAGE).actor.ready(); }),
              arena.content.rules.rank_recovery.count);
}

TEST(Weapons, ASpearInBothHandsDealsAQuarterMore) {
    Arena arena;
    wear(arena, FIGHTER, GearPlace::MainHand, "boar-spear");
    const auto power = [&] {
        return prepare_attack(arena.content, arena.member(FIGHTER), GearPlace::MainHand)
            .force.power;
    };
    const float with_shield = power();
    wear(arena, FIGHTER, GearPlace::OffHand, "");
    EXPECT_FLOAT_EQ(power(), with_shield * 1.25F);
}

TEST(Weapons, NoneAddsToASpellExceptByItsSpellPower) {
    Arena arena;
    Member& mage = arena.member(MAGE);
    wear(arena, MAGE, GearPlace::MainHand, "");
    const Prepared bare = prepare_spell(arena.content, mage, {"fire-bolt"});
    int stronger = 0;
    for (const auto& [id, item] : arena.content.items) {
        if (item.kind != ItemKind::Weapon || !item.traits.attributes.empty()) {
            continue;
        }
        wear(arena, MAGE, GearPlace::MainHand, id.text);
        const Prepared armed = prepare_spell(arena.content, mage, {"fire-bolt"});
        EXPECT_EQ(armed.strike, bare.strike) << id.text;
        EXPECT_EQ(armed.force, Force{armed.force.power}) << id.text;
        if (item.skill.text != "staff" && item.traits.stats.spell_power == 0) {
            EXPECT_EQ(armed.force, bare.force) << id.text;
        }
        stronger += armed.force.power > bare.force.power ? 1 : 0;
    }
    EXPECT_GE(stronger, 3);
}

TEST(Traits, CriticalHitsLeechAndCleaveDoAsTheySay) {
    const Content warded =
        with_ward({{.accuracy = 100, .critical = 100, .leech = 100, .cleave = 50}});
    Arena arena{"proving-ground", warded};
    const MonsterId first = arena.spawn("straw-dummy", 40, 38);
    const MonsterId second = arena.spawn("straw-dummy", 41.5F, 38.5F);
    for (const MonsterId id : {first, second}) {
        give(arena, ActorId::of(id), "paralysed");
    }
    give(arena, ActorId::of(FIGHTER), "ward");
    arena.member(FIGHTER).actor = {1, 999, {}, arena.member(FIGHTER).actor.afflictions};
    arena.must(command::Attack{FIGHTER});
    const Events hits = arena.heard(EventKind::Hit);
    ASSERT_THAT(struck(arena), testing::ElementsAre(first.number, second.number));
    EXPECT_TRUE(hits[0].critical);
    EXPECT_EQ(arena.member(FIGHTER).actor.health, 1 + hits[0].amount + hits[1].amount);
}

TEST(Traits, ABlockedBlowDoesNoHarmAndCanBeAnswered) {
    const Content warded = with_ward({{.block = 100, .riposte = 100}});
    Arena arena{"proving-ground", warded};
    for (Slot slot = 0; slot < 4; ++slot) {
        give(arena, ActorId::of(slot), "ward");
        arena.member(slot).rank = Rank::Front;
    }
    const int health = arena.party_health();
    const MonsterId ghoul = arena.spawn("ghoul", 40, 38);
    arena.monster(ghoul).actor = {.health = 9999, .max_health = 9999};
    arena.run(2400);
    EXPECT_EQ(arena.party_health(), health);
    EXPECT_THAT(arena.heard(EventKind::Block), testing::Not(IsEmpty()));
    EXPECT_THAT(arena.heard(EventKind::Attack),
                SizeIs(2 * arena.heard(EventKind::Attack, ActorId::of(ghoul)).size()));
}

TEST(Traits, ResistanceTurnsItsPartAndAWeaknessAddsIts) {
    for (const auto& [resistance, dealt] : {std::pair{25, 15}, {-50, 30}, {99, 1}, {100, 0}}) {
        Content changed = content();
        changed.monsters.at({"straw-dummy"}).traits.resistances = {{{"fire"}, resistance}};
        Arena arena{"proving-ground", changed};
        arena.spawn("straw-dummy", 40, 35);
        cast(arena, "t-fire");
        EXPECT_EQ(arena.heard(EventKind::Hit).at(0).amount, dealt);
    }
}

TEST(Abilities, OneCannotBeUsedAgainUntilItsCooldownEnds) {
    Arena arena{"proving-ground", content()};
    cast(arena, "t-fire");
    const Command again = command::Cast{MAGE, {"t-fire"}};
    EXPECT_EQ(arena.run_until([&] { return !check(arena.world, arena.content, again); }), 300);
    EXPECT_THAT(arena.member(MAGE).cooldowns, IsEmpty());
}

TEST(Deliveries, AConeReachesOnlyWhatIsInItsArc) {
    Arena arena{"proving-ground", content()};
    const MonsterId ahead = arena.spawn("straw-dummy", 41, 36);
    arena.spawn("straw-dummy", 44, 38);
    arena.spawn("straw-dummy", 40, 32);
    arena.spawn("straw-dummy", 40, 42);
    cast(arena, "t-cone");
    EXPECT_THAT(struck(arena), testing::ElementsAre(ahead.number));
}

TEST(Deliveries, AChainGoesToTheNearestAndNeverTwiceToOne) {
    Arena arena{"proving-ground", content()};
    const MonsterId third = arena.spawn("straw-dummy", 47, 35);
    const MonsterId first = arena.spawn("straw-dummy", 40, 35);
    const MonsterId second = arena.spawn("straw-dummy", 42, 35);
    arena.spawn("straw-dummy", 52, 35);
    cast(arena, "t-chain");
    EXPECT_THAT(struck(arena), testing::ElementsAre(first.number, second.number, third.number));
}

TEST(Deliveries, LingeringGroundStrikesFoesOnceASecondAndSparesTheParty) {
    Arena arena{"proving-ground", content()};
    const MonsterId dummy = arena.spawn("straw-dummy", 40, 38.5F);
    cast(arena, "t-ground");
    arena.run(600);
    EXPECT_EQ(struck(arena), std::vector(4, dummy.number));
    EXPECT_THAT(arena.world.here().patches, IsEmpty());
}

TEST(Effects, APushThrowsAMonsterBackButNeverIntoAnother) {
    Arena open{"proving-ground", content()};
    const MonsterId near = open.spawn("straw-dummy", 40, 37);
    Arena blocked = open;
    const MonsterId behind = blocked.spawn("straw-dummy", 40, 34);
    for (Arena* arena : {&open, &blocked}) {
        cast(*arena, "t-push");
        arena->run(60);
    }
    EXPECT_NEAR(open.monster(near).body.position.z, 32, 0.01);
    EXPECT_NEAR(blocked.monster(near).body.position.z, 35, 0.3);
    EXPECT_FALSE(overlap(blocked.monster(near).body, blocked.monster(behind).body));
}

TEST(Effects, AStaggerBreaksAWindUp) {
    Arena arena{"proving-ground", content()};
    const MonsterId cultist = arena.spawn("cultist", 40, 32);
    arena.run_until([&] { return arena.monster(cultist).wind_up.has_value(); });
    arena.aim_at(cultist);
    cast(arena, "t-stagger");
    arena.run(150);
    EXPECT_EQ(arena.heard(EventKind::Staggered).at(0).id, "shadow-bolt");
    EXPECT_THAT(arena.heard(EventKind::Attack, ActorId::of(cultist)), IsEmpty());
}

TEST(Effects, AServantFightsForThePartyAndFades) {
    Arena arena{"proving-ground", content()};
    arena.must(command::God{true});
    cast(arena, "t-servant");
    cast(arena, "t-servant");
    ASSERT_THAT(arena.world.here().servants, SizeIs(1));
    const ActorId servant = arena.world.here().servants.front().actor_id();
    arena.spawn("crypt-rat", 40, 28);
    arena.run_until([&] { return !hunted(arena.world); }, 39);
    EXPECT_THAT(arena.heard(EventKind::Hit, servant), testing::Not(IsEmpty()));
    arena.place(100, 100);
    arena.run(2);
    EXPECT_LT(glm::distance(arena.world.creature(servant)->body.position, arena.position()), 4);
    arena.run_until([&] { return arena.world.here().servants.empty(); }, 40);
    EXPECT_EQ(arena.world.now, Ticks::from_seconds(40));
}

TEST(Effects, AGreatLeapLandsUnhurt) {
    Arena arena{"hillside", content()};
    const float floor = arena.position().y;
    const int health = arena.party_health();
    cast(arena, "t-leap");
    float peak = floor;
    arena.run_until([&] {
        peak = std::max(peak, arena.position().y);
        return arena.world.party.body.grounded;
    });
    EXPECT_NEAR(peak - floor, 9, 0.05);
    EXPECT_EQ(arena.party_health(), health);
}

TEST(Afflictions, SleepEndsAtAWoundOnMembersAndMonstersAlike) {
    Arena arena{"proving-ground", content()};
    const MonsterId cultist = arena.spawn("cultist", 40, 35);
    give(arena, ActorId::of(cultist), "asleep");
    give(arena, ActorId::of(FIGHTER), "asleep");
    arena.run(300);
    EXPECT_THAT(order(arena.world, arena.content), SizeIs(3));
    cast(arena, "t-fire");
    arena.must(command::Hurt{FIGHTER, 1});
    EXPECT_THAT(order(arena.world, arena.content), SizeIs(5));
}

TEST(Afflictions, TheFrightenedStrikeNoBlowAndAMonsterRuns) {
    Arena arena;
    const MonsterId cultist = arena.spawn("cultist", 40, 38);
    give(arena, ActorId::of(cultist), "afraid", Ticks{180});
    give(arena, ActorId::of(FIGHTER), "afraid", Ticks{180});
    arena.must(command::Attack{FIGHTER});
    EXPECT_EQ(arena.heard(EventKind::Attack).at(0).target, ActorId{});
    arena.run(179);
    EXPECT_LT(arena.monster(cultist).body.position.z, 35);
    EXPECT_THAT(arena.heard(EventKind::WindUp), IsEmpty());
    arena.run_until([&] { return !arena.heard(EventKind::WindUp).empty(); }, 5);
}

TEST(Afflictions, TheUnconsciousComeRoundButOnlyRevivalRaisesTheDead) {
    Arena arena{"proving-ground", content()};
    const Rules& rules = arena.content.rules;
    arena.must(command::Hurt{0, arena.member(0).actor.health});
    arena.must(command::Hurt{1, 999});
    EXPECT_TRUE(arena.member(0).actor.suffers(rules.unconscious));
    EXPECT_EQ(arena.run_until([&] { return arena.member(0).actor.up(); }, 600),
              rules.unconscious_for.count);
    arena.must(command::Teach{MAGE, {"t-cure"}});
    for (const std::string spell : {"mend", "t-cure"}) {
        EXPECT_EQ(check(arena.world, arena.content, command::Cast{MAGE, {spell}, 1})->why,
                  "Dorran is dead, and beyond its help.");
    }
    cast(arena, "t-revive", 1);
    EXPECT_EQ(arena.member(1).actor.health, arena.member(1).actor.max_health / 2);
    EXPECT_THAT(ready_members(arena.world), testing::Contains(1));
}

TEST(Afflictions, ACureAllLeavesWardsAndAWardThatEndsTakesItsHealthBack) {
    const Content warded = with_ward({{.health = 20}});
    Arena arena{"proving-ground", warded};
    Actor& actor = arena.member(FIGHTER).actor;
    const int full = actor.max_health;
    give(arena, ActorId::of(FIGHTER), "ward", Ticks{60});
    give(arena, ActorId::of(FIGHTER), "cursed");
    cast(arena, "t-cure", FIGHTER);
    ASSERT_THAT(actor.afflictions, SizeIs(1));
    actor.health = actor.max_health;
    EXPECT_EQ(actor.health, full + 20);
    arena.run(60);
    EXPECT_EQ(actor.health, full);
}

TEST(Rewards, AMonsterThatWasSummonedGivesNone) {
    for (const bool summoned : {false, true}) {
        Arena arena;
        Monster& ghoul = arena.monster(arena.spawn("ghoul", 40, 30));
        ghoul.summoned = summoned;
        ghoul.actor.health = 0;
        arena.run(2);
        EXPECT_EQ(arena.member(FIGHTER).experience > 0, !summoned);
    }
}

TEST(Exploring, TheMapFillsInOnlyWithWhatIsInSight) {
    Arena arena{"undercroft"};
    const Layout& layout = arena.content.levels.at(arena.world.level).layout;
    const Explored& explored = arena.world.here().explored;
    const Cell beyond_the_door = layout.cell_at({15.75F, 92.25F});
    arena.place(15.75F, 97);
    arena.run(30);
    EXPECT_TRUE(explored.has(layout.cell_at(flat(arena.position()))));
    EXPECT_FALSE(explored.has(beyond_the_door));
    arena.must(command::Use{{"cell-door"}});
    arena.run(120);
    EXPECT_TRUE(explored.has(beyond_the_door));
}

} // namespace
} // namespace blobber
