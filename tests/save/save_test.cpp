// Saves continue exactly, survive edited content, and say what is wrong with them.
#include "content/loading.h"
#include "save/samples.h"
#include "sim/actor/sheet.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <set>

namespace blobber::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const Value& full_save() {
    static const Value document = to_save(game_with_everything(), content());
    return document;
}

std::string fault_with(std::string_view path, std::string_view json) {
    Value document = full_save();
    edit(document, path, json);
    return fault_in(document);
}

std::string fault_in_aliases(std::string_view json) {
    const Folder mod;
    mod.write("aliases.json", json);
    const auto with_mod = load_content({{content_folder(), mod.path()}});
    return with_mod ? "" : with_mod.error().front().text();
}

TEST(Save, ATwinLoadedAtEveryStepEqualsOneThatNeverIs) {
    Table steady = melee_and_missiles();
    Game travelling = steady.game();
    Dice dice = Dice::seeded(test::seed(), "play");
    std::set<std::string> seen;
    for (int step = 0; step < 2500; ++step) {
        Table twin{reloaded(travelling)};
        const int roll = dice.below(60);
        for (Table* table : {&steady, &twin}) {
            const std::array presses{Press::Everybody, Press::Cast,     Press::Jump,
                                     Press::Wait,      Press::Attack,   Press::ToggleTurns,
                                     Press::Guard,     Press::Ability1, Press::ChangeRank};
            if (roll < std::ssize(presses)) {
                table->press(presses.at(roll));
                table->release(presses.at(roll));
            }
            table->step();
        }
        travelling = twin.game();
        ASSERT_TRUE(travelling == steady.game()) << "at step " << step;
        const LevelState& here = travelling.world.here();
        seen.insert(here.shots.empty() ? "" : "shot");
        seen.insert(travelling.world.party.body.grounded ? "" : "jump");
        seen.insert(travelling.choices.everybody.empty() ? "" : "everybody");
        seen.insert(here.monsters.back().wind_up ? "wind-up" : "");
    }
    EXPECT_THAT(seen, testing::IsSupersetOf({"shot", "jump", "everybody", "wind-up"}));
}

TEST(Save, MonstersInEveryMoodComeBackAndThinkAlikeWithFreshCaches) {
    Table steady{false, "hillside"};
    steady.cheat(command::God{true});
    const Vec2 start = flat(steady.world().party.body.position);
    // In the crowd nobody may find room to rush, so the game is first saved in the middle of one.
    const auto rushes = [](const Monster& monster) { return monster.rush.has_value(); };
    for (int step = 0; step < 2000 && std::ranges::none_of(steady.world().here().monsters, rushes);
         ++step) {
        if (step % 200 == 0) {
            steady.spawn("boar", start.x, start.y - 7);
        }
        steady.steps(1);
    }
    for (const char* type : {"boar", "grave-robber", "mender", "wolf", "wolf", "wraith",
                             "bell-caller", "ghast", "zealot", "horologist"}) {
        steady.spawn(type, start.x + 5, start.y);
    }
    Game game = steady.game();
    for (Monster& monster : game.world.here().monsters) {
        monster.relentless = false;
        monster.band = monster.type.text == "wolf" ? "pack" : "";
        monster.actor.health = monster.actor.max_health / 2;
        monster.mood = monster.type.text == "ghast" ? Mood::Hidden : monster.mood;
    }
    Table straight{game};
    Dice dice{seed()};
    std::set<std::string> seen;
    for (int round = 0; round < 90; ++round) {
        for (const Monster& monster : straight.world().here().monsters) {
            seen.insert(monster.rush ? "rush" : monster.route.empty() ? "" : "route");
            seen.insert(monster.summoner ? "summoned" : monster.phase > 0 ? "phase" : "");
        }
        Table twin{reloaded(straight.game())};
        const float yaw = dice.between(-180, 180);
        for (Table* table : {&straight, &twin}) {
            if (round == 45) {
                table->cheat(command::Place{{15, 36}, 0.0F, 3.5F});
            }
            table->steer({yaw}, {.forward = round < 45 ? 100 : 0});
            table->steps(21);
        }
        ASSERT_TRUE(twin.game() == straight.game()) << "in round " << round;
    }
    EXPECT_THAT(seen, testing::IsSupersetOf({"rush", "route", "summoned", "phase"}));
}

