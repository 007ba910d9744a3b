// Waystones, junk, buying back, shut shops, masters and help.
#include "sim/items/stacks.h"
#include "ui/story/landing_rig.h"

namespace blobber::ui {
namespace {

class Dealing : public LandingRig {
protected:
    int carried(const std::string& item) { return count_of(world().party.pack, {item}); }
    void open_shop() {
        use("osk");
        tap("Trade");
    }
    /// While facing the shut stall.
    void be_refused(const std::string& fixture, const std::string& why) {
        game->choices.aim.yaw = yaw_of({1, 0});
        hear({.kind = EventKind::Refused, .id = fixture, .text = why});
    }
};

TEST_F(Dealing, AWaystoneLeadsToTheOthersThatHaveBeenTouched) {
    use("stone");
    EXPECT_TRUE(shows("Touch another waystone"));
    tap("Stay here");
    must(command::GoTo{{"far-bank"}});
    use("stone");
    EXPECT_EQ(widget("Near stone").value, "The Landing");
    follow(press(Action::MenuAccept));
    EXPECT_EQ(world().level.text, "landing");
    EXPECT_EQ(interface.screen(), "world");
}

TEST_F(Dealing, SellJunkSellsAllTreasureAndASecondPressNothing) {
    must(command::Give{{"gold-tooth"}, 3});
    must(command::Give{{"silver-chalice"}});
    must(command::Give{{"dirk"}});
    open_shop();
    tap("Sell junk");
    EXPECT_EQ(carried("gold-tooth") + carried("silver-chalice"), 0);
    EXPECT_GT(carried("dirk"), 0);
    EXPECT_THAT(press(Action::MenuAccept), testing::IsEmpty());
}

TEST_F(Dealing, BuyingBackUndoesASale) {
    must(command::Give{{"gold-tooth"}, 3});
    const int gold = carried("gold");
    open_shop();
    EXPECT_FALSE(widget("Buy back").enabled);
    tap("Sell junk");
    tap("Buy back");
    follow(press(Action::MenuAccept));
    EXPECT_EQ(carried("gold-tooth"), 3);
    EXPECT_EQ(carried("gold"), gold);
    EXPECT_THAT(press(Action::MenuAccept), testing::IsEmpty());
}

TEST_F(Dealing, AShutShopOffersToWaitUntilItOpens) {
    be_refused("stall", "Back at dusk.");
    tap("Wait until open");
    EXPECT_EQ(interface.screen(), "world");
    EXPECT_EQ(world().party.camp.value().until, world().timers.at("nightfall").due);
}

TEST_F(Dealing, AnotherRefusalBeforeAShutShopOffersNothing) {
    be_refused("", "You have no potion.");
    be_refused("stone", "Back at dusk.");
    EXPECT_EQ(interface.screen(), "world");
}

TEST_F(Dealing, HelpNamesThePlayersOwnControls) {
    press(Action::Help);
    EXPECT_TRUE(shows("[Enter] changes to turns"));
    device = Device::Pad;
    press(Action::PreviousTab);
    EXPECT_TRUE(shows("[A] talks to people"));
}

TEST_F(Dealing, TheCampaignsEndingLeadsThroughTheCreditsToTheMainMenu) {
    world().outcome = Outcome::Victory;
    pass(2);
    press(Action::MenuAccept);
    EXPECT_EQ(interface.screen(), "credits");
    EXPECT_EQ(press(Action::MenuAccept), Requests{request::MainMenu{}});
}

class Mastery : public Rig {
protected:
    static const Content& content() {
        static const Content taught = [] {
            Content changed = test::content();
            Skill& shield = changed.skills.at({"shield"});
            shield.master_rank = 1;
            shield.master_needs = {condition::Flag{"taught"}};
            return changed;
        }();
        return taught;
    }
    Mastery() : Rig(content()) { start(); }
};

TEST_F(Mastery, ARankThatNeedsAMasterSaysSoUntilItHasBeenTaught) {
    const auto why = testing::Contains(testing::HasSubstr("only a master can teach Shield"));
    press(Action::Character);
    frame({.pointer = widget("Shield").rect.centre(), .pointer_moved = true});
    EXPECT_THAT(labels(), why);
    game->world.flags = {"taught"};
    frame();
    EXPECT_THAT(labels(), testing::Not(why));
}

} // namespace
} // namespace blobber::ui
