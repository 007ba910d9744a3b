// Which parts of the interface are drawn again.
#include "ui/paint/tiles.h"

#include <gmock/gmock.h>

namespace blobber::ui {
namespace {

Tiles tiles_with(std::initializer_list<std::pair<PixelBox, std::uint64_t>> marks) {
    Tiles tiles{{100, 70}};
    for (const auto& [box, digest] : marks) {
        tiles.add(box, digest);
    }
    return tiles;
}

constexpr PixelBox IN_THE_CORNER{{-5, -5}, {20, 20}};
constexpr PixelBox OVER_THE_EDGE{{90, 60}, {300, 300}};

TEST(Tiles, OnlyWhatDiffersIsDrawnAgainInWholeTilesWithinTheScreen) {
    const Tiles before = tiles_with({{IN_THE_CORNER, 2}, {OVER_THE_EDGE, 4}});
    EXPECT_THAT(before.changed_since(before), testing::IsEmpty());
    EXPECT_THAT(tiles_with({{IN_THE_CORNER, 2}}).changed_since(before),
                testing::ElementsAre(PixelBox{{80, 48}, {100, 70}}));
    EXPECT_THAT(before.drawn_on(),
                testing::ElementsAre(PixelBox{{0, 0}, {32, 32}}, PixelBox{{80, 48}, {100, 70}}));
    EXPECT_THAT(before.changed_since(Tiles{}), testing::ElementsAre(PixelBox{{0, 0}, {100, 70}}));
}

TEST(Tiles, TheOrderOfMarksAndARepeatedOneBothCount) {
    const Tiles before = tiles_with({{IN_THE_CORNER, 2}, {IN_THE_CORNER, 4}});
    EXPECT_FALSE(
        tiles_with({{IN_THE_CORNER, 4}, {IN_THE_CORNER, 2}}).changed_since(before).empty());
    EXPECT_FALSE(tiles_with({{IN_THE_CORNER, 2}, {IN_THE_CORNER, 2}}).drawn_on().empty());
}

} // namespace
} // namespace blobber::ui
