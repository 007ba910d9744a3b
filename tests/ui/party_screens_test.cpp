// The party screen's inventory, spell book and crafting, and the chest and shop screens.
#include "sim/items/stacks.h"
#include "support/storeroom.h"
#include "ui/rig.h"

namespace blobber::ui {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

/// It carries out what the screens ask for, as the application does.
class Satchel : public Rig {
protected:
    Satchel() : Rig(test::storeroom_content()) {
        game = new_game(stored, {"storeroom"}, test::seed());
        world().party.pack.clear();
        interface.enter_game(*game);
        frame();
    }

    const Content& stored = test::storeroom_content();

    World& world() { return game->world; }
    Member& member(Slot slot) { return world().party.members.at(slot); }
    int carried(const std::string& item) { return count_of(world().party.pack, {item}); }
    std::string worn(Slot slot, GearPlace place) {
        return member(slot).gear[place].value_or(Stack{}).type.text;
    }

    void must(const Command& command) {
        Events events;
        EXPECT_EQ(execute(world(), stored, command, events).value_or(Refusal{}).why, "");
        interface.hear(*game, events);
        frame();
    }
    void give(const std::string& item, int count = 1) { must(command::Give{{item}, count}); }
    Requests follow(Requests requests) {
        for (const Request& each : requests) {
            if (const auto* given = std::get_if<request::Give>(&each)) {
                must(given->command);
            }
        }
        return requests;
    }

