// Saves continue exactly, survive edited levels, and say what is wrong with them.
#include "base/files.h"
#include "base/json.h"
#include "save/format.h"
#include "save/save_file.h"
#include "support/table.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <set>

namespace blobber {
namespace {

using test::content;
using test::Table;
using testing::HasSubstr;

Game reloaded(const Game& game, const Content& into = content()) {
    const Value document = parse_json(to_json(to_save(game, content())), "save").value();
    auto loaded = from_save(document, "save", into);
    if (!loaded) {
        throw std::runtime_error{loaded.error().front().text()};
    }
    return *loaded;
}

Table melee_and_missiles() {
    Table table{true};
    table.cheat(command::God{true});
    for (const char* type : {"crypt-rat", "cultist", "bone-archer", "sexton"}) {
        table.spawn(type, 40, 30);
    }
    return table;
}

std::string load_error(const std::string& from, const std::string& to) {
    std::string text =
        to_json(to_save(melee_and_missiles().game(), content()), JsonStyle::Indented);
    text.replace(text.find(from), from.size(), to);
    const test::Folder user;
    user.write("saves/slot.json", text);
    const Result<Game> loaded = load_game(content(), user.path(), "slot");
    EXPECT_EQ(read_file(user.path() / "saves/slot.json").value(), text);
    return loaded ? "" : loaded.error();
}

void collect_scalars(Value& value, std::vector<Value*>& scalars) {
    if (auto* object = std::get_if<Value::Object>(&value.data)) {
        for (Entry& entry : *object) {
            collect_scalars(entry.value, scalars);
        }
    } else if (auto* list = std::get_if<Value::List>(&value.data)) {
        for (Value& item : *list) {
            collect_scalars(item, scalars);
        }
    } else {
        scalars.push_back(&value);
    }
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
            const std::array presses{Press::Everybody, Press::Cast,   Press::Jump,
                                     Press::Wait,      Press::Attack, Press::ToggleTurns};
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

/// Every field is required and no other is taken, so these fail if the shape changes unmigrated.
TEST(Save, TheFrozenOnesOfVersionOneLoadAndPlayOn) {
    const auto frozen = [](const std::string& name) {
        const Value document = read_json(BLOBBER_DATA_DIR "/saves/v1/" + name).value();
        return Table{from_save(document, name, content()).value()};
    };
    Table at_rest = frozen("at-rest.json");
    EXPECT_EQ(at_rest.now(), 200);
    EXPECT_TRUE(at_rest.world().here().fixtures.at("cell-door").open);
    at_rest.steps(60);
    EXPECT_EQ(at_rest.now(), 260);

    Table fight = frozen("mid-fight.json");
    EXPECT_TRUE(fight.game().turn_based());
    EXPECT_EQ(fight.world().party.members[3].mana, 26);
    EXPECT_THAT(fight.world().here().shots, testing::Not(testing::IsEmpty()));
    fight.press(Press::Attack);
    fight.step_until_tick(fight.now() + 300);
    EXPECT_THAT(fight.heard(EventKind::Hit), testing::Not(testing::IsEmpty()));
}

TEST(Save, ItKeepsEveryVisitedLevel) {
    Table table{false, "undercroft"};
    table.steps(100);
    table.cheat(command::GoTo{{"hillside"}});
    const test::Folder user;
    ASSERT_TRUE(save_game(table.game(), content(), user.path(), "Жук %s"));
    EXPECT_TRUE(load_game(content(), user.path(), "Жук %s").value() == table.game());
    EXPECT_THAT(saved_slots(user.path()), testing::ElementsAre("Жук %s"));
}

TEST(Save, ItSurvivesAnEditedLevel) {
    Game game = new_game(content(), {"undercroft"}, test::seed());
    game.world.here().fixtures.at("cell-door").open = true;
    game.world.party.body.position = {3, 0, 3};
    Content edited = content();
    Level& level = edited.levels.at({"undercroft"});
    level.fixtures["new-chest"] = level.fixtures.at("cell-chest");
    level.fixtures.erase("cell-chest");
    level.monsters["new-rat"] = level.monsters.at("cell-rat");
    level.monsters.erase("cell-rat");
    const World loaded = reloaded(game, edited).world;
    EXPECT_TRUE(loaded.here().fixtures.at("cell-door").open);
    EXPECT_TRUE(loaded.here().fixtures.contains("new-chest"));
    EXPECT_FALSE(loaded.here().fixtures.contains("cell-chest"));
    EXPECT_EQ(loaded.here().monsters.size(), level.monsters.size());
    EXPECT_EQ(loaded.here().monsters.back().name, "new-rat");
    EXPECT_EQ(loaded.party.body.position, level.start.at);
}

TEST(Save, ABadOneNamesItsCauseAndIsLeftAsItIs) {
    EXPECT_THAT(load_error("\"version\": 1", "\"version\": 99"), HasSubstr("newer Blobber"));
    EXPECT_THAT(load_error("\"cultist\"", "\"lich\""), HasSubstr("no \"lich\" among the monsters"));
    EXPECT_THAT(load_error("\"health\": ", "\"health\": -"), HasSubstr("health: -52 is outside"));
    EXPECT_THAT(load_error("arming-sword", "mana-potion"), HasSubstr("no weapon"));
    EXPECT_THAT(load_error("\"dice\": {", "\"dice\": "), HasSubstr("not valid JSON"));
}

TEST(Save, ASlotNameCannotLeaveTheFolder) {
    const test::Folder user;
    for (const char* slot : {"../out", "/tmp/out", "", ".."}) {
        EXPECT_FALSE(save_game(Table{false}.game(), content(), user.path(), slot)) << slot;
    }
    EXPECT_TRUE(std::filesystem::is_empty(user.path()));
}

RC_GTEST_PROP(Save, AnEditedOneIsRefusedOrPlaysOn, (std::uint64_t roll)) {
    Dice dice = Dice::seeded(roll, "edits");
    Table table = melee_and_missiles();
    table.press(Press::Attack);
    table.steps(20 + dice.below(100));
    Value document = to_save(table.game(), content());
    std::vector<Value*> scalars;
    collect_scalars(document, scalars);
    const std::array<Value, 7> edits{{{},
                                      {std::int64_t{0}},
                                      {std::int64_t{-1}},
                                      {std::int64_t{7}},
                                      {9999.0},
                                      {true},
                                      {std::string{"x"}}}};
    Value& edited = *scalars[dice.below(static_cast<int>(scalars.size()))];
    edited = edits.at(dice.below(edits.size()));
    const auto loaded = from_save(document, "save", content());
    if (!loaded) {
        RC_ASSERT(!loaded.error().front().cause.empty());
        return;
    }
    Table resumed{*loaded};
    resumed.press(Press::Attack);
    resumed.run_ticks(Ticks{600});
    RC_ASSERT(reloaded(resumed.game()).world.now == resumed.world().now);
}

} // namespace
} // namespace blobber