TEST(Save, EverySectionComesBackAndPlaysOnAlike) {
    Table steady{game_with_everything()};
    for (const char* section : {"monsters", "corpses", "shots", "servants", "patches", "piles"}) {
        const Value* things = full_save().find("sections")->find(section)->find("proving-ground");
        EXPECT_THAT(*things->as<Value::Object>(), Not(IsEmpty())) << section;
    }
    EXPECT_THAT(to_json(*full_save().follow("sections/keycards")), HasSubstr("sextons-keycard"));
    Table twin{reloaded(steady.game())};
    EXPECT_TRUE(twin.game() == steady.game());
    twin.steps(400);
    steady.steps(400);
    EXPECT_TRUE(twin.game() == steady.game());
}

TEST(Save, AStepTappedWhileAShotFliesIsStillTakenAfterALoad) {
    Table table{true};
    table.tap(Press::Member3);
    table.tap(Press::Attack);
    table.step_until([&] { return table.game().turns.flush.has_value(); });
    table.steer({}, {.forward = 100});
    table.steer({}, {});
    Table twin{reloaded(table.game())};
    table.step_until_held();
    twin.step_until_held();
    table.steps(5);
    twin.steps(5);
    EXPECT_EQ(twin.now(), 1);
    EXPECT_TRUE(twin.game() == table.game());
}

TEST(Save, HuntersStillHuntAfterALoad) {
    Table table{false, "undercroft"};
    table.cheat(command::God{true});
    const Monster& placed = table.world().here().monsters.front();
    const MonsterId hunter = placed.id;
    table.cheat(command::Place{flat(placed.body.position) + placed.facing * 3.0F});
    table.step_until([&] { return table.world().find(hunter)->hunting(); });
    Table resumed{reloaded(table.game())};
    resumed.steps(600);
    EXPECT_THAT(resumed.heard(EventKind::Attack, ActorId::of(hunter)), Not(IsEmpty()));
}

TEST(Save, ManaThatGearHasRaisedIsNotCutByALoad) {
    const Content rich = content_with("items/charm.json", R"({"charm": {
        "name": "Charm", "description": "Deep.", "icon": "keycard", "kind": "ring",
        "traits": {"mana": 40, "health": 40}}})");
    Game game = new_game(rich, {"proving-ground"}, test::seed());
    Member& mage = game.world.party.members[3];
    const int base = mage.max_mana;
    mage.gear[GearPlace::LeftRing] = Stack{{++game.world.last_item}, {"charm"}};
    refresh(rich, mage);
    mage.mana = mage.max_mana;
    mage.actor.health = mage.actor.max_health;
    ASSERT_GT(mage.mana, base);
    EXPECT_TRUE(loaded(to_save(game, rich), rich) == game);
}

TEST(Save, ABoltOutlivesItsCasterAcrossALoad) {
    Table table{false};
    const ActorId caster = ActorId::of(table.spawn("cultist", 40, 30));
    table.step_until([&] { return !table.world().here().shots.empty(); });
    Game game = table.game();
    game.world.here().monsters.clear();
    Table resumed{reloaded(game)};
    resumed.steps(180);
    EXPECT_THAT(resumed.heard(EventKind::Hit, caster), Not(IsEmpty()));
}

TEST(Save, ItKeepsAFallWhichTravelEnds) {
    Game game = new_game(content(), {"hillside"}, test::seed());
    game.world.here().monsters.clear();
    game.world.party.body.position.y += 12;
    game.world.party.body.grounded = false;
    Table falling{game};
    falling.steps(50);
    ASSERT_FALSE(falling.world().party.body.grounded);

    Table resumed{reloaded(falling.game())};
    EXPECT_TRUE(resumed.world().party.body == falling.world().party.body);
    resumed.steps(60);
    EXPECT_THAT(resumed.heard(EventKind::Hit), Not(IsEmpty()));
    falling.cheat(command::GoTo{{"proving-ground"}});
    falling.steps(60);
    EXPECT_THAT(falling.heard(EventKind::Hit), IsEmpty());
}

