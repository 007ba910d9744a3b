// What every generated dungeon has, whatever its seed; and what a mod's rooms and themes must have.
#include "base/field_writer.h"
#include "base/json.h"
#include "content/generating/design_checks.h"
#include "generate/depths.h"
#include "generate/draft.h"
#include "generate/dungeon/dungeon.h"
#include "generate/sketching.h"

#include <set>

namespace blobber::generate {
namespace {

using testing::HasSubstr;

Level dungeon(DungeonBrief brief, const Content& content = test::content()) {
    brief.seed += static_cast<int>(test::seed() % 1000) * 1000;
    const Result<Level> level = generate_dungeon(brief, content);
    if (!level) {
        throw std::runtime_error{level.error()};
    }
    return *level;
}

std::string text_of(const Level& level) {
    return to_json(write_fields(level));
}

int worth_of_monsters(const Level& level) {
    int worth = 0;
    for (const auto& [name, monster] : level.monsters) {
        worth += menaced(level, test::content().monsters.at(monster.type).experience);
    }
    return worth;
}

std::set<std::string> designs_in(const Level& level) {
    std::set<std::string> designs;
    for (const auto& [name, place] : level.places) {
        designs.insert(name.substr(0, name.rfind('-')));
    }
    return designs;
}

int gold_in(const Level& level) {
    int gold = 0;
    for (const auto& [name, fixture] : level.fixtures) {
        gold += fixture.holds.empty() ? 0 : fixture.holds.at({"gold"});
    }
    return gold;
}

TEST(Dungeon, TheSameBriefGivesTheSameLevelAndAnotherSeedAnother) {
    EXPECT_TRUE(text_of(dungeon({.seed = 5})) == text_of(dungeon({.seed = 5})));
    EXPECT_NE(dungeon({.seed = 5}).layers, dungeon({.seed = 6}).layers);
}

TEST(Dungeon, ItsFileLoadsAsTheVeryLevel) {
    const Level level = dungeon({.difficulty = 12, .guardian = true});
    const Content content =
        test::content_with("levels.json", R"({"made": )" + to_json(level_value(level)) + "}");
    EXPECT_TRUE(text_of(content.levels.at({"made"})) == text_of(level));
}

TEST(Dungeon, InEveryThemeItHasHeightsLocksSecretsAndRoomsThatDiffer) {
    for (const auto& [id, theme] : test::content().themes) {
        SCOPED_TRACE(id.text);
        const Level level = dungeon({.theme = id, .size = 15});
        std::set<float> floors;
        for (const auto& [letter, tile] : level.legend) {
            floors.insert(tile.floor);
        }
        int secrets = 0;
        for (const auto& [name, fixture] : level.fixtures) {
            if (test::content().props.at(fixture.type).hidden) {
                ++secrets;
                EXPECT_TRUE(level.triggers.contains(name + "-tell"));
            }
        }
        EXPECT_GE(floors.size(), 4U);
        EXPECT_EQ(level.places.size(), 15U + 3U);
        EXPECT_GE(designs_in(level).size(), 13U);
        EXPECT_EQ(secrets, 3);
        EXPECT_TRUE(level.fixtures.contains("lock-2") || level.fixtures.contains("lock-3"));
        EXPECT_TRUE(level.fixtures.contains("gate-2") || level.fixtures.contains("gate-3"));
        EXPECT_EQ(level.atmosphere.music, theme.atmosphere.music);
    }
}

TEST(Dungeon, FoesAndGoldKeepGrowingPastTheLastLootTable) {
    int worth = 0;
    int gold = 0;
    for (const int difficulty : {1, 5, 10, 30, 300}) {
        const Level level = dungeon({.theme = {"crypt"}, .size = 14, .difficulty = difficulty});
        EXPECT_GT(worth_of_monsters(level), worth) << difficulty;
        EXPECT_GT(gold_in(level), gold) << difficulty;
        worth = worth_of_monsters(level);
        gold = gold_in(level);
    }
}

TEST(Dungeon, NoFightIsWorthMoreThanTwiceItsBudget) {
    const DungeonKit& kit = test::content().kits.at({"clockwork"});
    for (const auto& [id, theme] : test::content().themes) {
        std::map<std::string, int> fights;
        for (const auto& [name, monster] : dungeon({.theme = id, .difficulty = 4}).monsters) {
            fights[name.substr(0, name.rfind('-'))] +=
                test::content().monsters.at(monster.type).experience;
        }
        EXPECT_GE(fights.size(), 5U);
        for (const auto& [room, worth] : fights) {
            EXPECT_LE(worth, 2 * (kit.fight + 3 * kit.fight_step)) << id.text << " " << room;
        }
    }
}

TEST(Dungeon, ABadBriefIsRefusedWithItsCause) {
    const auto refusal = [](const DungeonBrief& brief) {
        return generate_dungeon(brief, test::content()).error();
    };
    EXPECT_THAT(refusal({.theme = {"mien"}}), HasSubstr(R"(did you mean "mine"?)"));
    EXPECT_THAT(refusal({.size = 3}), HasSubstr("size"));
    EXPECT_THAT(refusal({.difficulty = 0}), HasSubstr("difficulty"));
    EXPECT_THAT(refusal({.way_on = {effect::Travel{{"nowhere"}}}}), HasSubstr("nowhere"));
}

TEST(Dungeon, EveryShippedRoomCanBeBuiltInEveryThemeThatTakesIt) {
    Content content = test::content();
    for (const auto& [name, theme] : content.themes) {
        std::set<std::string> built;
        for (auto& [id, room] : content.rooms) {
            const bool taken = !finishes_for(room, room.uses.front(), theme).empty();
            const int weight = std::exchange(room.weight, 1000);
            for (int seed = 0; taken && seed < 8 && !built.contains(id.text); ++seed) {
                built.merge(designs_in(dungeon({.seed = seed, .theme = name}, content)));
            }
            room.weight = weight;
            EXPECT_EQ(built.contains(id.text), taken) << id.text << " in " << name.text;
        }
    }
}

TEST(Rooms, AModsRoomIsBuiltWithTheRest) {
    const Content content = test::content_with("rooms.json", R"({"my-hall": {
        "uses": ["hall"], "finishes": ["plain"], "weight": 1000, "ceiling": 4,
        "rows": ["##++###", "#.....#", "+.....+", "+.....+", "#.....#", "###++##"]}})");
    EXPECT_THAT(designs_in(dungeon({.size = 12}, content)), testing::Contains("my-hall"));
}

