// The floor that is shown as about to be struck is the floor that the rules will strike.
#include "render/stage/footprint.h"
#include "render/staging.h"
#include "sim/combat/reach.h"

namespace blobber::render {
namespace {

/// Whether a place is painted, if its square is drawn.
bool painted(const Footprint& footprint, Vec2 place) {
    return std::ranges::any_of(footprint.squares, [&](const Footprint::Square& square) {
        const Vec2 part = (place - flat(square[0].at)) / flat(square[2].at - square[0].at);
        return glm::clamp(part, 0.0F, 1.0F) == part &&
               glm::mix(glm::mix(square[0].inside, square[1].inside, part.x),
                        glm::mix(square[3].inside, square[2].inside, part.x), part.y) > 0.0F;
    });
}

/// Compares the two at many places about `middle`, leaving out those within a hand of an edge.
void expect_painted_where(const Footprint& footprint, Vec2 middle, float reach,
                          const std::function<bool(Vec2)>& struck) {
    constexpr int PLACES = 1500;
    int inside = 0;
    for (int index = 0; index < PLACES; ++index) {
        const Vec2 place = middle + sunflower(index) * reach * std::sqrt(share(index, PLACES));
        bool near_edge = false;
        for (int way = 0; way < 8; ++way) {
            near_edge |= struck(place + sunflower(way) * 0.2F) != struck(place);
        }
        inside += struck(place) ? 1 : 0;
        ASSERT_TRUE(near_edge || painted(footprint, place) == struck(place))
            << place.x << ", " << place.y;
    }
    EXPECT_GT(inside, 20);
}

struct TellTest : Staging {
    Footprints footprints;

    [[nodiscard]] std::vector<SpriteVertex> drawn() {
        Stage stage = frame([](Stage& /*stage*/) {});
        stage_tells(stage, footprints);
        return stage.sprites.vertices();
    }
    Monster& winding_up(const std::string& spell, float z) {
        Monster& caster = arena.monster(arena.spawn("ghoul", 40, z));
        caster.wind_up = WindUp{{spell}, world.now, world.now + ONE_SECOND, arena.position()};
        return caster;
    }
};

TEST_F(TellTest, InTheOpenEachFormIsPaintedExactly) {
    const Vec2 way = direction_of(Vec2{1, 2});
    for (const Danger& danger : {Danger{Danger::Form::Disc, ahead, {}, 4.6F},
                                 Danger{Danger::Form::Sector, ahead, way, 7.0F, 80.0F},
                                 Danger{Danger::Form::Sector, ahead, way, 5.0F, 270.0F},
                                 Danger{Danger::Form::Lane, ahead, way, 1.2F, 0.0F, 6.0F}}) {
        expect_painted_where(footprint_of(danger, raised(ahead, 1.5F), {world, content}),
                             flat(ahead), 8.0F, [&](Vec2 place) {
                                 return danger.covers({at_height(place, 0), 0, 1});
                             });
    }
}

TEST_F(TellTest, ItIsDrawnWithItsCasterBehindTheParty) {
    winding_up("descant", 46);
    EXPECT_THAT(frame(stage_monsters).puppets, testing::IsEmpty());
    EXPECT_THAT(drawn(), testing::Not(testing::IsEmpty()));
}

TEST_F(TellTest, ItsFillAdvancesWithTheWindUpAndItGoesWithIt) {
    Monster& caster = winding_up("toll", 33);
    const auto filled = [&] {
        return std::ranges::count_if(drawn(), [](const SpriteVertex& vertex) {
            return static_cast<Figure>(vertex.place.z) == Figure::Ground && vertex.place.y > 0;
        });
    };
    world.now = world.now + Ticks{20};
    const auto early = filled();
    world.now = world.now + Ticks{30};
    EXPECT_GT(filled(), 2 * early);
    caster.wind_up.reset();
    EXPECT_THAT(drawn(), testing::IsEmpty());
}

TEST_F(TellTest, ItsEdgeRisesIntoViewRoundAPartyThatStandsInIt) {
    winding_up("grave-chill", 30);
    const auto highest = [&] {
        return std::ranges::max(drawn(), {}, [](const auto& one) { return one.position.y; })
            .position.y;
    };
    EXPECT_GT(highest(), 1.0F);
    arena.place(40, 44);
    EXPECT_LT(highest(), 0.5F);
}

TEST(Tells, WhatWallsAndPillarsShelterIsLeftBare) {
    const test::Arena arena{"undercroft"};
    const Space space{arena.world, arena.content};
    const Vec3 feet{40.5F, -3.0F, 66.0F};
    const Vec3 eye = raised(feet, 2.0F);
    const Footprint footprint = footprint_of({.origin = feet, .reach = 30.0F}, eye, space);
    int sheltered = 0;
    expect_painted_where(footprint, flat(feet), 5.5F, [&](Vec2 place) {
        const bool struck =
            can_strike(space, eye, 30.0F, {at_height(place, feet.y), 0, PARTY_HEIGHT});
        sheltered += struck ? 0 : 1;
        return struck;
    });
    EXPECT_GT(sheltered, 0);
}

TEST(Tells, ALaneClimbsTheStairsOnTheirSlope) {
    const Content content = test::with_sample(R"("....", ".^^^", ".sss", "....", "....")");
    const test::Arena arena{test::SAMPLE.text, content};
    const Danger lane{Danger::Form::Lane, {3.75F, 0.0F, 6.5F}, {0, -1}, 1.0F, 0.0F, 3.8F};
    const Footprint footprint =
        footprint_of(lane, raised(lane.origin, 0.8F), {arena.world, content});
    EXPECT_TRUE(painted(footprint, {3.75F, 2.0F}));
    for (const Footprint::Square& square : footprint.squares) {
        EXPECT_NEAR(square[0].at.y, saturate((4.5F - square[0].at.z) / 1.5F), 1e-3F);
    }
}

} // namespace
} // namespace blobber::render
