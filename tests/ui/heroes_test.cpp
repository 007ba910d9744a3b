// Making heroes, spending their experience, and what a defeat puts at stake.
#include "sim/actor/sheet.h"
#include "sim/party/creation.h"
#include "sim/party/growth.h"
#include "ui/rig.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

class Character : public Rig {
protected:
    Character() {
        start();
        press(Action::Character);
    }

    Member& asha() { return game->world.party.members.at(0); }
    void point_at(std::string_view label) {
        frame({.pointer = control(label).rect.centre(), .pointer_moved = true});
    }
    [[nodiscard]] Widget control(std::string_view label) const {
        for (const Widget& each : interface.widgets()) {
            if (each.pressable && each.label == label) {
                return each;
            }
        }
        ADD_FAILURE() << label << " is not among " << testing::PrintToString(labels());
        return {};
    }
    /// A figure of the sheet, which is laid out before the tip.
    [[nodiscard]] std::string figure(std::string_view name) const { return widget(name).value; }
};

TEST_F(Character, EverySkillOfEveryClassIsListedWithItsRankAndPrice) {
    const Content& content = test::content();
    for (const auto& [id, calling] : content.classes) {
        int last_item = 0;
        asha() = make_member(content, {"Ada", {"asha"}, id}, last_item);
        std::map<std::string, std::string> shown;
        press(Action::Character);
        press(Action::Character); // Opened afresh, its list is at the top.
        point_at("Might");
        press(Action::MenuRight);
        for (std::size_t step = 0; step < calling.skills.size(); ++step) {
            shown[focused()] = control(focused()).value;
            press(Action::MenuDown);
        }
        for (const auto& [skill, aptitude] : calling.skills) {
            EXPECT_EQ(
                shown[content.skills.at(skill).name],
                fmt::format("{}, next {}", aptitude.start, aptitude.cost.cost(aptitude.start)))
                << id.text << ' ' << skill.text;
        }
    }
}

TEST_F(Character, WhatIsShownBeforeBuyingIsWhatOnePressBuys) {
    asha().experience = 500;
    const int before = asha().actor.max_health;
    point_at("Vigour");
    const std::string promised = figure("Health");
    const Requests asked = press(Action::MenuAccept);
    const Command raise = command::RaiseAttribute{0, {"vigour"}};
    ASSERT_THAT(asked, ElementsAre(request::Give{raise}));
    Events events;
    ASSERT_FALSE(execute(game->world, test::content(), raise, events));
    EXPECT_EQ(promised, fmt::format("{} → {}", before, asha().actor.max_health));
}

TEST_F(Character, ASkillShowsThePerksAhead) {
    point_at("Sword");
    for (const Perk& perk : test::content().skills.at({"sword"}).perks) {
        EXPECT_EQ(widget(perk.name).value, fmt::format("rank {}", perk.rank));
    }
}

TEST_F(Character, WhatCannotBeBoughtIsRefusedInWords) {
    point_at("Sword");
    EXPECT_THAT(press(Action::MenuAccept), IsEmpty());
    EXPECT_THAT(labels(), Contains(HasSubstr("and Asha has 0")));
    asha().experience = 9999;
    spawn("ghoul", 5);
    point_at("Paladin");
    EXPECT_THAT(press(Action::MenuAccept), IsEmpty());
    EXPECT_THAT(labels(), Contains(check(game->world, test::content(), command::Promote{0})->why));
}

TEST_F(Character, ThePromotionAndTheRankAreTheChosenMembers) {
    press(Action::NextHero);
    game->world.party.members.at(1).experience = 9999;
    game->world.flags.emplace_back("promoted-by-deed");
    point_at("Warlord");
    EXPECT_THAT(press(Action::MenuAccept), IsEmpty());
    EXPECT_EQ(focused(), "Cancel");
    EXPECT_THAT(click("Promote"), ElementsAre(request::Give{command::Promote{1}}));
    point_at("Step back");
    EXPECT_THAT(press(Action::MenuAccept), ElementsAre(request::Give{command::ChangeRank{1}}));
}

TEST_F(Character, ACommandThatTheApplicationRefusesIsToldOverTheScreen) {
    hear({.kind = EventKind::Refused, .text = "Not now."});
    EXPECT_THAT(labels(), Contains("Not now."));
}

class Creation : public Rig {
protected:
    Creation() { click("Create a party"); }

    void rename(const std::string& name) {
        click("Name");
        frame({.pressed = std::vector(LONGEST_NAME_BYTES, Action::Erase)});
        frame({.typed = name});
        press(Action::MenuAccept);
    }
    std::vector<Hero> begin() {
        const Requests asked = click("Begin");
        return asked.empty() ? std::vector<Hero>{} : std::get<request::NewGame>(asked[0]).heroes;
    }

