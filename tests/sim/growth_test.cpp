// Making heroes, earning and spending experience, and learning spells.
#include "sim/actor/sheet.h"
#include "sim/party/creation.h"
#include "sim/party/growth.h"
#include "sim/workshop.h"

namespace blobber {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

const command::RaiseAttribute VIGOUR{0, {"vigour"}};
const command::RaiseSkill KNACK{0, {"knack"}};

class Growth : public test::Workshop {
protected:
    [[nodiscard]] std::string why_unfit(const Hero& hero) const {
        return unfit(content, hero).value_or(Refusal{}).why;
    }
};

TEST_F(Growth, ExperienceIsRaisedByLearningAndTheDeadEarnNone) {
    dress(1, "charm");
    must(command::Hurt{2, 40});
    strike_dead(3);
    Scene scene{world, content, events};
    earn(scene, 10);
    earn(scene, 1, 0);
    EXPECT_THAT(world.party.members,
                ElementsAre(Field(&Member::experience, 11), Field(&Member::experience, 15),
                            Field(&Member::experience, 10), Field(&Member::experience, 0)));
    EXPECT_EQ(heard(EventKind::Experience).size(), 2);
    earn(scene, INT_MAX);
    earn(scene, INT_MAX);
    EXPECT_EQ(member(1).experience, MOST_EXPERIENCE);
}

TEST_F(Growth, EachStepCostsMoreAlongTheClassesCurveUpToItsMost) {
    EXPECT_FALSE(can_improve(content, member(0)));
    must(command::Reward{249});
    EXPECT_TRUE(can_improve(content, member(0)));
    must(VIGOUR);
    EXPECT_EQ(why_not(VIGOUR), "It costs 150 experience, and Asha has 149.");
    must(KNACK);
    must(KNACK);
    EXPECT_EQ(member(0).experience, 149 - 20 - 40);
    EXPECT_EQ(member(1).experience, 249);
    EXPECT_EQ(why_not(KNACK), "Asha can take Knack no further before promotion.");
    EXPECT_THAT(why_not(command::RaiseSkill{0, {"sword"}}), HasSubstr("Asha cannot learn"));
}

TEST_F(Growth, HealthAndManaThatAreBoughtAreThereAtOnce) {
    must(command::Reward{100});
    must(command::Hurt{0, 10});
    member(0).mana = 0;
    must(VIGOUR);
    EXPECT_EQ(member(0).actor.max_health, 44);
    EXPECT_EQ(member(0).actor.health, 34);
    EXPECT_EQ(member(0).mana, 2);
}

TEST_F(Growth, APerksAbilityIsLearnedAndReadiedOnce) {
    must(command::Reward{100});
    EXPECT_FALSE(knows(content, member(0), {"feint"}));
    must(KNACK);
    must(KNACK);
    EXPECT_THAT(heard(EventKind::Learned), ElementsAre(Field(&Event::id, "feint")));
    EXPECT_THAT(member(0).readied, ElementsAre(SpellId{"feint"}));
}

TEST_F(Growth, APromotionHasNeedsAndAPriceAndGivesATitleHeadroomAndAnAbility) {
    must(command::Reward{560});
    must(KNACK);
    must(KNACK);
    EXPECT_EQ(why_not(command::Promote{0}), "Asha has yet to earn that title.");
    give("pass");
    must(command::Promote{0});
    EXPECT_EQ(member(0).experience, 0);
    EXPECT_EQ(title_of(content, member(0)), "Master");
    EXPECT_EQ(member(0).actor.health, 50);
    EXPECT_EQ(price_of(content, member(0), KNACK.skill), 80);
    EXPECT_EQ(heard(EventKind::Learned).back().id, "flourish");
    EXPECT_EQ(why_not(command::Promote{0}), "Asha can rise no higher.");
}

TEST_F(Growth, NobodyGrowsWhileHuntedOrDown) {
    must(command::Reward{1000});
    must(command::Hurt{1, 40});
    EXPECT_EQ(why_not(command::RaiseAttribute{1, {"vigour"}}), "Dorran cannot act.");
    spawn("imp", 9, 12);
    for (const Command& command :
         std::vector<Command>{VIGOUR, KNACK, command::Promote{0}, command::Study{0, {"primer"}}}) {
        EXPECT_EQ(why_not(command), "Not while you are hunted.");
    }
}

TEST_F(Growth, ABookTeachesOneSpellToOneHeroWithTheSkillAndIsUsedUp) {
    const command::Study study{0, {"primer"}};
    give("primer", 2);
    EXPECT_EQ(why_not(study), "Asha needs Glamour at rank 1.");
    must(command::Reward{10});
    must(command::RaiseSkill{0, {"glamour"}});
    must(study);
    EXPECT_THAT(member(0).spells, ElementsAre(SpellId{"familiar"}));
    EXPECT_EQ(member(0).readied, member(0).spells);
    EXPECT_THAT(member(1).spells, IsEmpty());
    EXPECT_EQ(carried("primer"), 1);
    EXPECT_EQ(why_not(study), "Asha already knows Familiar.");
}

TEST_F(Growth, OnlyWhatIsKnownCanBeReadiedAndOnlyOnce) {
    EXPECT_NE(why_not(command::Ready{0, {"embers"}}), "");
    must(command::Teach{0, {"embers"}});
    must(command::Ready{0, {"embers"}});
    EXPECT_THAT(member(0).readied, ElementsAre(SpellId{"embers"}));
    must(command::Ready{0, {"embers"}, false});
    EXPECT_THAT(member(0).readied, IsEmpty());
}

TEST_F(Growth, ANewHeroOfAnyClassIsWholeAndWearsAllOfItsGear) {
    for (const auto& [id, calling] : content.classes) {
        int last_item = 0;
        const Hero hero{"Ёж %s", {"wren"}, id, {{{"vigour"}, 2}}, {{"embers"}}};
        EXPECT_EQ(why_unfit(hero), "");
        const Member made = make_member(content, hero, last_item);
        EXPECT_EQ(made.attributes.at({"vigour"}), calling.attributes.at({"vigour"}).start + 2);
        EXPECT_EQ(made.actor.health, made.actor.max_health);
        EXPECT_EQ(made.mana, made.max_mana);
        EXPECT_EQ(made.readied.size(), calling.spells.size() + 1);
        EXPECT_EQ(made.gear.worn.size() -
                      std::ranges::count(made.gear.worn, std::optional<Stack>{}),
                  calling.gear.size())
            << id.text;
    }
}

TEST_F(Growth, AnUnfitHeroIsToldWhy) {
    const PortraitId face{"wren"};
    const ClassId calling{"prentice"};
    const int points = content.rules.creation_points;
    for (const auto& [hero, why] : std::vector<std::pair<Hero, std::string>>{
             {{"  ", face, calling}, "needs a name"},
             {{std::string(LONGEST_NAME_BYTES + 1, 'a'), face, calling}, "too long"},
             {{"A\nB", face, calling}, "one line"},
             {{"A", {"?"}, calling}, "no portrait"},
             {{"A", face, {"?"}}, "no class"},
             {{"A", face, calling, {{{"?"}, 1}}}, "no attribute"},
             {{"A", face, calling, {{{"vigour"}, 3}}}, "from 0 to 2 points"},
             {{"A", face, calling, {{{"vigour"}, -1}}}, "from 0 to 2 points"},
             {{"A", face, calling, {{{"might"}, points}, {{"vigour"}, 1}}}, "points are spent"},
             {{"A", face, calling, {}, {{"?"}}}, "no spell"}}) {
        EXPECT_THAT(why_unfit(hero), HasSubstr(why));
    }
}

} // namespace
} // namespace blobber
