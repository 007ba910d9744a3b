// The Depths: their rules, and what a save keeps of them.
#include "content/places.h"
#include "generate/depths.h"
#include "generate/dungeon/dungeon.h"
#include "save/samples.h"
#include "sim/items/stacks.h"

#include <gmock/gmock.h>

namespace blobber::test {
namespace {

using testing::HasSubstr;

const FixtureId WELL{"weight-well"};

class Depths : public testing::Test {
protected:
    [[nodiscard]] const World& world() const { return table.world(); }
    [[nodiscard]] const Level& level() const { return level_of(world(), content()); }

    void stand_before(const std::string& fixture) {
        const Viewpoint spot = viewpoint_of(content(), level(), fixture);
        table.cheat(command::Place{flat(spot.at), spot.yaw, spot.at.y});
    }
    void use(const std::string& fixture) {
        stand_before(fixture);
        table.cheat(command::Use{{fixture}});
    }
    void go_down(const std::string& seed, int depth) {
        stand_before(WELL.text);
        table.cheat(command::Descend{WELL, seed, depth});
    }
    [[nodiscard]] std::string refusal_of(const Command& command) const {
        return check(world(), content(), command).value_or(Refusal{}).why;
    }
    void fall() {
        for (Slot slot = 0; slot < static_cast<Slot>(PARTY_SIZE); ++slot) {
            table.cheat(command::Hurt{slot, 9999});
        }
        table.cheat(command::Wake{});
    }

