// What a frame holds: the looks of magic, signs on creatures, and marks on what there is to find.
#include "render/stage/symptoms.h"
#include "render/staging.h"

#include <set>

namespace blobber::render {
namespace {

using testing::Contains;
using testing::Field;
using testing::IsEmpty;
using testing::Not;

constexpr std::array SCHOOL_LOOKS{Look::Flame, Look::Frost, Look::Lightning, Look::Radiance,
                                  Look::Shadow};
constexpr Colour WHITE{1.0F};

struct StageTest : Staging {
    /// How many of each Figure, which is all that is left of a picture with no colour.
    [[nodiscard]] std::map<Figure, int> figures(void (*fill)(Stage&)) const {
        const Stage stage = frame(fill);
        std::map<Figure, int> counts;
        for (const SpriteVertex& vertex : stage.sprites.vertices()) {
            ++counts[static_cast<Figure>(vertex.place.z)];
        }
        return counts;
    }
    void play(const Events& events, float seconds) {
        scene.forget();
        scene.observe(world, events);
        scene.advance(world, seconds);
    }
    [[nodiscard]] Event cast(EventKind kind, Look look, Vec3 at, int amount) const {
        return {.kind = kind,
                .actor = ActorId::of(3),
                .position = at,
                .amount = amount,
                .id = kind == EventKind::Attack ? "mend" : "fire-bolt",
                .colour = WHITE,
                .look = look,
                .to = raised(ahead, 1.0F)};
    }
    /// One of each Event that magic is drawn for.
    [[nodiscard]] Events forms(Look look) const {
        return {cast(EventKind::Impact, look, raised(ahead, 1.0F), 0),
                cast(EventKind::Burst, look, view.eye, 700),
                cast(EventKind::Burst, look, raised(ahead, 1.0F), 600),
                cast(EventKind::Cone, look, view.eye, 80),
                cast(EventKind::Ray, look, view.eye, 0),
                cast(EventKind::Attack, look, view.eye, 0)};
    }
    void lay_patch(Look look, Vec3 at) {
        world.here().patches.push_back(
            {.id = ++world.last_id,
             .position = at,
             .strike = {.blast = 4, .lingers = Ticks{600}, .colour = WHITE, .look = look}});
    }
    Servant& conjure() {
        const MonsterId id = arena.spawn("ghoul", ahead.x, ahead.z);
        world.here().servants.push_back({arena.monster(id)});
        world.here().monsters.clear();
        return world.here().servants.back();
    }
};

std::set<Figure> kinds_in(const std::map<Figure, int>& counts) {
    std::set<Figure> kinds;
    for (const auto& [figure, count] : counts) {
        kinds.insert(figure);
    }
    kinds.erase(Figure::Blob);
    return kinds;
}

TEST_F(StageTest, ANightlyFireIsOutByDay) {
    const auto burns = [&](bool nightly, float lamps) {
        Stage stage = frame([](Stage& /*stage*/) {});
        stage.daylight.lamps = lamps;
        stage_fires(stage, {{ahead, WHITE, 0.4F, 1.0F, nightly}});
        return !stage.sprites.vertices().empty();
    };
    EXPECT_FALSE(burns(true, 0.0F));
    EXPECT_TRUE(burns(true, 1.0F));
    EXPECT_TRUE(burns(false, 0.0F));
}

TEST_F(StageTest, EveryFormOfEverySchoolIsToldApartWithoutColour) {
    const auto expect_distinct = [&](const std::function<void(Look)>& set_up) {
        std::set<std::set<Figure>> seen{{}};
        for (const Look look : SCHOOL_LOOKS) {
            set_up(look);
            EXPECT_TRUE(seen.insert(kinds_in(figures(stage_magic))).second)
                << names_of(look)[static_cast<std::size_t>(look)];
        }
    };
    for (std::size_t form = 0; form < forms(Look::Plain).size(); ++form) {
        SCOPED_TRACE(form);
        expect_distinct([&](Look look) { play({forms(look)[form]}, 0.25F); });
    }
    play({}, 0.25F);
    expect_distinct([&](Look look) {
        world.here().shots = {{.position = raised(ahead, 1.0F),
                               .direction = {0, 0, -1},
                               .strike = {.shot = {"fire-bolt"}, .look = look}}};
    });
    world.here().shots.clear();
    expect_distinct([&](Look look) {
        world.here().patches.clear();
        lay_patch(look, ahead);
    });
}

TEST_F(StageTest, AStormOfSpellsNeitherBlindsNorSwamps) {
    Events storm;
    for (const Look look : SCHOOL_LOOKS) {
        std::ranges::fill_n(std::back_inserter(storm), 6, forms(look)[3]);
        std::ranges::copy(forms(look), std::back_inserter(storm));
        lay_patch(look, raised(view.eye, -EYE_HEIGHT));
    }
    play(storm, 0.25F);
    const Burden unchecked = frame(stage_flourishes).sprites.burden(0);
    ASSERT_GT(unchecked.screens, MOST_MAGIC.screens);
    ASSERT_GT(unchecked.glare, MOST_MAGIC.glare);
    const Burden drawn = frame(stage_magic).sprites.burden(0);
    EXPECT_LT(drawn.screens, MOST_MAGIC.screens * 1.01F);
    EXPECT_LT(drawn.glare, MOST_MAGIC.glare * 1.01F);
}

TEST_F(StageTest, AShotLooksTheSameHoweverLongItHangsInTheAir) {
    for (const Look look : SCHOOL_LOOKS) {
        world.here().shots = {{.position = view.eye,
                               .direction = {0, 0, -1},
                               .strike = {.shot = {"fire-bolt"}, .look = look}}};
        play({}, 0.0F);
        world.here().shots.front().position.z -= 5;
        scene.observe(world, {});
        const std::vector<SpriteVertex> first = frame(stage_shots).sprites.vertices();
        scene.advance(world, 0.37F);
        ASSERT_THAT(first, Not(IsEmpty()));
        EXPECT_TRUE(std::ranges::equal(first, frame(stage_shots).sprites.vertices(), {},
                                       &SpriteVertex::position, &SpriteVertex::position));
    }
}

TEST_F(StageTest, AShotsTrailIsTheSameWhicheverTicksOfItsFlightWereWatched) {
    arena.spawn("cultist", 40, 25);
    arena.run_until([&] { return !world.here().shots.empty(); });
    for (int tick = 0; tick < 12; ++tick) {
        arena.run(1);
        scene.observe(world, {});
    }
    const std::vector<SpriteVertex> watched = frame(stage_shots).sprites.vertices();
    play({}, 0.37F);
    ASSERT_THAT(watched, Not(IsEmpty()));
    EXPECT_TRUE(std::ranges::equal(watched, frame(stage_shots).sprites.vertices(), {},
                                   &SpriteVertex::position, &SpriteVertex::position));
}

TEST_F(StageTest, AHurledStoneIsARockAndGivesNoLight) {
    world.here().shots = {{.position = raised(ahead, 1.0F),
                           .direction = {0, 0, 1},
                           .strike = content.spells.at({"hurl-stone"}).strike}};
    const Stage stage = frame(stage_shots);
    EXPECT_THAT(stage.puppets, Contains(Field(&Puppet::model, &test::art().rock())));
    EXPECT_THAT(stage.lights, IsEmpty());
}

TEST_F(StageTest, AWebIsAllStrands) {
    world.here().patches = {{.position = ahead, .strike = content.spells.at({"cast-web"}).strike}};
    EXPECT_THAT(figures(stage_patches), testing::ElementsAre(testing::Key(Figure::Line)));
}

TEST_F(StageTest, EveryTurningPointOfAFightShows) {
    const ActorId ghoul = ActorId::of(arena.spawn("ghoul", ahead.x, ahead.z));
    for (const EventKind kind :
         {EventKind::Ambush, EventKind::Crash, EventKind::Phase, EventKind::Alarm, EventKind::Fled,
          EventKind::Studied, EventKind::Staggered}) {
        play({{.kind = kind, .actor = ghoul, .target = ghoul, .position = ahead, .id = "toll"}},
             0.2F);
        EXPECT_THAT(figures(stage_magic), Not(IsEmpty())) << name_of(kind);
    }
    play({{.kind = EventKind::Staggered, .target = ghoul}}, 0.2F);
    EXPECT_THAT(figures(stage_magic), IsEmpty()) << "no wind-up was broken";
}

TEST_F(StageTest, EveryHarmfulAfflictionShowsOnAMonster) {
    Monster& ghoul = arena.monster(arena.spawn("ghoul", ahead.x, ahead.z));
    play({}, 0.3F);
    const std::size_t healthy = frame(stage_monsters).sprites.vertices().size();
    for (const auto& [id, type] : content.afflictions) {
        if (!type.helpful && id != content.rules.dead && id != content.rules.unconscious) {
            ghoul.actor.afflictions = {{.type = id}};
            const Stage stage = frame(stage_monsters);
            EXPECT_GT(stage.sprites.vertices().size(), healthy) << id.text;
            EXPECT_NE(stage.puppets.front().wash, Colour{}) << id.text;
        }
    }
}

TEST_F(StageTest, AParalysedMonsterDoesNotStirButASleeperBreathes) {
    Monster& ghoul = arena.monster(arena.spawn("ghoul", ahead.x, ahead.z));
    const auto stirs = [&](const char* affliction) {
        ghoul.actor.afflictions = {{.type = {affliction}}};
        const std::vector<glm::mat4> before = frame(stage_monsters).puppets.front().skin;
        scene.advance(world, 0.4F);
        return frame(stage_monsters).puppets.front().skin != before;
    };
    EXPECT_FALSE(stirs("paralysed"));
    EXPECT_TRUE(stirs("asleep"));
}

TEST_F(StageTest, AServantIsSeenThroughAndFadesAfterItHasLeftTheWorld) {
    conjure();
    play({}, 0.0F);
    const float solid = frame(stage_monsters).puppets.at(0).spectre.value_or(1.0F);
    EXPECT_LT(solid, 1.0F);
    world.here().servants.clear();
    scene.observe(world, {});
    scene.advance(world, SERVANT_FADE / 2);
    EXPECT_NEAR(frame(stage_monsters).puppets.at(0).spectre.value_or(1.0F), solid / 2, 0.01F);
    scene.advance(world, SERVANT_FADE);
    EXPECT_THAT(frame(stage_monsters).puppets, IsEmpty());
}

TEST_F(StageTest, ABodyGlintsOnlyWhileItHoldsSomething) {
    world.here().corpses = {{.type = {"ghoul"}, .position = ahead, .items = {{.type = {"gold"}}}}};
    EXPECT_THAT(kinds_in(figures(stage_finds)), Contains(Figure::Star));
    world.here().corpses.front().items.clear();
    EXPECT_THAT(figures(stage_finds), IsEmpty());
}

TEST_F(StageTest, RemainsAreDrawnOnTheirOwnLevelOnly) {
    world.party.remains = Remains{.spot = {world.level, ahead}};
    const Model* model = &test::art().model(content.rules.remains_model);
    EXPECT_THAT(frame(stage_finds).puppets, Contains(Field(&Puppet::model, model)));
    world.party.remains = Remains{.spot = {{"undercroft"}, ahead}};
    EXPECT_THAT(frame(stage_finds).puppets, IsEmpty());
}

TEST(Marks, NothingGivesAwayATrapOrHiddenDoorUntilItIsSpotted) {
    const Content content = test::with_sample(R"("....", "....", "....", "....")", R"(,
        "traps": {"pit": {"type": "spikes", "at": [2, 0, 2]}},
        "fixtures": {"crack": {"type": "secret-wall", "at": [4, 0, 2]}})");
    World world = test::Arena{test::SAMPLE.text, content}.world;
    const Level& level = content.levels.at(test::SAMPLE);
    const View view{.eye = {3.0F, 1.6F, 5.5F}};
    const Sight sight{level.layout, view, 60.0F};
    const Probes probes{level, {}};
    const Scene scene{content};
    const auto glare = [&] {
        Stage stage{world, content, level, test::art(), scene, view, sight, probes};
        stage_marks(stage);
        return stage.sprites.burden(0).glare;
    };
    EXPECT_EQ(glare(), 0.0F);
    world.here().traps.at("pit").spotted = true;
    const float armed = glare();
    EXPECT_GT(armed, 0.0F);
    world.here().traps.at("pit").disarmed = true;
    const float dead = glare();
    EXPECT_LT(dead, armed / 4);
    world.here().fixtures.at("crack").spotted = true;
    EXPECT_GT(glare(), dead);
}

} // namespace
} // namespace blobber::render