    [[nodiscard]] Widget control(std::string_view name) const {
        for (const Widget& each : interface.widgets()) {
            if (each.pressable && (each.label == name || each.id == name)) {
                return each;
            }
        }
        ADD_FAILURE() << name << " is not among " << testing::PrintToString(labels());
        return {};
    }
    void point(std::string_view name) {
        frame({.pointer = control(name).rect.centre(), .pointer_moved = true});
    }
    Requests tap(std::string_view name) {
        return follow(frame({.pressed = {Action::Click}, .pointer = control(name).rect.centre()}));
    }
    void lift(std::string_view name, Vec2 to) {
        frame({.pressed = {Action::Click},
               .pointer = control(name).rect.centre(),
               .click_held = true});
        frame({.pointer = to, .pointer_moved = true, .click_held = true});
    }
    Requests drag(std::string_view from, std::string_view to) {
        const Vec2 at = control(to).rect.centre();
        lift(from, at);
        return follow(frame({.pointer = at}));
    }
    /// The labels of the stacks in sight, in order.
    [[nodiscard]] std::vector<std::string> stacks() const {
        std::vector<std::string> found;
        for (const Widget& each : interface.widgets()) {
            if (each.id.starts_with("stack ")) {
                found.push_back(each.label);
            }
        }
        return found;
    }
};

TEST_F(Satchel, ATabsKeyOpensSwitchesAndCloses) {
    press(Action::Inventory);
    EXPECT_EQ(interface.screen(), "inventory");
    press(Action::Crafting);
    EXPECT_EQ(interface.screen(), "crafting");
    press(Action::PreviousTab);
    EXPECT_EQ(interface.screen(), "spell-book");
    press(Action::SpellBook);
    EXPECT_EQ(interface.screen(), "world");
}

TEST_F(Satchel, OnePressDoesTheObviousThingForTheChosenMember) {
    for (const char* item : {"iron-mace", "healing-potion", "book-torchlight", "scroll-bless"}) {
        give(item);
    }
    must(command::Hurt{1, 20});
    press(Action::Inventory);
    tap("Iron mace");
    EXPECT_EQ(worn(0, GearPlace::MainHand), "iron-mace");
    press(Action::NextHero);
    const int health = member(1).actor.health;
    tap("Healing potion");
    EXPECT_GT(member(1).actor.health, health);
    tap(stored.items.at({"scroll-bless"}).name);
    EXPECT_TRUE(member(2).actor.suffers({"blessed"})) << "at peace, one who is ready stands in";
    press(Action::Member4);
    tap(stored.items.at({"book-torchlight"}).name);
    EXPECT_THAT(member(3).spells, Contains(SpellId{"torchlight"}));
}

TEST_F(Satchel, ARefusalIsShownInWordsAndNothingIsAskedFor) {
    give("dirk");
    press(Action::Inventory);
    EXPECT_EQ(drag("Dirk", "worn off-hand"), Requests{});
    EXPECT_THAT(labels(), Contains("Asha cannot fight with two weapons."));
    press(Action::MenuDown);
    EXPECT_THAT(labels(), Not(Contains(HasSubstr("cannot fight"))));
}

TEST_F(Satchel, AClickActsAsItEndsAndADragToNowhereOrCalledOffDoesNothing) {
    give("dirk");
    press(Action::Inventory);
    const Vec2 hand = control("worn main-hand").rect.centre();
    lift("Dirk", {5, 5});
    EXPECT_EQ(frame({.pointer = Vec2{5, 5}}), Requests{});
    lift("Dirk", hand);
    frame({.pressed = {Action::MenuBack}, .pointer = hand, .click_held = true});
    EXPECT_EQ(frame({.pointer = hand}), Requests{});
    EXPECT_EQ(interface.screen(), "inventory");

    const Vec2 shaken = control("Dirk").rect.centre() + Vec2{2, 2};
    lift("Dirk", shaken);
    EXPECT_EQ(worn(0, GearPlace::MainHand), "arming-sword");
    follow(frame({.pointer = shaken}));
    EXPECT_EQ(worn(0, GearPlace::MainHand), "dirk");
}

TEST_F(Satchel, WornGearGoesToAnotherMemberWholeOrNotAtAll) {
    press(Action::Inventory);
    must(command::Hurt{3, member(3).actor.health});
    EXPECT_EQ(drag("Arming sword", "Oswin"), Requests{});
    drag("Arming sword", "Wren");
    EXPECT_EQ(worn(0, GearPlace::MainHand), "");
    EXPECT_EQ(worn(2, GearPlace::MainHand), "arming-sword");
}

TEST_F(Satchel, AMenuDropsACountAndGivesTheFocusBack) {
    give("dirk");
    give("bloodcap", 9);
    press(Action::Inventory);
    point("Bloodcap");
    press(Action::Options);
    tap("+");
    tap("+");
    tap("Drop 3");
    EXPECT_EQ(carried("bloodcap"), 6);
    EXPECT_EQ(focused(), "Bloodcap");
    press(Action::Options);
    press(Action::MenuBack);
    EXPECT_EQ(interface.screen(), "inventory");
    EXPECT_THAT(labels(), Not(Contains("Cancel")));
}

TEST_F(Satchel, ThePackIsFilteredAndSorted) {
    for (const char* item : {"bloodcap", "mail-shirt", "dirk"}) {
        give(item);
    }
    press(Action::Inventory);
    EXPECT_THAT(stacks(), testing::ElementsAre("Dirk", "Mail shirt", "Bloodcap"));
    press(Action::Sort);
    press(Action::Sort);
    EXPECT_THAT(stacks(), testing::ElementsAre("Mail shirt", "Dirk", "Bloodcap"));
    press(Action::Filter);
    EXPECT_THAT(stacks(), testing::ElementsAre("Dirk"));
    tap("Other");
    EXPECT_THAT(stacks(), testing::ElementsAre("Bloodcap"));
}

TEST_F(Satchel, WhatIsNewIsMarkedUntilItHasBeenSeen) {
    give("dirk");
    give("bloodcap");
    press(Action::Inventory);
    EXPECT_EQ(control("Dirk").value, "New");
    tap("Dirk");
    EXPECT_EQ(control("Arming sword").value, "");
    press(Action::Inventory);
    give("iron-mace");
    press(Action::Inventory);
    EXPECT_EQ(control("Bloodcap").value, "");
    EXPECT_EQ(control("Iron mace").value, "New");
}

TEST_F(Satchel, HundredsOfStacksScrollByFocusAndByTheWheel) {
    for (int batch = 0; batch < 4; ++batch) {
        give("dirk", 90);
    }
    give("bloodcap");
    press(Action::Inventory);
    for (int row = 0; row < 360 / 7; ++row) {
        press(Action::MenuDown);
    }
    EXPECT_THAT(stacks(), Contains("Bloodcap"));
    press(Action::ScrollUp);
    EXPECT_THAT(stacks(), Not(Contains("Bloodcap")));
    EXPECT_EQ(focused(), "Dirk");
}

TEST_F(Satchel, TheSpellBookReadiesChoosesCastsAndStudies) {
    give("book-torchlight");
    must(command::Hurt{1, 20});
    press(Action::SpellBook);
    press(Action::Member4);
    point("Mend");
    follow(press(Action::Ready));
    EXPECT_THAT(member(3).readied, Not(Contains(SpellId{"mend"})));
    EXPECT_THAT(tap("Mend"), Contains(Request{request::ChooseSpell{3, {"mend"}}}));
    EXPECT_THAT(member(3).readied, Contains(SpellId{"mend"}));

    const int health = member(1).actor.health;
    press(Action::Options);
    tap("On Dorran");
    EXPECT_GT(member(1).actor.health, health);

    EXPECT_THAT(control("Torchlight").value, HasSubstr("Study"));
    tap("Torchlight");
    EXPECT_THAT(control("Torchlight").value, HasSubstr("Readied"));
    tap("Flame");
    EXPECT_EQ(tap("Fireball"), Requests{});
    EXPECT_THAT(labels(), Contains("The party has no book of Fireball."));
}

TEST_F(Satchel, WhatCanBeMadeComesFirstAndItsLackIsToldAfterwards) {
    const auto& [id, recipe] = *std::ranges::find_if(stored.recipes, [](const auto& entry) {
        return entry.second.skill.text == "smithing" && entry.second.rank <= 1;
    });
    for (const auto& [item, count] : recipe.needs) {
        give(item.text, count);
    }
    press(Action::Crafting);
    EXPECT_THAT(widget(focused()).value, HasSubstr("Can make"));
    point("recipe " + id.text);
    EXPECT_THAT(labels(), Contains("Dorran").Times(2));
    follow(press(Action::MenuAccept));
    EXPECT_EQ(carried(recipe.makes.text), recipe.count);
    EXPECT_THAT(control("recipe " + id.text).value, HasSubstr("Lacks ingredients"));
    EXPECT_EQ(press(Action::MenuAccept), Requests{});
}

TEST_F(Satchel, AChestGivesOneStackOrAllAndThenCloses) {
    must(command::Use{{"chest"}});
    EXPECT_EQ(focused(), "Take all");
    tap("Dirk");
    EXPECT_EQ(carried("dirk"), 1);
    EXPECT_EQ(carried("boar-spear"), 0);
    follow(press(Action::Options));
    EXPECT_EQ(carried("boar-spear"), 1);
    EXPECT_EQ(interface.screen(), "world");
}

TEST_F(Satchel, AShopChargesAndPaysThePricesThatItShows) {
    give("iron-mace");
    must(command::Hurt{0, 20});
    must(command::Use{{"shop"}});
    EXPECT_EQ(tap("Falchion"), Requests{});
    EXPECT_THAT(labels(), Contains(HasSubstr("and you have 0.")));
    give("gold", 1000);
    const int change = std::stoi(control("Iron mace").value) -
                       std::stoi(control("Falchion").value) -
                       std::stoi(control("service heal").value);
    for (const char* name : {"Falchion", "Iron mace", "service heal"}) {
        tap(name);
    }
    EXPECT_EQ(carried("gold"), 1000 + change);
    EXPECT_EQ(carried("falchion"), 1);
    EXPECT_EQ(member(0).actor.health, member(0).actor.max_health);
}

TEST_F(Satchel, ASecondPressInAShopMeetsAGapOnEitherSide) {
    give("gold", 5000);
    give("iron-mace");
    give("mail-shirt");
    must(command::Use{{"shop"}});
    for (const auto& [name, gap] : {std::pair{"Falchion", "Sold out"}, {"Iron mace", "Sold"}}) {
        const Vec2 at = control(name).rect.centre();
        EXPECT_THAT(tap(name), testing::SizeIs(1));
        EXPECT_EQ(focused(), gap);
        EXPECT_EQ(press(Action::MenuAccept), Requests{});
        EXPECT_EQ(frame({.pressed = {Action::Click}, .pointer = at}), Requests{});
    }
    tap("Falchion");
    EXPECT_THAT(stacks(), Not(Contains("Sold out"))) << "what is sold back returns to its place";
    press(Action::MenuBack);
    must(command::Use{{"shop"}});
    EXPECT_THAT(stacks(), Not(Contains("Sold")));
}

TEST_F(Satchel, ASecondPressInThePackOrAChestMeetsAGap) {
    give("dirk");
    give("iron-mace");
    press(Action::Inventory);
    tap("Dirk");
    EXPECT_THAT(stacks(), testing::ElementsAre("Empty", "Iron mace", "Arming sword"));
    EXPECT_EQ(press(Action::MenuAccept), Requests{});
    press(Action::Sort);
    EXPECT_THAT(stacks(), Not(Contains("Empty")));
    press(Action::MenuBack);

    must(command::Use{{"chest"}});
    tap("Boar spear");
    EXPECT_EQ(focused(), "Taken");
    EXPECT_EQ(press(Action::MenuAccept), Requests{});
}

TEST_F(Satchel, AHostileScrollAsksOnlyIfItHasNoFoeToStrike) {
    const std::string scroll = stored.items.at({"scroll-fireball"}).name;
    give("scroll-fireball", 2);
    press(Action::Inventory);
    EXPECT_EQ(tap(scroll), Requests{});
    EXPECT_EQ(press(Action::MenuAccept), Requests{}) << "Cancel has the focus";
    tap(scroll);
    tap("Read");
    EXPECT_EQ(carried("scroll-fireball"), 1);
    EXPECT_EQ(interface.screen(), "world");

    must(command::Spawn{{"straw-dummy"}, {5, 2.5F}});
    press(Action::Inventory);
    press(Action::NextHero);
    tap(scroll);
    EXPECT_EQ(carried("scroll-fireball"), 0);
}

TEST_F(Satchel, TheSpellBookOpensOnTheCasterAndPassingThroughItChangesNobody) {
    press(Action::SpellBook);
    EXPECT_EQ(control("Oswin").value, "chosen");
    press(Action::NextTab);
    EXPECT_EQ(control("Asha").value, "chosen");
}

TEST_F(Satchel, ARareThingIsNotSoldByOnePress) {
    const auto& [id, item] = *std::ranges::find_if(
        stored.items, [](const auto& entry) { return entry.second.artefact; });
    give(id.text);
    must(command::Use{{"shop"}});
    EXPECT_EQ(tap(item.name), Requests{});
    follow(press(Action::MenuAccept));
    EXPECT_EQ(carried(id.text), 0);
}

TEST_F(Satchel, EveryScreenStaysInsideEveryPictureAtEveryScale) {
    give("dirk", 70);
    for (const glm::ivec2 pixels : {glm::ivec2{1024, 600}, {1280, 1024}, {3840, 2160}}) {
        for (const float scale : {1.0F, 1.5F}) {
            size = pixels;
            settings.accessibility.ui_scale = scale;
            const auto check_and_close = [&] {
                const Rect picture = Rect{0, 0, Vec2{size}.x, Vec2{size}.y}.inset(-1);
                for (const Widget& each : interface.widgets()) {
                    EXPECT_TRUE(picture.contains({each.rect.x, each.rect.y}) &&
                                picture.contains({each.rect.right(), each.rect.bottom()}))
                        << each.label << " on " << interface.screen();
                }
                press(Action::MenuBack);
            };
            for (const Action tab : {Action::Inventory, Action::SpellBook, Action::Crafting}) {
                press(tab);
                check_and_close();
            }
            for (const char* fixture : {"chest", "shop"}) {
                must(command::Use{{fixture}});
                check_and_close();
            }
        }
    }
}

} // namespace
} // namespace blobber::ui