    Table table{false, "underbell"};
};

TEST_F(Depths, TheSameSeedGivesAnotherGameTheSameFloor) {
    go_down(" Tallow WREN ", 1);
    Table other{new_game(content(), {"undercroft"}, seed() + 1)};
    other.steps(10);
    other.cheat(command::Plunge{{"depths"}, "tallow-wren", 1});
    EXPECT_TRUE(world().floor == other.world().floor);
    other.cheat(command::Plunge{{"depths"}, "tallow-wrens", 1});
    EXPECT_NE(level().layers, level_of(other.world(), content()).layers);
}

TEST_F(Depths, OnlyFloorsThatHaveBeenReachedAreOpenAndOnlyFromTheWell) {
    EXPECT_EQ(refusal_of(command::Descend{WELL, "wren", 1}), "It is out of reach.");
    stand_before("waystone");
    EXPECT_THAT(refusal_of(command::Descend{{"waystone"}, "wren", 1}), HasSubstr("no way down"));
    stand_before(WELL.text);
    EXPECT_THAT(refusal_of(command::Descend{WELL, "wren", 2}), HasSubstr("open to floor 1"));
    EXPECT_THAT(refusal_of(command::Descend{WELL, "?!", 1}), HasSubstr("a letter or a digit"));
    EXPECT_THAT(refusal_of(command::Descend{WELL, std::string(33, 'a'), 1}), HasSubstr("too long"));
    go_down("wren", 1);
    use(generate::WAY_ON);
    EXPECT_EQ(world().floor->sounding, (Sounding{{"depths"}, "wren", 2}));
    use(generate::WAY_BACK);
    EXPECT_EQ(world().level.text, "underbell");
    EXPECT_EQ(refusal_of(command::Descend{WELL, "another", 2}), "");
    EXPECT_NE(refusal_of(command::Descend{WELL, "wren", 3}), "");
}

TEST_F(Depths, TheLatestFloorIsFoundAsItWasLeft) {
    go_down("wren", 1);
    use("key-1");
    const Stacks pack = world().party.pack;
    use(generate::WAY_BACK);
    Table later{reloaded(table.game())};
    later.cheat(command::Descend{WELL, "wren", 1});
    EXPECT_TRUE(later.world().here().fixtures.at("key-1").used);
    EXPECT_EQ(later.world().party.pack, pack);
}

TEST_F(Depths, AFloorsKeysGoWithIt) {
    const std::size_t stacks = world().party.pack.size();
    go_down("wren", 1);
    use("key-1");
    ASSERT_EQ(world().party.pack.size(), stacks + 1);
    use(generate::WAY_ON);
    EXPECT_EQ(world().party.pack.size(), stacks);
}

TEST_F(Depths, AGuardedWayOnWantsItsGuardiansKey) {
    table.cheat(command::Plunge{{"depths"}, "wren", 3});
    stand_before(generate::WAY_ON);
    EXPECT_THAT(refusal_of(command::Use{{generate::WAY_ON}}), HasSubstr("Stair key"));
    table.cheat(command::Give{{"stair-key"}});
    use(generate::WAY_ON);
    EXPECT_EQ(world().floor->sounding.depth, 4);
    EXPECT_EQ(count_of(world().party.pack, {"stair-key"}), 0);
}

TEST_F(Depths, TheShrineAndTheRemainsFollowThePartyDown) {
    go_down("wren", 1);
    use("entrance-shrine");
    table.cheat(command::Reward{50});
    stand_before("key-1");
    fall();
    ASSERT_TRUE(world().on_the_floor() && world().party.remains);
    use(generate::WAY_ON);
    EXPECT_EQ(world().party.shrine.level, world().level);
    EXPECT_TRUE(reloaded(table.game()) == table.game());
    table.cheat(command::God{true});
    stand_before(generate::WAY_ON);
    table.steps(2);
    EXPECT_EQ(table.heard(EventKind::Recovered).size(), 1U);
}

TEST_F(Depths, APartyThatWakesInTownCanGoBackForItsRemains) {
    go_down("wren", 1);
    table.cheat(command::Reward{50});
    fall();
    EXPECT_EQ(world().level.text, "underbell");
    EXPECT_TRUE(reloaded(table.game()) == table.game());
    go_down("wren", 1);
    table.steps(2);
    EXPECT_EQ(table.heard(EventKind::Recovered).size(), 1U);
}

TEST_F(Depths, MenaceScalesHealthHarmAndExperience) {
    const auto in_a_level_of = [](int menace) {
        Content scaled = content();
        scaled.levels.at({"proving-ground"}).menace = menace;
        Arena arena{"proving-ground", scaled};
        const MonsterId ghoul = arena.spawn("ghoul", 40, 38.5F);
        const int health = arena.monster(ghoul).actor.max_health;
        arena.run_until([&] { return !arena.heard(EventKind::Hit).empty(); }, 60);
        arena.monster(ghoul).actor.health = 0;
        arena.run(1);
        return std::array{health, arena.heard(EventKind::Hit).front().amount,
                          arena.heard(EventKind::Experience).front().amount};
    };
    const std::array plain = in_a_level_of(100);
    const std::array doubled = in_a_level_of(200);
    EXPECT_EQ(doubled[0], 2 * plain[0]);
    EXPECT_NEAR(doubled[1], 2 * plain[1], 1);
    EXPECT_EQ(doubled[2], 2 * plain[2]);
}

TEST_F(Depths, ASaveDoesNotGrowWithTheFloorsBehindIt) {
    for (int depth = 9; depth <= 14; ++depth) {
        table.cheat(command::Plunge{{"depths"}, "wren", depth});
    }
    Table straight{false, "underbell"};
    straight.cheat(command::Plunge{{"depths"}, "wren", 14});
    EXPECT_EQ(world().levels.size(), 2U);
    EXPECT_LT(to_json(to_save(table.game(), content())).size(),
              to_json(to_save(straight.game(), content())).size() * 101 / 100);
}

TEST_F(Depths, ASavedFloorOutlastsAChangeToWhatItWasMadeFrom) {
    go_down("wren", 1);
    Content changed = content();
    changed.descents.at({"depths"}).rooms = 12;
    const Game game = reloaded(table.game(), changed);
    EXPECT_EQ(level_of(game.world, changed).layers, level().layers);
    EXPECT_EQ(hash(game.world), hash(world()));
}

TEST_F(Depths, ASavedFloorsWayUpFollowsARenaming) {
    go_down("wren", 1);
    Content changed = content();
    auto& fixtures = changed.levels.at({"underbell"}).fixtures;
    fixtures["pit"] = fixtures.extract(WELL.text).mapped();
    changed.aliases.things[{"underbell"}][WELL.text] = "pit";
    const Game game = reloaded(table.game(), changed);
    EXPECT_EQ(level_of(game.world, changed).fixtures.at(generate::WAY_BACK).effects,
              Effects{effect::Travel{{"underbell/pit"}}});
}

TEST_F(Depths, AFightOnAFloorGoesOnExactlyAfterALoad) {
    go_down("wren", 1);
    stand_before(generate::WAY_ON);
    table.steps(120);
    Table twin{reloaded(table.game())};
    for (Table* each : {&table, &twin}) {
        each->press(Press::Attack);
        each->steps(300);
    }
    EXPECT_FALSE(twin.heard(EventKind::Attack).empty());
    EXPECT_EQ(hash(twin.world()), hash(world()));
}

TEST_F(Depths, ADamagedFloorIsRefusedWithItsCause) {
    go_down("wren", 1);
    const auto fault_with = [&](std::string_view path, std::string_view json) {
        Value document = to_save(table.game(), content());
        edit(document, path, json);
        return fault_in(document);
    };
    EXPECT_THAT(fault_with("sections/floor/level", R"("{")"), HasSubstr("in this floor"));
    EXPECT_THAT(fault_with("sections/floor/level", R"("{}")"), HasSubstr("\"name\" is missing"));
    EXPECT_THAT(fault_with("sections/floor", "null"), HasSubstr("among the levels"));
    EXPECT_THAT(fault_with("sections/floor/id", R"("underbell")"), HasSubstr("among the levels"));
    EXPECT_THAT(fault_with("sections/floor/depth", "2"), HasSubstr("another seed or depth"));
    Content poorer = content();
    poorer.props.erase({"keycard-stand"});
    EXPECT_THAT(fault_in(to_save(table.game(), content()), poorer), HasSubstr("keycard-stand"));
}

TEST_F(Depths, AFloorOfAModThatIsGoneIsLeftBehindUnlessThePartyIsOnIt) {
    const auto saved_with_a_mod = [&] {
        Value document = to_save(table.game(), content());
        std::string floor = *document.follow("sections/floor/level")->as<std::string>();
        floor.insert(floor.find("keycard-stand"), "mods-");
        edit(document, "sections/floor/level", to_json({floor}));
        edit(document, "header/mods", R"(["stands"])");
        return document;
    };
    const Stacks pack = world().party.pack;
    go_down("wren", 1);
    use("entrance-shrine");
    use("key-1");
    EXPECT_THAT(fault_in(saved_with_a_mod()), HasSubstr("it needs the mod \"stands\""));
    use(generate::WAY_BACK);
    const World without = loaded(saved_with_a_mod()).world;
    EXPECT_FALSE(without.floor);
    EXPECT_EQ(without.levels.size(), 1U);
    EXPECT_EQ(without.party.shrine.level.text, "underbell");
    EXPECT_EQ(without.party.pack, pack);
}

TEST_F(Depths, AFloorThatCannotBeMadeLeavesThePartyWhereItIs) {
    Content roomless = content();
    roomless.rooms.clear();
    Arena arena{"underbell", roomless};
    arena.must(command::Plunge{{"depths"}, "wren", 1});
    EXPECT_EQ(arena.world.level.text, "underbell");
    EXPECT_THAT(arena.heard(EventKind::Refused).at(0).text, HasSubstr("The way down is blocked"));
}

} // namespace
} // namespace blobber::test
