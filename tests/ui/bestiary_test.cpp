// The bestiary shows what the party knows, and no more.
#include "sim/monster/lore.h"
#include "ui/rig.h"

namespace blobber::ui {
namespace {

using testing::Contains;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;
using testing::StartsWith;

class BestiaryTab : public Rig {
protected:
    BestiaryTab() { start(); }

    Lore& lore(const std::string& type) { return game->world.lore[{type}]; }
    /// What all the leaves of the open page say.
    std::vector<std::string> read_through() {
        constexpr int MOST_LEAVES = 4;
        std::vector<std::string> all;
        for (int leaf = 0; leaf < MOST_LEAVES; ++leaf) {
            std::ranges::copy(labels(), std::back_inserter(all));
            press(Action::MenuAccept);
        }
        return all;
    }

    const Content& content = test::content();
};

TEST_F(BestiaryTab, NamesNoTypeThatHasNotBeenMet) {
    lore("sexton").studied = true;
    press(Action::Bestiary);
    ASSERT_EQ(interface.screen(), "bestiary");
    const std::vector<std::string> said = read_through();
    for (const auto& [id, type] : content.monsters) {
        if (id.text != "sexton") {
            EXPECT_THAT(said, Not(Contains(HasSubstr(type.name))));
        }
    }
}

TEST_F(BestiaryTab, AServantsTypeIsListedOnceItIsMet) {
    lore("ember-rat");
    press(Action::Bestiary);
    EXPECT_THAT(labels(), Contains("Ember Rat"));
}

TEST_F(BestiaryTab, WhatIsUnknownIsAQuestionMarkWithAWayToLearnIt) {
    lore("cultist").elements = {{"shadow"}};
    lore("cultist").spells = {{"malediction"}};
    press(Action::Bestiary);
    EXPECT_EQ(widget("Health").value, "?");
    EXPECT_EQ(widget("Fire").value, "?");
    EXPECT_THAT(widget("Shadow").value, StartsWith("resists"));
    EXPECT_THAT(labels(), IsSupersetOf({"Malediction", "?"}));
    EXPECT_THAT(labels(), Not(Contains("Shadow Bolt")));
    EXPECT_THAT(labels(), Contains(HasSubstr("study it with [O]")));
}

TEST_F(BestiaryTab, AStudiedTypeTellsItsHealthAndEverySpellWithinThePage) {
    for (const auto& [id, type] : content.monsters) {
        SCOPED_TRACE(id.text);
        start();
        lore(id.text).studied = true;
        press(Action::Bestiary);
        EXPECT_EQ(widget("Health").value, std::to_string(type.health));
        for (const Widget& each : interface.widgets()) {
            EXPECT_LT(each.rect.bottom(), static_cast<float>(size.y)) << each.label;
        }
        const std::vector<std::string> said = read_through();
        EXPECT_THAT(said, Not(Contains(EndsWith("?"))));
        for (const SpellId& spell : type.repertoire()) {
            EXPECT_THAT(said, IsSupersetOf({content.spells.at(spell).name,
                                            content.spells.at(spell).description}));
        }
    }
}

TEST_F(BestiaryTab, SaysHowASpellIsBrokenAndWhetherItsCasterCanBeOutrun) {
    lore("troll").studied = true;
    lore("carrion-crow");
    spawn("troll", 5);
    press(Action::Bestiary);
    const int limit = content.spells.at({"knit"}).breaks_at;
    EXPECT_THAT(read_through(),
                IsSupersetOf({"Broken by " + std::to_string(limit) + " damage, or a stagger.",
                              std::string("No blow or stagger breaks it.")}));
    click("Carrion Crow");
    EXPECT_THAT(labels(), Contains(EndsWith("Flies, and outruns you.")));
}

TEST_F(BestiaryTab, AStepTurnsToAPageButAPassingPointerDoesNot) {
    lore("wolf");
    lore("boar");
    const std::string boar = content.monsters.at({"boar"}).description;
    press(Action::Bestiary);
    frame({.pointer = widget("Boar").rect.centre(), .pointer_moved = true});
    EXPECT_THAT(labels(), Not(Contains(boar)));
    press(Action::MenuLeft);
    press(Action::MenuRight);
    EXPECT_THAT(labels(), Contains(boar));
}

} // namespace
} // namespace blobber::ui
