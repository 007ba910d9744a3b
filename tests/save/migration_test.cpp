// The frozen saves of every format load whole, and the shape cannot change unnoticed.
#include "base/files.h"
#include "save/samples.h"
#include "sim/items/stacks.h"

#include <gmock/gmock.h>

#include <set>
#include <sstream>

namespace blobber::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

std::string folder_of(int version) {
    return test::in_source("saves/v").string() + std::to_string(version) + "/";
}

Value frozen(int version, const std::string& name) {
    return read_json(folder_of(version) + name + ".json").value();
}

std::int64_t number_at(const Value& document, const std::string& path) {
    return *document.follow("sections/" + path)->as<std::int64_t>();
}

/// Each field with what it may hold, but not its meaning, which is free to be reworded.
std::set<std::string> shape_in(const std::string& manual) {
    std::set<std::string> rows;
    std::istringstream lines{manual};
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("| ")) {
            rows.insert(line.substr(0, line.rfind(" | ")));
        }
    }
    return rows;
}

TEST(Migration, TheShapeIsTheOneFrozenForThisVersion) {
    const std::set<std::string> now = shape_in(save_manual());
    const std::set<std::string> then =
        shape_in(read_file(folder_of(SAVE_VERSION) + "fields.md").value_or(""));
    std::vector<std::string> changed;
    std::ranges::set_symmetric_difference(now, then, std::back_inserter(changed));
    EXPECT_THAT(changed, IsEmpty()) << "a new shape needs a new version: see docs/saves.md";
    EXPECT_THAT(now, testing::Contains(testing::HasSubstr("sections.keycards.order")));
}

TEST(Migration, TheFrozenSavesOfEveryVersionKeepTheirValuesAndPlayOn) {
    for (int version = 1; version <= SAVE_VERSION; ++version) {
        for (const std::string name : {"at-rest", "mid-fight"}) {
            SCOPED_TRACE(folder_of(version) + name);
            const Value document = frozen(version, name);
            ASSERT_EQ(*document.find("version")->as<std::int64_t>(), version);
            Table table{loaded(document)};
            EXPECT_EQ(table.now(), number_at(document, "clock/now"));
            EXPECT_TRUE(table.world().here().fixtures.at("cell-door").open);
            for (std::size_t slot = 0; slot < PARTY_SIZE; ++slot) {
                const Member& member = table.world().party.members[slot];
                const std::string path = "party/members/" + std::to_string(slot);
                EXPECT_EQ(member.actor.health, number_at(document, path + "/health"));
                EXPECT_EQ(member.mana, number_at(document, path + "/mana"));
            }
            EXPECT_THAT(table.world().party.members[3].spells,
                        testing::IsSupersetOf({SpellId{"fire-bolt"}, SpellId{"mend"}}));
            EXPECT_TRUE(reloaded(table.game()) == table.game());

            const bool fighting = name == "mid-fight";
            EXPECT_EQ(table.game().turn_based(), fighting);
            EXPECT_EQ(table.world().here().shots.empty(), !fighting);
            table.press(Press::Attack);
            table.step_until_tick(table.now() + 300);
            EXPECT_TRUE(!fighting || !table.heard(EventKind::Hit).empty());
        }
    }
}

TEST(Migration, APartyOfFormatFourFindsTheDepthsUntrodden) {
    Table table{loaded(frozen(4, "at-rest"))};
    EXPECT_FALSE(table.world().floor);
    EXPECT_THAT(table.world().deepest, IsEmpty());
    table.cheat(command::Plunge{{"depths"}, "wren", 1});
    EXPECT_TRUE(reloaded(table.game()) == table.game());
}

TEST(Migration, TheFrozenFloorOfEveryVersionIsPlayedAsItWasSaved) {
    for (int version = 5; version <= SAVE_VERSION; ++version) {
        const Value document = frozen(version, "in-the-depths");
        Table table{loaded(document)};
        ASSERT_TRUE(table.world().on_the_floor());
        EXPECT_EQ(table.world().here().monsters.size(),
                  level_of(table.world(), content()).monsters.size());
        table.step_until_tick(table.now() + 60);
        EXPECT_EQ(to_json(*to_save(table.game(), content()).follow("sections/floor")),
                  to_json(*document.follow("sections/floor")));
    }
}

