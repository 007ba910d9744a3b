// What the renderer leaves out or rounds to save time, and that none of it should have been seen.
#include "render/art/likeness.h"
#include "render/gl/packing.h"
#include "render/light/clearing.h"
#include "render/samples.h"
#include "render/stage/sight.h"
#include "render/survey.h"
#include "support/fixtures.h"

#include <glm/gtc/packing.hpp>
#include <gmock/gmock.h>

#include <random>

namespace blobber::render {
namespace {

/// Points in the open air of a level, from the tests' seed.
class OpenPlaces {
public:
    explicit OpenPlaces(const Layout& layout) : layout_{layout} {}

    Vec3 any() { return in(layout_.spans[source_() % layout_.spans.size()]); }
    Vec3 near(Vec3 point, float reach) {
        for (;;) {
            const Vec2 offset{part(), part()};
            const auto spans =
                layout_.spans_in(layout_.cell_at(flat(point) + (offset * 2.0F - 1.0F) * reach));
            if (!spans.empty()) {
                return in(spans[source_() % spans.size()]);
            }
        }
    }

private:
    float part() { return static_cast<float>(source_() % 998 + 1) / 1000; }
    Vec3 in(const Span& span) {
        const Vec2 within{part(), part()};
        const Vec2 point = layout_.corner(span.cell) + within * layout_.cell_size;
        const float floor = layout_.floor_at(span, point);
        return at_height(point, floor + part() * std::min(span.ceiling - floor, 4.0F));
    }

    const Layout& layout_;
    std::mt19937_64 source_{test::seed()};
};

TEST(Clearing, ItAnswersAsARayDoes) {
    for (const char* id : {"undercroft", "tower-stair", "underbell"}) {
        const Layout& layout = test::content().levels.at({id}).layout;
        OpenPlaces places{layout};
        int reached = 0;
        for (int lamps = 0; lamps < 30; ++lamps) {
            const Vec3 lamp = places.any();
            const Clearing clearing{layout, lamp, 9.0F};
            for (int points = 0; points < 100; ++points) {
                const Vec3 point = places.near(lamp, 12.0F);
                ASSERT_EQ(clearing.reaches(point), !layout.first_rock(point, lamp)) << id;
                reached += clearing.reaches(point) ? 1 : 0;
            }
        }
        EXPECT_GT(reached, 100) << id;
    }
}

TEST(Sight, HillsAndWallsHideMuchAndNothingThatALineReaches) {
    for (const char* id : {"valley", "underbell"}) {
        const Level& level = test::content().levels.at({id});
        const std::vector<float> solid = solid_heights(level, test::content());
        OpenPlaces places{level.layout};
        int hidden = 0;
        for (int looks = 0; looks < 200; ++looks) {
            const Vec3 eye = places.any();
            const Vec3 thing = places.near(eye, 100.0F);
            const View view{.eye = eye, .aim = Aim::along(thing - eye)};
            const Bounds bounds = Bounds::around(thing, 0.8F);
            const bool seen = Sight{level.layout, view, 200.0F, solid}.sees(bounds);
            ASSERT_TRUE(seen || level.layout.first_rock(eye, thing)) << id << " " << looks;
            hidden += seen ? 0 : 1;
        }
        EXPECT_GT(hidden, 10) << id;
    }
}

TEST(Survey, APlotsReachHoldsAllThatIsBuiltForIt) {
    const Level& level = test::content().levels.at({"quench-hall"});
    const Survey survey{level, test::content(), test::art()};
    for (const Plot& plot : plots_of(level.layout, survey.plot_side())) {
        const Bounds reach = survey.reach_of(plot);
        for (const Chunk& chunk : build_architecture(level, test::content(), test::art(), plot)) {
            EXPECT_EQ(reach.distance(chunk.bounds.low) + reach.distance(chunk.bounds.high), 0.0F);
        }
    }
}

TEST(FarModels, OnlyWhatShowsItsBackIsGivenOne) {
    Mesh cloth{.vertices = {{{0, 0, 0}}, {{1, 0, 0}}, {{0, 1, 0}}}, .fine = {0, 1, 2}};
    Mesh solid = cloth;
    solid.vertices.push_back({{0, 0, -1}});
    solid.fine = {0, 1, 2, 0, 3, 1, 1, 3, 2, 2, 3, 0};
    Mesh inside_out = solid;
    std::ranges::reverse(inside_out.fine);
    for (Mesh* mesh : {&cloth, &solid, &inside_out}) {
        add_far_models(*mesh, false);
    }
    EXPECT_EQ(cloth.coarse.size(), 2 * cloth.fine.size());
    EXPECT_EQ(solid.coarse.size(), solid.fine.size());
    EXPECT_EQ(inside_out.coarse.size(), 2 * solid.fine.size());
}

TEST(FarModels, EveryMonsterIsStillThereWhenItIsRemote) {
    for (const auto& [id, type] : test::content().monsters) {
        const Mesh& mesh = test::art().model(type.model).mesh;
        Bounds remote;
        for (const std::uint32_t index : mesh.remote) {
            remote.include(mesh.vertices[index].position);
        }
        const Bounds whole = mesh.bounds();
        EXPECT_GT(glm::distance(remote.low, remote.high),
                  0.6F * glm::distance(whole.low, whole.high))
            << id.text;
        EXPECT_LT(mesh.remote.size(), mesh.coarse.size()) << id.text;
    }
}

TEST(Packing, ColoursKeepAThousandthAndWeightsStillAddUp) {
    for (const float number : {0.0F, 0.001F, -0.37F, 1.0F, 4.5F, 900.0F}) {
        const PackedVertex packed{Vertex{.colour = Colour{number}}};
        EXPECT_NEAR(glm::unpackHalf1x16(packed.colour.r), number, std::abs(number) / 1000);
    }
    EXPECT_EQ(glm::unpackHalf1x16(PackedVertex{Vertex{.sway = 1e9F}}.colour.a), 65504.0F);
    const glm::ivec4 weights{PackedSkin{Vertex{.weights = glm::vec4{0.25F}}}.weights};
    EXPECT_EQ(weights.x + weights.y + weights.z + weights.w, 255);
}

TEST(Sprites, BatchesKeepTheirOrderAndNoOtherFigureIsDrawnAsABlob) {
    Sprites sprites{View{}};
    for (const Figure figure : {Figure::Star, Figure::Blob, Figure::Blob, Figure::Tongue}) {
        sprites.sign(figure, {0, 0, -3}, 0.3F, 0.0F, Colour{1.0F});
    }
    sprites.sign(Figure::Blob, {0, 0, -30}, 0.01F, 0.0F, Colour{1.0F});
    EXPECT_THAT(sprites.batches(), testing::ElementsAre(testing::FieldsAre(0, 6, false),
                                                        testing::FieldsAre(6, 12, true),
                                                        testing::FieldsAre(18, 12, false)));
}

TEST(Art, AModelThatCannotBeReadIsStoodInForAndNamed) {
    const Art art{test::content(), test::assets_folder()};
    EXPECT_FALSE(art.model({"ghoul"}).bones.empty());
    EXPECT_EQ(art.fault(), std::nullopt);
    EXPECT_EQ(art.model({"no-such-model"}).mesh.fine, art.rock().mesh.fine);
    EXPECT_THAT(art.fault().value_or(""), testing::HasSubstr("no-such-model.glb"));
}

} // namespace
} // namespace blobber::render
