// What the level editor's tools do to a level, and that the game takes the result.
#include "base/json.h"
#include "content/loading.h"
#include "editor/level/excerpt.h"
#include "editor/level/placing.h"
#include "editor/level/terrain.h"
#include "editor/level/wiring.h"
#include "editor/schema/renaming.h"
#include "editor/tools/test_run.h"
#include "generate/generated.h"
#include "sim/items/stacks.h"
#include "support/fixtures.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace blobber::editor {
namespace {

/// A new mod, whose one room is of the cells (8, 16) to (12, 21), 1.5 m each.
class NewMod : public testing::Test {
protected:
    NewMod() { starters.found_mod(workspace, catalogue); }

    Value& level() { return *workspace.find({"levels", "den"}); }
    std::string at(std::string_view path) {
        const Value* value = level().follow(path);
        return value != nullptr ? to_json(*value) : "nothing";
    }
    void dig(Area area, const std::string& tile = "Hall") {
        ASSERT_TRUE(paint(level(), 0, area,
                          [&](Cell, const Value*) { return starters.get("tiles", tile); }));
    }
    Path put(const Stamp& stamp, Vec2 point) {
        const Floors floors{level()};
        return add_thing(
            level(), stamp.section, stamp.type,
            thing_for({level(), 0, floors, catalogue, starters}, stamp, point, false).value());
    }
    std::string first_fault() {
        const auto loaded = generate::load_level(level(), "", test::content());
        return loaded ? "" : loaded.error().front().cause;
    }