TEST(Save, ItSurvivesAnEditedLevel) {
    Game game = new_game(content(), {"undercroft"}, test::seed());
    game.world.here().fixtures.at("cell-door").open = true;
    game.world.party.body.position = {3, 0, 3};
    Content edited = content();
    Level& level = edited.levels.at({"undercroft"});
    level.fixtures.at("cell-door").at.x += 1;
    level.fixtures["new-chest"] = level.fixtures.at("cell-chest");
    level.fixtures.erase("cell-chest");
    level.monsters["new-rat"] = level.monsters.at("cell-rat");
    level.monsters.erase("cell-rat");
    const World world = reloaded(game, edited).world;
    EXPECT_TRUE(world.here().fixtures.at("cell-door").open);
    EXPECT_TRUE(world.here().fixtures.contains("new-chest"));
    EXPECT_FALSE(world.here().fixtures.contains("cell-chest"));
    EXPECT_EQ(world.here().monsters.size(), level.monsters.size());
    EXPECT_EQ(world.here().monsters.back().name, "new-rat");
    EXPECT_EQ(world.party.body.position, level.start.at);
}

TEST(Save, WhatAnEditedLevelHasWalledInIsFreedAndARetypedMonsterIsReplaced) {
    Game game = new_game(content(), {"undercroft"}, test::seed());
    const Vec3 rock{3, 0, 3};
    game.world.party.shrine.position = rock;
    game.world.party.remains = {{game.world.level, rock}, {1, 1, 1, 1}};
    game.world.here().monsters.back().body.position = rock;
    const Monster walled = game.world.here().monsters.back();
    Content edited = content();
    Level& level = edited.levels.at({"undercroft"});
    level.monsters.at("cell-rat").type = {"ghoul"};
    const World world = reloaded(game, edited).world;
    EXPECT_EQ(world.party.shrine.position, level.start.at);
    EXPECT_EQ(world.party.remains.value().spot.position, level.start.at);
    EXPECT_EQ(world.find(walled.id)->body.position, level.monsters.at(walled.name).at);
    EXPECT_EQ(std::ranges::find(world.here().monsters, "cell-rat", &Monster::name)->type.text,
              "ghoul");
}

TEST(Save, AMemberIsFittedToAnEditedClass) {
    Game game = new_game(content(), {"proving-ground"}, test::seed());
    const Member whole = game.world.party.members[0];
    game.world.party.members[0].readied.push_back({"toll"});
    game.world.party.members[0].attributes.erase({"might"});
    game.world.party.members[0].portrait = {"../nobody"};
    game.world.party.members[0].spells = {{"mend"}, {"mend"}};
    const Member fitted = reloaded(game).world.party.members[0];
    EXPECT_EQ(fitted.portrait, whole.portrait);
    EXPECT_EQ(fitted.spells, std::vector<SpellId>{{"mend"}});
    EXPECT_EQ(fitted.readied, whole.readied);
    EXPECT_EQ(fitted.attributes.size(), whole.attributes.size());
}

TEST(Save, AModsAliasesBringRenamedIdsAndThingsForward) {
    Game game = loaded(full_save());
    game.world.levels.at({"undercroft"}).fixtures.at("cell-door").open = true;
    std::string text = to_json(to_save(game, content()));
    for (const std::string name : {"undercroft", "cell-door", "cell-rat", "dirk", "cultist"}) {
        for (std::size_t at = 0; (at = text.find('"' + name + '"')) != text.npos;) {
            text.insert(at + 1, "old-");
        }
    }
    const Value old = parse_json(text, "save").value();
    EXPECT_THAT(fault_in(old), HasSubstr("there is no \"old-"));
    const Content renamed = content_with("aliases.json", R"({
        "ids": {"levels": {"old-undercroft": "undercroft"}, "monsters": {"old-cultist": "cultist"},
                "items": {"old-dirk": "newer-dirk", "newer-dirk": "dirk"}},
        "things": {"undercroft": {"old-cell-door": "cell-door", "old-cell-rat": "cell-rat"}}})");
    EXPECT_TRUE(loaded(old, renamed) == game);
}

TEST(Save, AnAliasMustLeadFromWhatIsGoneToWhatIsThere) {
    for (const auto& [json, cause] : std::initializer_list<std::pair<const char*, const char*>>{
             {R"({"ids": {"items": {"knife": "dirc"}}})", "did you mean \"dirk\""},
             {R"({"ids": {"items": {"hatchet": "dirk"}}})",
              "aliases.json:1:31: \"hatchet\" is still"},
             {R"({"ids": {"items": {"a": "b", "b": "a"}}})", "does not exist"},
             {R"({"ids": {"itmes": {"knife": "dirk"}}})", "did you mean \"items\""},
             {R"({"things": {"undercroft": {"gate": "no-gate"}}})", "\"no-gate\", which does not"},
             {R"({"things": {"attic": {}}})", "no \"attic\" among the levels"}}) {
        EXPECT_THAT(fault_in_aliases(json), HasSubstr(cause));
    }
}

