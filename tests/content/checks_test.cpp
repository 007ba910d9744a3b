// Definitions that are each well formed, but wrong together, are told at their place.
#include "content/checks.h"
#include "content/loading.h"
#include "support/fixtures.h"

#include <gmock/gmock.h>

namespace blobber {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

MATCHER_P2(IsFlaw, path, words, "") {
    *result_listener << arg.path << ": " << arg.cause;
    return arg.path == path && arg.cause.find(words) != std::string::npos;
}

/// The shipped content and a few small definitions, to be spoilt.
class Checks : public testing::Test {
protected:
    Checks() {
        content.spells[{"trick"}] = {};
        content.spells[{"thrust"}] = {.icon = {"gold"}, .weapon = Technique{}};
        content.items[{"relic"}] = {.kind = ItemKind::Ring, .artefact = true};
        content.items[{"ring"}] = {.kind = ItemKind::Ring};
        content.items[{"club"}] = {.kind = ItemKind::Weapon};
        content.items[{"log"}] = {.kind = ItemKind::Weapon, .grip = Grip::Both};
        content.items[{"lid"}] = {.kind = ItemKind::Shield};
        content.items[{"crown"}] = {.kind = ItemKind::Helm, .skill = {"lore"}, .rank = 50};
    }

    template <class Definition>
    [[nodiscard]] Flaws flaws(const Definition& definition) const {
        return flaws_of(definition, content);
    }
    [[nodiscard]] Flaws knight_in(std::vector<ItemId> gear) const {
        Class knight = content.classes.at({"knight"});
        knight.gear = std::move(gear);
        return flaws(knight);
    }

