// Shrines, wipes and remains; travel; spotting and disarming.
#include "sim/actor/order.h"
#include "sim/combat/effects.h"
#include "sim/level/scouting.h"
#include "sim/party/wipe.h"
#include "sim/workshop.h"

namespace blobber {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;
using testing::SizeIs;

class Wipe : public test::Workshop {
protected:
    Wipe() {
        must(command::Reward{70});
        give("gold", 100);
    }

    void fall() {
        for (Slot slot = 0; slot < std::ssize(world.party.members); ++slot) {
            strike_dead(slot);
        }
    }
    /// Their bodies hold nothing, so that no gold is gathered.
    void slay_all_but(const std::string& name = {}) {
        for (Monster& each : world.here().monsters) {
            each.summoned = each.name != name;
            each.actor.health = each.summoned ? 0 : each.actor.health;
        }
        run(1);
    }
    void wipe() {
        fall();
        must(command::Wake{});
    }
    [[nodiscard]] Vec3 remains() const { return world.party.remains.value().spot.position; }
    [[nodiscard]] Monster& named(const std::string& name) {
        return *std::ranges::find(world.here().monsters, name, &Monster::name);
    }
    /// On foot and in a straight line.
    void walk_to(Vec3 place) {
        must(command::Steer::of({yaw_of(flat(place - position()))}, {.forward = 100}));
        run_until([&] { return glm::distance(flat(place), flat(position())) < 0.2F; }, 10);
        must(command::Steer{});
    }
    void cast(Slot slot, const std::string& spell) {
        must(command::Teach{slot, {spell}});
        must(command::Cast{slot, {spell}, slot});
    }