TEST(Save, OneThatNeedsAMissingModNamesItAndTheId) {
    Content modded = content();
    modded.mods.push_back({"bestiary"});
    modded.monsters[{"lich"}] = modded.monsters.at({"cultist"});
    Game game = melee_and_missiles().game();
    EXPECT_EQ(fault_in(to_save(game, modded)), "");
    game.world.here().monsters.back().type = {"lich"};
    EXPECT_THAT(
        fault_in(to_save(game, modded)),
        HasSubstr("it needs the mod \"bestiary\": there is no \"lich\" among the monsters"));
}

TEST(Save, WhatTheRulesCountOnIsChecked) {
    const std::string knight = "sections/party/members/0/";
    for (const auto& [path, json, cause] :
         std::initializer_list<std::tuple<std::string, const char*, const char*>>{
             {"version", "99", "newer Blobber"},
             {"version", "\"two\"", "this is not a save"},
             {knight + "health", "-1", "outside"},
             {knight + "health", "0", "dead or unconscious"},
             {knight + "class", "\"bard\"", "no \"bard\" among the classes"},
             {knight + "gear/main-hand/type", "\"mana-potion\"", "does not take it"},
             {knight + "gear/main-hand/count", "2", "does not stack"},
             {knight + "gear/head", R"({"id": 1, "type": "dirk", "count": 1, "enchantments": []})",
              "item id 1 is used twice"},
             {knight + "afflictions", R"([{"type": "poisoned", "since": 1e9, "until": null}])",
              "in the future"},
             {"sections/story/last_item", "2", "above \"last_item\""},
             {"sections/tended/undercroft", "1e9", "tended in the future"},
             {"sections/story/last_id", "2", "above \"last_id\""},
             {"sections/party/members", "[]", "four members"}}) {
        EXPECT_THAT(fault_with(path, json), HasSubstr(cause)) << path;
    }
}

void collect(Value& value, std::vector<Value*>& parts) {
    parts.push_back(&value);
    if (auto* object = std::get_if<Value::Object>(&value.data)) {
        for (Entry& entry : *object) {
            // The other level is most of the file, and does not tick.
            if (entry.key != "undercroft" || object->size() == 1) {
                collect(entry.value, parts);
            }
        }
    } else if (auto* list = std::get_if<Value::List>(&value.data)) {
        for (Value& item : *list) {
            collect(item, parts);
        }
    }
}

/// Mostly an edit that keeps the type, since only those get as far as the rules.
void mutate(Value& document, Dice& dice) {
    static const Value odd = parse_json(R"([null, 0, -1, 1, 3, 7, 0.01, 999, 9999.0, 1e6, 1e9, 1e15,
        true, false, "", "x", [], {}])",
                                        "")
                                 .value();
    std::vector<Value*> parts;
    collect(document, parts);
    const auto any = [&](const auto& list) {
        return list[dice.below(static_cast<int>(list.size()))];
    };
    Value& part = *any(parts);
    const bool keeps_type = dice.percent(85);
    for (int tries = 0; tries < 50; ++tries) {
        Value other = dice.percent(50) ? Value{*any(parts)} : any(*odd.as<Value::List>());
        if (!keeps_type || other.kind_name() == part.kind_name()) {
            part = std::move(other);
            return;
        }
    }
}

void expect_refused_or_playable(Value document, std::uint64_t roll) {
    Dice dice = Dice::seeded(roll, "edits");
    for (int edits = dice.below(2); edits >= 0; --edits) {
        mutate(document, dice);
    }
    const auto game = from_save(document, "save", content());
    if (!game) {
        RC_ASSERT(!game.error().front().cause.empty());
        return;
    }
    Table resumed{*game};
    for (int step = 0; step < 200; ++step) {
        play_at_random(resumed, dice);
        resumed.step();
    }
    resumed.run_ticks(Ticks{300});
    RC_ASSERT(resumed.world().now > game->world.now || game->world.outcome != Outcome::Playing);
}

RC_GTEST_PROP(Save, AnEditedOneIsRefusedOrPlaysOn, ()) {
    expect_refused_or_playable(full_save(),
                               *rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()));
}

RC_GTEST_PROP(Save, AnEditedOneOfFormatOneIsRefusedOrPlaysOn, ()) {
    static const Value old = read_json(test::in_source("saves/v1/mid-fight.json")).value();
    expect_refused_or_playable(old, *rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()));
}

} // namespace
} // namespace blobber::test