TEST(Migration, AHeroOfFormatOneGetsAClassAndKeepsEverything) {
    Value old = frozen(1, "at-rest");
    edit(old, "sections/party/pack",
         R"({"arming-sword": 2, "healing-potion": 7, "sextons-keycard": 1})");
    edit(old, "sections/party/members/0/weapon", "\"vergers-hammer\"");
    edit(old, "sections/party/members/2/bow", "\"ember-bow\"");
    edit(old, "sections/party/members/2/health", "0");
    const World world = loaded(old).world;
    const World fresh = new_game(content(), {"undercroft"}, 1).world;
    for (std::size_t slot = 0; slot < PARTY_SIZE; ++slot) {
        const Member& member = world.party.members[slot];
        EXPECT_EQ(member.calling, fresh.party.members[slot].calling);
        EXPECT_GE(member.actor.max_health,
                  number_at(old, "party/members/" + std::to_string(slot) + "/max_health"));
        EXPECT_THAT(member.skills, Not(IsEmpty()));
    }
    const std::vector<Member>& members = world.party.members;
    EXPECT_EQ(members[0].gear[GearPlace::MainHand]->type.text, "vergers-hammer");
    EXPECT_EQ(members[1].gear[GearPlace::OffHand]->type.text, "hatchet");
    EXPECT_EQ(members[2].gear[GearPlace::Bow]->type.text, "ember-bow");
    EXPECT_TRUE(members[2].actor.suffers(content().rules.unconscious));
    EXPECT_THAT(members[3].readied, ElementsAre(SpellId{"fire-bolt"}, SpellId{"mend"}));
    EXPECT_EQ(count_of(world.party.pack, {"arming-sword"}), 2);
    EXPECT_EQ(count_of(world.party.pack, {"healing-potion"}), 7);
    EXPECT_EQ(count_of(world.party.pack, {"sextons-keycard"}), 1);
    EXPECT_THAT(world.artefacts, ElementsAre(ItemId{"ember-bow"}, ItemId{"vergers-hammer"}));
}

TEST(Migration, TheMonstersSlainInFormatOnePayTheirExperience) {
    Value old = frozen(1, "at-rest");
    EXPECT_EQ(loaded(old).world.party.members[0].experience, 0);
    edit(old, "sections/story/last_id", "900");
    edit(old, "sections/corpses/undercroft", R"({"#900":
        {"id": 900, "type": "ghoul", "position": [16, 0, 100], "facing": [0, 1], "height": 1.8}})");
    for (const Member& member : loaded(old).world.party.members) {
        EXPECT_GT(member.experience, 0);
    }
}

TEST(Migration, AChestOpenedInFormatOneStaysEmptyAndAShutOneIsFull) {
    const auto potions_in_the_chest = [](const Value& document) {
        Table table{loaded(document)};
        const int before = count_of(table.world().party.pack, {"healing-potion"});
        const Fixture& chest = content().levels.at({"undercroft"}).fixtures.at("cell-chest");
        table.cheat(command::Place{flat(chest.at) + heading(chest.yaw) * 1.3F, chest.yaw + 180});
        table.tap(Press::Interact);
        const FixtureState& state = table.world().here().fixtures.at("cell-chest");
        return count_of(table.world().party.pack, {"healing-potion"}) - before +
               count_of(state.items, {"healing-potion"});
    };
    Value old = frozen(1, "at-rest");
    EXPECT_GT(potions_in_the_chest(old), 0);
    edit(old, "sections/chests/undercroft/cell-chest",
         R"({"open": true, "progress": 30, "used": true})");
    EXPECT_EQ(potions_in_the_chest(old), 0);
}

TEST(Migration, AMonsterOfFormatThreeKeepsItsHuntItsWindUpAndItsPostAndTheSlainAreKnown) {
    Value old = frozen(3, "mid-fight");
    const Value::Object& monsters =
        *old.follow("sections/monsters/undercroft")->as<Value::Object>();
    const std::string key = monsters.back().key;
    const std::string path = "sections/monsters/undercroft/" + key;
    edit(old, path + "/hunting", "true");
    edit(old, path + "/post", "[7, 9]");
    edit(old, path + "/wind_up", R"({"spell": "toll", "since": 390, "until": 500})");
    edit(old, "sections/story/last_id", "900");
    edit(old, "sections/corpses/undercroft", R"({"#900": {"id": 900, "type": "ghoul",
        "position": [16, 0, 100], "facing": [0, 1], "height": 1.8, "items": []}})");
    const World world = loaded(old).world;
    const auto id = static_cast<int>(number_at(old, "monsters/undercroft/" + key + "/id"));
    const Monster& monster = *world.find(MonsterId{id});
    EXPECT_EQ(monster.mood, Mood::Hunting);
    EXPECT_EQ(monster.post, Vec3(7, monster.body.position.y, 9));
    EXPECT_EQ(monster.wind_up->until, Ticks{500});
    EXPECT_EQ(monster.wind_up->mark, world.party.body.position);
    EXPECT_EQ(world.lore.at({"ghoul"}).slain, 1);
}

TEST(Migration, AnOldSaveGetsAHeader) {
    const SaveHeader header = read_header(frozen(1, "mid-fight")).value();
    EXPECT_EQ(header.place, "The Undercroft");
    EXPECT_EQ(header.played.count, 400);
    EXPECT_EQ(header.party.at(3).portrait, "oswin");
}

} // namespace
} // namespace blobber::test