    std::vector<Hero> heroes = ready_made_party(test::content());
};

TEST_F(Creation, UntouchedItBeginsWithTheReadyMadeParty) {
    EXPECT_EQ(begin(), heroes);
}

TEST_F(Creation, EachPartOfAHeroCanBeChangedAndANameIsAnyText) {
    press(Action::NextTab);
    rename("%s ##{Жанна}");
    click("Portrait edda");
    click("Cleric");
    click("Less Might");
    click("More Spirit");
    heroes.at(1) = {
        "%s ##{Жанна}", {"edda"}, {"cleric"}, {{{"agility"}, 1}, {{"vigour"}, 2}, {{"spirit"}, 1}}};
    int last_item = 0;
    EXPECT_EQ(widget("Mana").value,
              std::to_string(make_member(test::content(), heroes.at(1), last_item).max_mana));
    EXPECT_EQ(begin(), heroes);
}

TEST_F(Creation, TypingReplacesTheOldNameUnlessTheCaretHasMoved) {
    click("Name");
    frame({.typed = "Bo"});
    frame({.typed = "b"});
    press(Action::MenuAccept);
    EXPECT_EQ(widget("Name").value, "Bob");
    click("Name");
    press(Action::LineEnd);
    frame({.typed = "by"});
    EXPECT_EQ(widget("Name").value, "Bobby");
}

TEST_F(Creation, TheFocusOnACardFollowsTheHeroAndACastersFiguresAreLegible) {
    press(Action::PreviousTab);
    EXPECT_EQ(focused(), "Hero 4");
    EXPECT_GE(widget("Mana").rect.height, 17);
}

TEST_F(Creation, NoPointIsSpentTwiceNorTakenFromTheClass) {
    click("More Wits");
    click("Less Spirit");
    EXPECT_EQ(begin(), heroes);
}

TEST_F(Creation, EveryClassWithEveryFaceIsFitToPlay) {
    EXPECT_EQ(test::content().rules.portraits.size(), 12U);
    for (const auto& [id, calling] : test::content().classes) {
        click(calling.name);
        EXPECT_THAT(labels(), Contains(calling.description));
        for (const PortraitId& face : test::content().rules.portraits) {
            click("Portrait " + face.text);
            const Hero hero = begin().at(0);
            EXPECT_EQ(std::pair(hero.calling, hero.portrait), std::pair(id, face));
        }
    }
}

TEST_F(Creation, ANamelessHeroIsShownAndRefused) {
    rename("  ");
    press(Action::PreviousTab);
    EXPECT_THAT(begin(), IsEmpty());
    EXPECT_THAT(labels(), Contains("A hero needs a name."));
    EXPECT_EQ(widget("Hero 1").value, "open");
}

TEST_F(Creation, PointsAndChangesAreNotLostWithoutAQuestion) {
    click("Less Vigour");
    EXPECT_THAT(begin(), IsEmpty());
    EXPECT_EQ(interface.screen(), "confirm");
    click("Cancel");
    press(Action::MenuBack);
    click("Cancel");
    EXPECT_THAT(labels(), Contains("1 point left"));
    press(Action::MenuBack);
    click("Leave");
    EXPECT_EQ(interface.screen(), "main-menu");
}

class Defeat : public Rig {};

TEST_F(Defeat, ItSaysWhatWillBeDroppedAndLostAndWakingReturnsToTheHud) {
    start();
    Party& party = game->world.party;
    party.members.at(0).experience = 70;
    party.members.at(2).experience = 5;
    party.pack = {{{1}, test::content().rules.gold, 1000}};
    party.remains = {.experience = {1, 2, 3, 4}};
    game->world.outcome = Outcome::Defeat;
    pass(2);
    EXPECT_THAT(labels(), IsSupersetOf({fmt::format("You will drop 75 experience and {} gold here.",
                                                    10 * test::content().rules.wipe_tithe),
                                        std::string("The 10 experience from your last fall will "
                                                    "be lost.")}));
    Events events;
    ASSERT_FALSE(execute(game->world, test::content(), command::Wake{}, events));
    interface.hear(*game, events);
    frame();
    EXPECT_FALSE(holds.any());
    EXPECT_THAT(labels(), IsSupersetOf({"Asha", "The party is back at its shrine."}));
    EXPECT_THAT(labels(), Not(Contains("Wake at the shrine")));
}

} // namespace
} // namespace blobber::ui