    test::Folder parent;
    Workspace workspace{parent.path() / "den"};
    Catalogue catalogue{workspace, {test::content_folder()}, test::in_source("assets")};
    Starters starters = Starters::read(test::in_source("assets")).value();
};

TEST_F(NewMod, LoadsWithEveryStarterAndEveryThingThatCanBePlaced) {
    for (const std::string kind : {"classes", "items", "levels", "loot", "materials", "monsters",
                                   "people", "quests", "skills"}) {
        starters.create(workspace, catalogue, kind, "Another");
    }
    int column = 0;
    for (const Entry& tile : starters.tiles()) {
        dig({{column, 0}, {column, 1}}, tile.key);
        column += 2;
    }
    for (const std::string_view drawer : DRAWERS) {
        for (const auto& [stamp, option] : stamps_in(drawer, catalogue)) {
            if (stamp.section != "triggers" && stamp.section != "vaults") {
                put({stamp.section, stamp.type}, {12.5F, 27});
            }
        }
    }
    remove_at(level(), {"places"}); // The one that was put down with no name.
    const Floors floors{level()};
    for (const std::string section : {"triggers", "vaults"}) {
        add_thing(
            level(), section, "zone",
            thing_over({level(), 0, floors, catalogue, starters}, {section}, {{8, 16}, {12, 21}})
                .value());
    }
    workspace.changed({"levels", "den"});
    ASSERT_FALSE(workspace.save());
    const auto content =
        load_content({{test::content_folder(), workspace.folder()}, test::in_source("assets")});
    EXPECT_TRUE(content) << content.error().front().text();
}

TEST_F(NewMod, PaintingGrowsTheRowsAndKeepsTheLegendToWhatIsUsed) {
    dig({{13, 21}, {24, 21}}, "Cave");
    EXPECT_EQ(at("layers/0/21"), R"("########.....,,,,,,,,,,,,#")");
    EXPECT_EQ(size_of(level()), Cell(26, 23));
    dig({{13, 21}, {24, 21}}, "Hall");
    EXPECT_EQ(entries_of(level()["legend"]).size(), 1U);
    EXPECT_EQ(first_fault(), "");
}

TEST_F(NewMod, PaintingSaysSoWhenTheLettersRunOut) {
    const Result<> painted = paint(level(), 0, {{0, 0}, {99, 0}}, [&](Cell cell, const Value*) {
        Value tile = starters.get("tiles", "Hall");
        tile["ceiling"] = exact_value(3 + cell.x);
        return tile;
    });
    EXPECT_FALSE(painted);
    EXPECT_EQ(first_fault(), "");
}

TEST_F(NewMod, ATorchGoesOnTheNearestWallAndADoorAcrossItsPassage) {
    EXPECT_EQ(at(text_of(put({"props", "torch"}, {14, 32.5F}))),
              R"({"type": "torch", "at": [14.25, 0, 33]})");
    dig({{13, 17}, {17, 18}});
    const Path gate = put({"fixtures", "portcullis"}, {23, 26});
    EXPECT_EQ(at(text_of(gate)), R"({"type": "portcullis", "at": [23.25, 0, 27], "yaw": -90})");
    ASSERT_TRUE(make_doorway(level(), 0, Value{*reach(level(), gate)}, {3, 3.2F, 0.7F}));
    EXPECT_EQ(at("layers/0/17"), at("layers/0/18"));
    EXPECT_EQ(to_json(member(*tile_at(level(), 0, {15, 18}), "ceiling")), "3.2");
    EXPECT_EQ(to_json(member(*tile_at(level(), 0, {16, 18}), "ceiling")), "3.7");
}

TEST_F(NewMod, ThingsRideOnTheGroundAsItIsSculptedAndAsTheLevelIsWidened) {
    put({"monsters", "ghoul"}, {15.75F, 27.75F});
    const Floors before{level()};
    ASSERT_TRUE(sculpt(level(), 0, {15.75F, 27.75F}, {.radius = 4}, 1));
    reseat(level(), before, Floors{level()});
    const Vec3 raised_to = point_of(*level().follow("monsters/ghoul/at"));
    EXPECT_GT(raised_to.y, 0.5F);
    add_margin(level(), 2);
    EXPECT_EQ(point_of(*level().follow("monsters/ghoul/at")), raised_to + Vec3(3, 0, 3));
    EXPECT_NEAR(Floors{level()}.under(raised_to + Vec3(3, 0, 3)).value(), raised_to.y, 1e-3);
    EXPECT_EQ(first_fault(), "");
}

TEST_F(NewMod, AWireIsAnEffectThatFollowsRenamingPastingAndRemoving) {
    const Path lever = put({"fixtures", "lever"}, {12.5F, 27});
    const Path door = put({"fixtures", "door"}, {15, 24.5F});
    ASSERT_TRUE(connect(level(), "den", {lever, door}, true));
    EXPECT_FALSE(connect(level(), "den", {{"props", "0"}, door}, true));
    rename(workspace, {"levels", "den", door}, "gate");
    EXPECT_EQ(at("fixtures/lever/effects"),
              R"([{"kind": "move", "fixture": "gate", "to": "other"}])");
    EXPECT_EQ(at("fixtures/gate/by_hand"), "false");

    const Excerpt room{level(),
                       {Area{{8, 16}, {12, 21}}, {lever, {"fixtures", "gate"}, {"start"}}}};
    ASSERT_TRUE(paste(level(), room, {20, 16}));
    EXPECT_EQ(at("fixtures/lever-2/effects/0/fixture"), R"("gate-2")");
    EXPECT_EQ(at("fixtures/lever-2/at"), "[30, 0, 27.75]");
    EXPECT_EQ(wires_in(level(), "den").size(), 2U);

    remove_things(level(), {{"fixtures", "gate"}});
    EXPECT_EQ(at("fixtures/lever/effects"), "[]");
    EXPECT_EQ(first_fault(), "");
}

TEST_F(NewMod, ANewIdIsFollowedByAllThatNamesItOrItsParts) {
    const Path chest = put({"fixtures", "chest"}, {12.5F, 27});
    const Address quest = starters.create(workspace, catalogue, "quests", "Errand");
    const Address where{"quests", quest.id, {"stages", "0", "where"}};
    *workspace.find(where) = text_value("den/chest");
    rename(workspace, {"levels", "den", chest}, "coffer");
    rename(workspace, {"levels", "den"}, "lair");
    EXPECT_EQ(to_json(*workspace.find(where)), R"("lair/coffer")");
    EXPECT_EQ(to_json(*workspace.find({"mod", "", {"start"}})), R"("lair")");
}

TEST(TestRun, FromAnyStageOfAnyShippedQuestTheQuestIsAtThatStage) {
    const Content& content = test::content();
    for (const auto& [id, quest] : content.quests) {
        for (const QuestStage& stage : quest.stages) {
            const Game game = set_up(content, {.quest = id, .stage = stage.id}, test::seed());
            EXPECT_EQ(game.world.quests.at(id).stage, stage.id);
        }
    }
}

TEST(TestRun, WhatTheEarlierStagesWaitedForHasHappened) {
    const auto world_at = [](const std::string& stage) {
        return set_up(test::content(), {.quest = {"nine-days-dead"}, .stage = stage}, 1).world;
    };
    EXPECT_EQ(count_of(world_at("keycard").party.pack, {"sextons-keycard"}), 0);
    const World late = world_at("climb");
    EXPECT_EQ(count_of(late.party.pack, {"sextons-keycard"}), 1);
    EXPECT_TRUE(late.here().fixtures.at("clockwork-door").open);
    EXPECT_THAT(late.flags, testing::Contains("sexton-slain"));
}

} // namespace
} // namespace blobber::editor
