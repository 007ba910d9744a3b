// What passes a limit is refused with the figure and the limit, and many faults stay quick to tell.
#include "content/alias_checks.h"
#include "content/checks.h"
#include "content/layout_builder.h"
#include "content/level_size.h"
#include "content/loading.h"
#include "support/fixtures.h"
#include "support/places.h"

#include <gmock/gmock.h>

namespace blobber {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;

Level hall_of(std::size_t columns, std::size_t rows) {
    return {.legend = {{".", {.ceiling = 900.0F}}},
            .layers = {std::vector(rows, std::string(columns, '.'))}};
}

std::string refusal_of(const Level& level) {
    const auto layout = build_layout(level, {});
    return layout ? "" : layout.error().front().path + ": " + layout.error().front().cause;
}

TEST(LevelLimits, EachIsToldWithTheFigure) {
    EXPECT_EQ(refusal_of(hall_of(MAX_LEVEL_CELLS, 1)), "");
    EXPECT_EQ(refusal_of(hall_of(1, 2049)),
              "layers: this level has 2049 cells a side, and the limit is 2048");
    EXPECT_THAT(refusal_of(hall_of(1001, 1000)),
                EndsWith("1001000 open cells, and the limit is 1000000"));

    Level level = hall_of(2, 2);
    level.routines.resize(MAX_LEVEL_THINGS + 1);
    EXPECT_THAT(refusal_of(level), EndsWith("100001 routines, and the limit is 100000"));
    level.vaults = {{.size = {1000, 1000}}};
    EXPECT_THAT(refusal_of(level), HasSubstr("250000 bays of vaults"));
    while (level.monsters.size() <= MAX_LEVEL_MONSTERS) {
        level.monsters.try_emplace(std::to_string(level.monsters.size()));
    }
    EXPECT_THAT(refusal_of(level), EndsWith("20001 monsters, and the limit is 20000"));
    level.layers.resize(MAX_LEVEL_LAYERS + 1);
    EXPECT_THAT(refusal_of(level), EndsWith("17 layers, and the limit is 16"));
}

TEST(LevelLimits, ALevelThatIsAllWrongIsNotGoneThroughToItsEnd) {
    Level level = hall_of(500, 500);
    level.legend.clear();
    EXPECT_LE(build_layout(level, {}).error().size(), MOST_FLAWS_TOLD + 500);
}

TEST(Layout, EachRunOfASlopeClimbsItsWholeRise) {
    const auto floors_with = [](Compass toward) {
        const Level level{.legend = {{"s", {.rise = 6, .toward = toward}}},
                          .layers = {{"ss#s", "sss#", "s#s#"}}};
        const Layout layout = build_layout(level, {}).value();
        std::vector<float> floors;
        for (const Span& span : layout.spans) {
            floors.push_back(layout.middle(span).y);
        }
        return floors;
    };
    EXPECT_THAT(floors_with(Compass::East), ElementsAre(1.5, 4.5, 3, 1, 3, 5, 3, 3));
    EXPECT_THAT(floors_with(Compass::North), ElementsAre(5, 4.5, 3, 3, 1.5, 4.5, 1, 1.5));
}

TEST(Layout, CopiesShareTheLinksThatEitherFinds) {
    const Layout layout = build_layout(hall_of(3, 3), {}).value();
    EXPECT_EQ(Layout{layout}.links().at(4).size(), 8U);
    EXPECT_EQ(&Layout{layout}.links(), &layout.links());
}

TEST(ContentLimits, ALongChainOfLootTablesOrOfAliasesIsRefused) {
    Content content;
    Renames& renames = content.aliases.ids["items"];
    for (int number = 0; number < 1001; ++number) {
        const std::string next = std::to_string(number + 1);
        content.loot[{std::to_string(number)}].rolls = {{.tables = {{{next}, 1}}}};
        renames[std::to_string(number)] = next;
    }
    content.loot[{"1001"}] = {};
    content.items[{"1001"}] = {};
    EXPECT_THAT(flaws_of(content.loot.at({"0"}), content).at(0).cause,
                HasSubstr("more than 1000 tables"));
    const Flaws flaws = flaws_of(content.aliases, content);
    EXPECT_EQ(flaws.size(), 1001U - LONGEST_ALIAS_CHAIN);
    EXPECT_THAT(flaws.at(0).cause, HasSubstr("more than 100 names"));
}

TEST(ContentLimits, AModsOversizedFilesAreNamedUnread) {
    const test::Folder mod;
    for (const char* name : {"assets/models/giant.glb", "assets/sounds/roar-2.ogg", "items.json"}) {
        mod.write(name, "");
        std::filesystem::resize_file(mod.path() / name, 2'000'000'000);
    }
    const auto loaded =
        load_content({{test::content_folder(), mod.path()}, test::in_source("assets")});
    ASSERT_FALSE(loaded);
    std::vector<std::string> lines;
    for (const Fault& fault : loaded.error()) {
        lines.push_back(fault.text());
    }
    EXPECT_THAT(lines, ElementsAre(HasSubstr("giant.glb: is larger than the limit of 64 MiB"),
                                   HasSubstr("roar-2.ogg: is larger than the limit of 4 MiB"),
                                   EndsWith("items.json: is larger than the limit of 64 MiB: it "
                                            "has 2000000000 bytes")));
}

} // namespace
} // namespace blobber
