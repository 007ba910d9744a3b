// The triangles that are built from a level.
#include "render/numbers.h"
#include "render/rays.h"
#include "render/samples.h"
#include "support/fixtures.h"

#include <gmock/gmock.h>

namespace blobber::render {
namespace {

std::vector<Chunk> build(const Content& content, const LevelId& level = test::SAMPLE) {
    return build_architecture(content.levels.at(level), content, test::art());
}

TEST(Architecture, WallsFloorsAndCeilingsStandWhereTheRulesHaveThem) {
    const auto chunks = build(test::with_sample(R"("...", "...", "..^")"));
    EXPECT_NEAR(first_face(chunks, {1, 2, 1}, {1, 0, 0}), 3.5F, 1e-3F);
    EXPECT_NEAR(first_face(chunks, {1, 2, 1}, UP), 2.0F, 1e-3F);
    EXPECT_NEAR(first_face(chunks, {1, 2, 1}, -UP), 2.0F, 1e-3F);
    EXPECT_NEAR(first_face(chunks, {1, 0.6F, 4}, {1, 0, 0}), 2.0F, 1e-3F) << "a ledge's face";
    EXPECT_NEAR(first_face(chunks, {1, 2, 4}, {1, 0, 0}), 3.5F, 1e-3F) << "over the ledge";
}

TEST(Architecture, StairsHaveLevelTreads) {
    const auto chunks = build(test::with_sample(R"(".^", ".s", "..")"));
    const auto height = [&](float z) { return 2 - first_face(chunks, {2.2F, 2, z}, -UP); };
    EXPECT_NEAR(height(2.8F), height(2.9F), 1e-4F);
    EXPECT_NEAR(height(2.6F) - height(2.9F), 1.0F / 6, 1e-3F);
}

TEST(Architecture, AVaultRisesFromItsSpringToItsCrown) {
    const auto chunks = build(test::with_sample(R"("..", "..", "..", "..")", R"(, "vaults": [
        {"kind": "barrel", "from": [0, 0], "size": [2, 4], "spring": 2.5, "crown": 4, "trim": "trim"}])"));
    EXPECT_NEAR(first_face(chunks, {1.5F, 1, 1.4F}, UP), 3.0F, 0.01F);
    EXPECT_NEAR(first_face(chunks, {0.3F, 1, 1.4F}, UP), 2.4F, 0.05F);
    EXPECT_LT(first_face(chunks, {1.5F, 1, 3.0F}, UP), 2.9F) << "a rib between the bays";
}

TEST(Architecture, NoRayFromInsideTheUndercroftFindsAHole) {
    const LevelId id{"undercroft"};
    const Layout& layout = test::content().levels.at(id).layout;
    const auto chunks = build(test::content(), id);
    Dice dice = Dice::seeded(test::seed(), "holes");
    for (int ray = 0; ray < 300; ++ray) {
        const Span& span = layout.spans[dice.below(static_cast<int>(layout.spans.size()))];
        const Vec3 from = raised(layout.middle(span), 1.6F);
        const Vec3 way = direction_of(scatter(dice.below(1 << 20), 0));
        const Vec3 rock =
            from + way * (200 * layout.first_rock(from, from + way * 200.0F).value_or(1) - 0.01F);
        const Span* last = layout.span_at(rock);
        if (last != nullptr && last->ceiling < SKY) {
            EXPECT_LT(first_face(chunks, from, way), glm::distance(from, rock) + 0.05F)
                << "ray " << ray << " at " << rock.x << " " << rock.y << " " << rock.z;
        }
    }
}

TEST(Architecture, PlotsBuiltOneByOneAddUpToTheWholeLevel) {
    const Level& level = test::content().levels.at({"hamlet"});
    const auto vertices = [](const std::vector<Chunk>& chunks) {
        std::size_t total = 0;
        for (const Chunk& chunk : chunks) {
            total += chunk.masonry.vertices.size() + chunk.props.vertices.size();
        }
        return total;
    };
    std::size_t by_plots = 0;
    for (const Plot& plot : plots_of(level.layout, PLOT_CELLS)) {
        by_plots += vertices(build_architecture(level, test::content(), test::art(), plot));
    }
    EXPECT_EQ(by_plots, vertices(build(test::content(), {"hamlet"})));
}

} // namespace
} // namespace blobber::render