    Content content = test::content();
};

TEST_F(Checks, AClassCanWearItsGear) {
    EXPECT_THAT(knight_in({{"club"}, {"lid"}, {"ring"}, {"ring"}}), IsEmpty());
    EXPECT_THAT(knight_in({{"gold"}}), ElementsAre(IsFlaw("gear/0", "cannot be worn")));
    EXPECT_THAT(knight_in({{"relic"}}), ElementsAre(IsFlaw("gear/0", "artefact")));
    EXPECT_THAT(knight_in({{"crown"}}), ElementsAre(IsFlaw("gear/0", "at rank 50")));
    for (const std::vector<ItemId>& gear : std::vector<std::vector<ItemId>>{
             {{"log"}, {"lid"}}, {{"lid"}, {"log"}}, {{"club"}, {"club"}}, {{"lid"}, {"lid"}}}) {
        EXPECT_THAT(knight_in(gear), ElementsAre(IsFlaw("gear/1", "no free place")));
    }
}

TEST_F(Checks, AClassHasEveryAttributeSomeHealthAndIconsForWhatItReadies) {
    Class knight = content.classes.at({"knight"});
    knight.attributes.erase({"wits"});
    knight.traits.stats.health = -500;
    knight.spells = {{"thrust"}, {"mend"}, {"mend"}};
    knight.abilities = {{"trick"}};
    EXPECT_THAT(flaws(knight),
                ElementsAre(IsFlaw("attributes", "\"wits\" is missing"), IsFlaw("traits", "health"),
                            IsFlaw("spells/0", "no school"), IsFlaw("spells/2", "twice"),
                            IsFlaw("abilities/0", "icon")));
    EXPECT_THAT(flaws(Skill{.perks = {{.ability = {"trick"}}}}),
                ElementsAre(IsFlaw("perks/0/ability", "icon")));
    EXPECT_THAT(flaws(Spell{.school = {"flame"}}), ElementsAre(IsFlaw("school", "icon")));
    EXPECT_THAT(flaws(School{.skill = {"sword"}}), ElementsAre(IsFlaw("skill", "school")));
}

TEST_F(Checks, TheRulesNameItemsOfTheRightKinds) {
    Rules rules = content.rules;
    std::swap(rules.food, rules.fists);
    rules.dead = rules.unconscious;
    EXPECT_THAT(flaws(rules), ElementsAre(IsFlaw("food", "\"food\""), IsFlaw("fists", "\"weapon\""),
                                          IsFlaw("dead", "two afflictions")));
}

TEST_F(Checks, NothingNamesASpellOrKindThatItCouldNotUse) {
    EXPECT_THAT(flaws(Item{.kind = ItemKind::Book, .spell = {"trick"}}),
                ElementsAre(IsFlaw("spell", "no school")));
    EXPECT_THAT(flaws(Item{.kind = ItemKind::Scroll, .spell = {"thrust"}}),
                ElementsAre(IsFlaw("spell", "weapon")));
    EXPECT_THAT(
        flaws(Item{.kind = ItemKind::Gold, .skill = {"lore"}, .grip = Grip::Both}),
        ElementsAre(IsFlaw("kind", "money"), IsFlaw("grip", "weapon"), IsFlaw("skill", "worn")));
    EXPECT_THAT(flaws(MonsterType{.spells = {{"thrust"}}}),
                ElementsAre(IsFlaw("spells/0", "weapon")));
    EXPECT_THAT(flaws(Enchantment{.kinds = {ItemKind::Potion}}),
                ElementsAre(IsFlaw("kinds", "worn")));
}

TEST_F(Checks, LootTablesNeitherLoopNorExplode) {
    const auto leading_to = [](const std::string& table, int times) {
        return Loot{{{.tables = {{{table}, 1}}, .count = {.bonus = times}}}};
    };
    content.loot = {{{"a"}, leading_to("b", 1)},
                    {{"b"}, leading_to("a", 1)},
                    {{"into-the-loop"}, leading_to("a", 1)},
                    {{"rings"}, Loot{{{.items = {{{"ring"}, 1}}, .count = {.bonus = 40}}}}},
                    {{"hoard"}, leading_to("rings", 40)},
                    {{"odd"}, Loot{{{.items = {{{"ring"}, 1}}, .count = {}, .grade = {2, 6}}}}}};
    EXPECT_THAT(flaws(content.loot.at({"a"})), ElementsAre(IsFlaw("rolls", "back to itself")));
    EXPECT_THAT(flaws(content.loot.at({"into-the-loop"})), IsEmpty());
    EXPECT_THAT(flaws(content.loot.at({"rings"})), IsEmpty());
    EXPECT_THAT(flaws(content.loot.at({"hoard"})), ElementsAre(IsFlaw("rolls", "more than")));
    EXPECT_THAT(flaws(content.loot.at({"odd"})),
                ElementsAre(IsFlaw("rolls/0/count", "never"), IsFlaw("rolls/0/grade", "1 to 10")));
}

TEST_F(Checks, RecipesShopsAndChestsHoldWhatCanExist) {
    EXPECT_THAT(flaws(Recipe{{"relic"}, 1, {{{"relic"}, 1}, {{"sextons-keycard"}, 1}}}),
                ElementsAre(IsFlaw("makes", "artefact"), IsFlaw("needs/relic", "what it makes"),
                            IsFlaw("needs/sextons-keycard", "keycard")));
    EXPECT_THAT(
        flaws(Stock{.items = {{{"relic"}, 2}, {{"ring"}, 100}, {{"gold"}, 1}}, .sells_at = 10}),
        ElementsAre(IsFlaw("items/relic", "only one"), IsFlaw("items/ring", "99"),
                    IsFlaw("items/gold", "money"), IsFlaw("buys_at", "above")));
    Level level = content.levels.at({"undercroft"});
    Fixture& gate = level.fixtures.at("guardroom-gate");
    gate.holds = {{{"ring"}, 1}};
    gate.stock = {"any"};
    EXPECT_THAT(flaws(level), ElementsAre(IsFlaw("fixtures/guardroom-gate/stock", "chest too"),
                                          IsFlaw("fixtures/guardroom-gate/type", "role"),
                                          IsFlaw("fixtures/guardroom-gate/by_hand", "nobody")));
}

TEST(LoadedChecks, AFlawIsReportedAtItsLine) {
    const test::Folder mod;
    mod.write("heroes.json", R"({"x": {"name": "X", "portrait": "asha", "class": "knight",
"attributes": {"might": 3, "vigour": 3, "agility": 3}}})");
    mod.write("loot.json", "{\"x\": {\n\n\"rolls\": [{\"tables\": {\"x\": 1}}]}}");
    const auto loaded = load_content({{test::content_folder(), mod.path()}});
    ASSERT_FALSE(loaded);
    std::vector<std::string> lines;
    for (const Fault& fault : loaded.error()) {
        lines.push_back(fault.text());
    }
    EXPECT_THAT(lines, ElementsAre(testing::HasSubstr("heroes.json:2:15: 9 points are spent"),
                                   testing::HasSubstr("loot.json:3:10: this table leads back")));
}

} // namespace
} // namespace blobber
