// What the HUD shows for choosing a move, and that it all fits.
#include "sim/actor/order.h"
#include "sim/actor/sheet.h"
#include "sim/combat/prepared.h"
#include "ui/rig.h"

#include <fmt/format.h>

#include <ranges>

namespace blobber::ui {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;
using testing::StartsWith;

class Tactics : public Rig {
protected:
    Tactics() { start(); }

    Member& member(Slot slot) { return game->world.party.members.at(slot); }
    void give(const Command& command) {
        Events events;
        ASSERT_FALSE(execute(game->world, content, command, events));
        interface.hear(*game, events);
        frame();
    }
    void afflict(Actor& actor, const std::string& id, double seconds) {
        actor.afflictions.push_back({{id}, {}, game->world.now + Ticks::from_seconds(seconds)});
    }
    [[nodiscard]] double ready_in(Slot slot) {
        return member(slot).actor.recovery.remaining(member(slot).actor.speed).seconds();
    }
    void find(std::size_t count) {
        for (const auto& [id, item] : content.items) {
            if (item.gear() && count > 0) {
                --count;
                hear({.kind = EventKind::Gain, .amount = 1, .id = id.text, .text = item.name});
            }
        }
    }

    const Content& content = test::content();
};

TEST_F(Tactics, TheStripForetellsTheRecoveryOfAnAttackAndASpellAtAnySpeed) {
    game->clock.running = false;
    for (const Slot slot : {0, 3}) {
        afflict(member(slot).actor, slot == 0 ? "slowed" : "hasted", 60);
        refresh(content, member(slot));
        ASSERT_NE(member(slot).actor.speed, NORMAL_SPEED);
    }
    frame();
    const std::vector<std::string> foretold = labels();
    give(command::Attack{0});
    give(command::Cast{3, {"fire-bolt"}});
    EXPECT_THAT(foretold,
                IsSupersetOf({fmt::format("Asha: {:.1f} s after attacking", ready_in(0)),
                              fmt::format("Oswin: {:.1f} s after Fire Bolt", ready_in(3))}));
}

TEST_F(Tactics, AForetoldTurnStandsBetweenThoseBeforeAndAfterIt) {
    game->clock.running = false;
    member(1).actor.recovery.end_in(Ticks::from_seconds(0.5), NORMAL_SPEED);
    member(2).actor.recovery.end_in(Ticks::from_seconds(9), NORMAL_SPEED);
    frame();
    const double wait = prepare_attack(content, member(0), GearPlace::MainHand).recovery.seconds();
    const float x = widget(fmt::format("Asha: {:.1f} s after attacking", wait)).rect.x;
    EXPECT_LT(widget("Dorran, 0.5 s").rect.x, x);
    EXPECT_GT(widget("Wren, 9.0 s").rect.x, x);
}

TEST_F(Tactics, TheTargetShowsTheActingMembersChanceAndItsOwnAfflictions) {
    const ActorId ghoul = spawn("ghoul", 6);
    afflict(*game->world.find(ghoul), "burning", 2.5);
    frame();
    EXPECT_THAT(labels(), IsSupersetOf({"Asha: out of reach", "Burning, 3 s left"}));
    game->choices.member = 2;
    frame();
    const int chance = chance_to_hit(prepare_attack(content, member(2), GearPlace::Bow).strike,
                                     traits_of(game->world, content, ghoul));
    EXPECT_THAT(labels(), Contains(fmt::format("Wren: {}% to hit", chance)));
}

TEST_F(Tactics, AbilitiesAreTheActingMembersAndCountTheirCooldown) {
    EXPECT_THAT(click("Bash"), ElementsAre(request::Tap{Press::Ability1}));
    EXPECT_THAT(click("Guard"), ElementsAre(request::Tap{Press::Guard}));
    member(0).cooldowns[{"bash"}] = game->world.now + Ticks::from_seconds(6.2);
    frame();
    EXPECT_FALSE(widget("Bash, again in 7 s").enabled);
    game->choices.member = 1;
    frame();
    EXPECT_THAT(labels(), Contains("Whirlwind"));
}

TEST_F(Tactics, AReadiedSpellShowsWhatItCostsThisCasterAndAClickChoosesIt) {
    member(3).skills[{"grace"}] = member(3).skills[{"meditation"}] = 10;
    const int cost = prepare_spell(content, member(3), {"mend"}).mana;
    ASSERT_NE(cost, content.spells.at({"mend"}).mana);
    frame();
    EXPECT_THAT(click(fmt::format("Mend, {} mana", cost)),
                ElementsAre(request::ChooseSpell{3, {"mend"}}));
}

TEST_F(Tactics, TheFrontRankStandsHigherAndSaysSo) {
    EXPECT_LT(widget("Asha").rect.y, widget("Wren").rect.y);
    give(command::ChangeRank{0});
    EXPECT_EQ(widget("Asha").rect.y, widget("Wren").rect.y);
    EXPECT_THAT(labels(), IsSupersetOf({"Asha: Back rank", "Asha steps to the back rank."}));
}

TEST_F(Tactics, TheDeadAreToldFromTheUnconscious) {
    give(command::Hurt{0, member(0).actor.health});
    EXPECT_THAT(labels(), Contains(StartsWith("Unconscious")));
    EXPECT_THAT(labels(), Not(Contains("Dead")));
    give(command::Hurt{1, 999});
    EXPECT_THAT(labels(), IsSupersetOf({"Dead", "Dorran dies!"}));
}

TEST_F(Tactics, ExperienceToSpendIsMarkedAndExplainedOnlyInPeace) {
    EXPECT_THAT(labels(), Not(Contains(EndsWith("to spend"))));
    spawn("ghoul", 9);
    give(command::Reward{500});
    EXPECT_THAT(labels(), Contains("+500 experience"));
    EXPECT_THAT(labels(), Not(Contains(HasSubstr("to spend"))));
    game->world.here().monsters.clear();
    frame();
    EXPECT_THAT(labels(), Contains("Wren has experience to spend"));
    EXPECT_THAT(labels(), Contains(HasSubstr("[K]")));
}

TEST_F(Tactics, BodiesNearbyOfferTheirLoot) {
    game->world.here().piles.push_back(
        {1, game->world.party.body.position, {{{901}, {"dirk"}}, {{902}, {"robe"}}}});
    frame();
    EXPECT_THAT(labels(), Contains("[E] Loot 2 things"));
}

TEST_F(Tactics, TenFindsAtOnceTakeOneLineAndFourCardsAndGoldOnlyItsCounter) {
    game->world.party.pack.clear();
    give(command::Give{content.rules.gold, 25});
    EXPECT_THAT(labels(), IsSupersetOf({"Gold: 25", "+25"}));
    find(10);
    EXPECT_THAT(labels(), Contains(StartsWith("Gained")).Times(1));
    EXPECT_THAT(labels(), Contains(EndsWith(" and 7 more.")));
    EXPECT_THAT(labels(), Contains("[I] and 6 more"));
}

TEST_F(Tactics, NothingOverlapsInABusyFightAtAnySize) {
    for (const auto& [pixels, scale] : {std::pair{glm::ivec2{1024, 600}, 1.0F},
                                        {{1024, 600}, 1.25F},
                                        {{1280, 720}, 1.25F},
                                        {{1280, 1024}, 1.1F}}) {
        size = pixels;
        settings.accessibility.ui_scale = scale;
        start();
        game->clock.running = false;
        afflict(*game->world.find(spawn("sexton", 5)), "burning", 5);
        for (const AfflictionId& id :
             content.afflictions | std::views::keys | std::views::take(9)) {
            afflict(member(0).actor, id.text, 5);
            afflict(member(3).actor, id.text, 5);
        }
        find(6);
        hear({.kind = EventKind::Say, .text = std::string(90, 'n'), .voice = Voice::Hint});
        pass(0.5F);
        const auto widgets = interface.widgets();
        const auto inside = [](Rect outer, Rect inner) {
            return outer.inset(-4).contains({inner.x, inner.y}) &&
                   outer.inset(-4).contains({inner.right(), inner.bottom()});
        };
        for (const Widget& one : widgets) {
            EXPECT_TRUE(inside({0, 0, Vec2{size}.x, Vec2{size}.y}, one.rect)) << one.label;
            for (const Widget& other : widgets) {
                const Rect a = one.rect.inset(1);
                const Rect b = other.rect;
                const bool touch =
                    a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
                EXPECT_TRUE(!touch || inside(a, b) || inside(b, a))
                    << one.label << " and " << other.label << " at " << size.x << ", " << scale;
            }
        }
    }
}

} // namespace
} // namespace blobber::ui