    const Vec3 start = position();
};

TEST_F(Wipe, ItDropsUnspentExperienceAndATitheWhichWalkingBackRecovers) {
    slay_all_but();
    must(command::RaiseSkill{1, {"knack"}});
    EXPECT_EQ(why_not(command::Wake{}), "The party has not fallen.");
    place(9.75F, 8.25F);
    fall();
    const Remains staked = at_stake(world, content);
    EXPECT_EQ(staked.gold, content.rules.wipe_tithe);
    must(command::Wake{});
    run(5);
    EXPECT_EQ(position(), start);
    EXPECT_EQ(remains(), Vec3(9.75F, 0, 8.25F));
    EXPECT_EQ(carried("gold"), 100 - staked.gold);
    EXPECT_THAT(world.party.members, Each(Field(&Member::experience, 0)));

    walk_to(remains());
    EXPECT_EQ(member(0).experience, 70);
    EXPECT_EQ(member(1).experience, 50);
    EXPECT_EQ(carried("gold"), 100);
    EXPECT_THAT(heard(EventKind::Recovered), ElementsAre(Field(&Event::amount, 260)));
}

TEST_F(Wipe, EvenOnTheShrineItIsNotTheBestHeal) {
    slay_all_but();
    wipe();
    run(5);
    for (const Member& each : world.party.members) {
        EXPECT_LE(each.actor.health, each.actor.max_health / 2);
        EXPECT_TRUE(each.actor.suffers({"weak"}));
    }
}

TEST_F(Wipe, AnEffectThatAfflictsWithDeathKills) {
    Scene scene{world, content, events};
    apply_effects(scene, {effect::Afflict{content.rules.dead}}, {}, ActorId::of(0));
    apply_effects(scene, {effect::Afflict{content.rules.unconscious}}, {}, ActorId::of(1));
    EXPECT_EQ(member(0).actor.health, 0);
    EXPECT_TRUE(member(0).actor.suffers(content.rules.dead));
    EXPECT_EQ(member(1).actor.health, 0);
    EXPECT_FALSE(member(1).actor.suffers(content.rules.dead));
}

TEST_F(Wipe, NoEffectGivesAnArtefactTwice) {
    Scene scene{world, content, events};
    const effect::Give gift{{"vergers-hammer"}, 2};
    apply_effects(scene, {gift, gift}, {});
    EXPECT_EQ(carried("vergers-hammer"), 1);
}

TEST_F(Wipe, ASecondLosesTheFirstDrop) {
    slay_all_but();
    place(9.75F, 8.25F);
    wipe();
    must(command::Reward{5});
    place(3.75F, 12.75F);
    wipe();
    EXPECT_THAT(world.party.remains.value().experience, Each(5));
    EXPECT_EQ(remains(), Vec3(3.75F, 0, 12.75F));
    EXPECT_EQ(world.party.wipes, 2);
}

TEST_F(Wipe, MembersWakeAliveAndReadyButNotWhole) {
    must(command::Attack{0});
    wipe();
    EXPECT_EQ(world.outcome, Outcome::Playing);
    for (const Member& each : world.party.members) {
        EXPECT_TRUE(each.actor.ready());
        EXPECT_THAT(each.actor.afflictions,
                    ElementsAre(Field(&Affliction::type, AfflictionId{"weak"})));
        EXPECT_EQ(each.actor.health, 40 * content.rules.waking_health / 100);
        EXPECT_EQ(each.mana, 20 * content.rules.waking_health / 100);
    }
}

TEST_F(Wipe, ThePartyWakesAtItsLastShrineEvenOnAnotherLevel) {
    slay_all_but();
    place(6, 11, 30);
    must(command::Use{{"shrine"}});
    must(command::GoTo{{"proving-ground"}});
    wipe();
    EXPECT_EQ(world.level.text, "yard");
    EXPECT_EQ(position(), Vec3(6, 0, 11));
    EXPECT_EQ(world.party.aim.yaw, 30);
    EXPECT_EQ(world.party.remains.value().spot.level.text, "proving-ground");
}

TEST_F(Wipe, ItDoesNotWakeUnderAMonstersEye) {
    place(6, 9);
    must(command::Use{{"shrine"}});
    run_until([&] { return hunted(world); });
    wipe();
    events.clear();
    run(300);
    EXPECT_THAT(heard(EventKind::Notice), IsEmpty());
    EXPECT_LT(glm::distance(position(), Vec3{6, 0, 9}), 6);
}

TEST_F(Wipe, SurvivorsHealAndGoHomeTheSlainStaySoAndAllThatWasRaisedIsGone) {
    const Monster at_home = named("warden");
    named("sentry").actor.health = 0;
    must(command::God{true});
    place(6, 2.25F, -90);
    run_until([&] { return !heard(EventKind::Summoned).empty(); });
    cast(0, "familiar");
    cast(1, "embers");
    named("warden").actor.health = 1;
    wipe();
    EXPECT_TRUE(world.here().monsters == std::vector{at_home});
    EXPECT_THAT(world.here().servants, IsEmpty());
    EXPECT_THAT(world.here().patches, IsEmpty());
}

TEST_F(Wipe, AGateThatShutBehindThePartyOpensAndWillShutAgain) {
    slay_all_but("warden");
    place(6.75F, 2.25F);
    run(5);
    ASSERT_FALSE(fixture("gate").open);
    wipe();
    EXPECT_EQ(remains(), Vec3(6.75F, 0, 2.25F));
    must(command::God{true});
    walk_to({2.25F, 0, 7});
    walk_to({2.25F, 0, 2.25F});
    walk_to({5.2F, 0, 2.25F});
    EXPECT_FALSE(world.party.remains);
    EXPECT_FALSE(fixture("gate").open);
}

TEST_F(Wipe, AGateThatDoesNotBarTheWayBackStaysShut) {
    place(6.75F, 2.25F);
    run(5);
    place(9, 12);
    wipe();
    EXPECT_FALSE(fixture("gate").open);
}

TEST_F(Wipe, TheDropIsNeverInAPitInTheAirOrOnATrap) {
    slay_all_but();
    const Vec3 snare = content.levels.at(world.level).traps.at("snare").at;
    for (const Vec3 last : {Vec3{17, -2, 7}, Vec3{16, 3, 7}, Vec3{9, 4, 9}, snare}) {
        must(command::Reward{1});
        world.party.body.position = last;
        wipe();
        EXPECT_EQ(remains().y, 0);
        EXPECT_LT(glm::distance(flat(remains()), flat(last)), 3.2F);
        EXPECT_GT(glm::distance(remains(), snare), 1);
        walk_to(remains());
        EXPECT_FALSE(world.party.remains);
    }
}

TEST_F(Wipe, ALiftLeftAtTheTopComesDownAndTheDropIsAtItsFoot) {
    place(1.5F, 18);
    must(command::Use{{"hoist"}});
    run(5);
    place(1.5F, 21, 0, 3);
    wipe();
    EXPECT_FALSE(fixture("hoist").open);
    EXPECT_EQ(remains().y, 0);
    EXPECT_LT(glm::distance(flat(remains()), Vec2{1.5F, 18}), 4);
}

TEST_F(Wipe, TheWayHomeBringsServantsAndLocksNobodyOut) {
    slay_all_but();
    place(6.75F, 2.25F);
    run(5);
    cast(0, "familiar");
    cast(1, "bolt-hole");
    EXPECT_EQ(position(), start);
    EXPECT_EQ(member(0).experience, 70);
    EXPECT_TRUE(fixture("gate").open);
    ASSERT_THAT(world.here().servants, SizeIs(1));
    EXPECT_LT(glm::distance(world.here().servants[0].body.position, start), 2);
}

TEST_F(Wipe, TravelBringsServantsAndEndsPatchesAndLeaps) {
    cast(0, "familiar");
    cast(1, "embers");
    ASSERT_THAT(world.here().patches, SizeIs(1));
    world.party.leap = 6;
    must(command::GoTo{{"proving-ground"}});
    EXPECT_THAT(world.levels.at({"yard"}).servants, IsEmpty());
    EXPECT_THAT(world.levels.at({"yard"}).patches, IsEmpty());
    EXPECT_THAT(world.here().servants, SizeIs(1));
    EXPECT_EQ(world.party.leap, 0);
}

using Scouting = test::Workshop;

TEST_F(Scouting, PerceptionSpotsTrapsAndHiddenDoorsInItsRangeOnce) {
    place(15.75F, 16);
    run(5);
    EXPECT_THAT(heard(EventKind::Spotted), IsEmpty());
    place(9, 16);
    dress(2, "charm");
    run(5);
    EXPECT_THAT(heard(EventKind::Spotted), IsEmpty());
    place(15.75F, 16);
    run(5);
    EXPECT_THAT(heard(EventKind::Spotted, ActorId::of(2)),
                ElementsAre(Field(&Event::id, "snare"), Field(&Event::id, "panel")));
}

TEST_F(Scouting, ATrapIsDisarmedFromBesideItWithEnoughSkillAndThenIsHarmless) {
    const command::Disarm disarm{"snare"};
    EXPECT_EQ(why_not(disarm), "It is out of reach.");
    place(15.75F, 14.5F);
    EXPECT_EQ(disarm_target(world, content, {0}), "snare");
    EXPECT_EQ(disarm_target(world, content, {90}), std::nullopt);
    EXPECT_EQ(why_not(disarm), "It takes disarming 2, and your best is 0.");
    dress(3, "charm");
    must(disarm);
    EXPECT_THAT(heard(EventKind::Disarmed, ActorId::of(3)), SizeIs(1));
    EXPECT_EQ(disarm_target(world, content, {0}), std::nullopt);
    place(15.75F, 12.75F);
    run(120);
    EXPECT_THAT(heard(EventKind::TrapWarning), IsEmpty());
}

TEST_F(Scouting, ATrapThatGoesOffStaysSpotted) {
    dress(0, "charm");
    place(15.75F, 12.75F);
    run(150);
    EXPECT_THAT(heard(EventKind::TrapFired), testing::Not(IsEmpty()));
    EXPECT_THAT(heard(EventKind::Spotted), SizeIs(1));
}

} // namespace
} // namespace blobber