TEST(Rooms, WhatIsWrongWithOneIsToldAtItsRow) {
    const auto flaw_of = [](std::vector<std::string> rows, std::vector<std::string> marks = {}) {
        const Flaws flaws = flaws_of(RoomDesign{.uses = {RoomUse::Side},
                                                .finishes = {"plain"},
                                                .ceiling = 4,
                                                .rows = std::move(rows),
                                                .marks = std::move(marks)},
                                     test::content());
        return flaws.empty() ? "" : flaws.front().path + " " + flaws.front().cause;
    };
    const std::vector<std::string> sound{"#####", "#...#", "#...#", "#...#", "#++##"};
    EXPECT_EQ(flaw_of(sound), "");
    EXPECT_THAT(flaw_of({}), HasSubstr("needs a doorway"));
    EXPECT_THAT(flaw_of({"####", "#..", "#++#"}), HasSubstr("rows/1 every row is as long"));
    EXPECT_THAT(flaw_of({"####", "#..#", "#+##"}), HasSubstr("rows/2 column 1: a doorway is"));
    EXPECT_THAT(flaw_of({"####", "#...", "#++#"}), HasSubstr("rows/1 column 3: the outer wall"));
    EXPECT_THAT(flaw_of({"####", "#.x#", "#..#", "#++#"}), HasSubstr("not in the legend"));
    EXPECT_THAT(flaw_of(sound, {"", "", "  !"}), HasSubstr("marks/2 column 2: \"!\" must be"));
    EXPECT_THAT(flaw_of(sound, {"", " q"}), HasSubstr("not in the \"dressing\""));
    EXPECT_THAT(flaw_of(sound, {"", "         @"}), HasSubstr("in rock"));
}

TEST(Themes, OneThatNoDungeonCouldBeMadeInIsFaulted) {
    Theme theme = test::content().themes.at({"crypt"});
    theme.finishes = {{"bones", theme.finishes.at("bones")}};
    theme.troops.resize(1);
    std::string causes;
    for (const Flaw& flaw : flaws_of(theme, test::content())) {
        causes += flaw.cause + "\n";
    }
    EXPECT_THAT(causes, HasSubstr(R"(there is no "plain" among this theme's finishes)"));
    EXPECT_THAT(causes, HasSubstr(R"(no room for the use "entrance")"));
    EXPECT_THAT(causes, HasSubstr("none is met at difficulty 3"));
}

TEST(Seeds, OneBearsBeingRetypedInAnyCaseOrSpacing) {
    EXPECT_EQ(tidy_seed("  Tallow  WREN_41!\r\n"), "tallow-wren-41");
    EXPECT_EQ(tidy_seed("über/%s##{}"), "über-s");
    EXPECT_EQ(tidy_seed("“tallow–wren\u00A041”"), "tallow-wren-41");
    EXPECT_EQ(tidy_seed(" -- "), "");
    const std::string suggested =
        suggest_seed(test::content().descents.at({"depths"}), test::seed());
    EXPECT_EQ(tidy_seed(suggested), suggested);
    EXPECT_LE(suggested.size(), LONGEST_SEED);
}

TEST(Seeds, ARoundOfFloorsHasEveryThemeOnce) {
    const Descent& depths = test::content().descents.at({"depths"});
    std::set<AmbienceId> sounds;
    for (int depth = 1; depth <= std::ssize(depths.themes); ++depth) {
        sounds.insert(
            generate_floor(depths, "wren", depth, test::content())->level.atmosphere.ambience);
    }
    EXPECT_EQ(sounds.size(), depths.themes.size());
}

TEST(LandDraft, EachClearingCanBeWalkedToFromTheStart) {
    for (const auto& [id, country] : test::content().countrysides) {
        const Result<Level> level = draft_land(
            {.seed = static_cast<int>(test::seed() % 1000), .countryside = id, .size = 150},
            test::content());
        ASSERT_TRUE(level) << level.error();
        EXPECT_EQ(level->places.size(), 3U);
        for (const auto& [name, place] : level->places) {
            EXPECT_TRUE(can_reach(*level, flat(place.at))) << name;
        }
        EXPECT_GT(level->props.size(), 40U);
    }
    EXPECT_THAT(draft_land({.size = 10}, test::content()).error(), HasSubstr("size"));
}

} // namespace
} // namespace blobber::generate
