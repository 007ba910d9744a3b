// The player's mods: enabling and ordering them, and going on without one that is broken.
#include "app/launch.h"
#include "app/program.h"
#include "base/files.h"
#include "base/json.h"
#include "content/assets.h"
#include "content/loading.h"
#include "sim/party/creation.h"
#include "support/table.h"

namespace blobber {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Mods : public testing::Test {
protected:
    /// A mod whose ghoul has this much health.
    void add_ghoul(const std::string& mod, std::int64_t health) {
        static const Value monsters = parse_json(run_program({"dump", "monsters"}).out, "").value();
        Value table;
        table["ghoul"] = *monsters.find("ghoul");
        table["ghoul"]["health"] = {health};
        user.write("mods/" + mod + "/monsters.json", to_json(table));
    }
    void enable(const std::string& ids) const {
        user.write("settings.json", "{\"mods\": [" + ids + "]}");
    }
    [[nodiscard]] Ran run(std::vector<std::string> arguments, const std::string& input = {}) const {
        arguments.insert(arguments.end(), {"--user-dir", user.path()});
        return run_program(std::move(arguments), input);
    }
    /// After these lines.
    [[nodiscard]] std::string ghoul_health(const std::string& lines = {}) const {
        return at(play(lines + "\nnew proving-ground\nspawn ghoul 40 30\nstate",
                       {"--user-dir", user.path()})
                      .back(),
                  "monsters/0/hp");
    }
    [[nodiscard]] std::string stored() const {
        return at(read_json(user.path() / "settings.json").value(), "mods");
    }

    test::Folder user;
};

TEST_F(Mods, APadEnablesAndOrdersThemAndTheyTakeEffectAtOnce) {
    add_ghoul("first", 111);
    add_ghoul("second", 222);
    const std::string usual = ghoul_health();
    const std::string open = "pad plug\nclick Mods\nexpect /screen == mods\n";
    EXPECT_EQ(ghoul_health(open + "pad tap A\npad tap Down\npad tap A\npad tap B"), "222");
    EXPECT_EQ(stored(), R"(["first", "second"])");
    EXPECT_EQ(ghoul_health(), "222");
    EXPECT_EQ(ghoul_health(open + "pad tap Right\npad tap Right\npad tap A\npad tap B"), "111");
    EXPECT_EQ(stored(), R"(["second", "first"])");
    EXPECT_EQ(ghoul_health(open + "click first\nclick second\nclick Done"), usual);
    EXPECT_EQ(stored(), "nothing");
}

TEST_F(Mods, TheGameGoesOnWithoutEachBrokenOneAndSaysWhy) {
    add_ghoul("good", 111);
    user.write("mods/typo/shots.json", "{\n  \"pebble\": {\"sped\": 3}}");
    user.write("mods/blurred/assets/icons/sword.png", "no picture");
    user.write("mods/shapeless/assets/models/ghoul.glb", "no model");
    user.write("mods/packed.zip", "PK");
    enable(R"("typo", "shapeless", "gone", "good", "blurred", "packed.zip", "../mods/good")");
    const Ran ran = run({"script", "-"}, "expect /screen == alert");
    EXPECT_EQ(ran.exit, Exit::Done);
    EXPECT_THAT(ran.err, AllOf(HasSubstr("typo/shots.json:2:14: unknown key \"sped\""),
                               HasSubstr("sword.png: is damaged"), HasSubstr("unpack it"),
                               HasSubstr("without the mod \"shapeless\""),
                               HasSubstr("without the mod \"gone\""), HasSubstr("no folder's name"),
                               Not(HasSubstr("mod \"good\""))));
    EXPECT_EQ(ghoul_health(), "111");
    EXPECT_THAT(run({"script", "-"}, "key tap Escape\nclick Mods\nui").out,
                AllOf(HasSubstr("Left out"), HasSubstr("did you mean \\\"speed\\\"")));
}

TEST_F(Mods, OneUnpackedAFolderTooDeepIsToldSoOnce) {
    for (const std::string file : {"mod", "items", "spells"}) {
        user.write("mods/outer/inner/" + file + ".json", "{}");
    }
    enable(R"("outer")");
    const std::string told = run({"check"}).out;
    EXPECT_THAT(told, HasSubstr("outer/inner: is one folder too deep"));
    EXPECT_EQ(std::ranges::count(told, '\n'), 1) << told;
}

TEST_F(Mods, CheckNamesAnEnabledOnesFaultsAndABrokenModOptionStopsTheStart) {
    user.write("mods/typo/shots.json", R"({"pebble": {"sped": 3}})");
    EXPECT_EQ(run({"check"}).exit, Exit::Done);
    const Ran started = run({"script", "-", "--mod", user.path() / "mods/typo"});
    EXPECT_EQ(started.exit, Exit::Failed);
    EXPECT_THAT(started.err, HasSubstr("sped"));
    enable("\"typo\"");
    EXPECT_THAT(run({"check"}).out, HasSubstr("sped"));
    EXPECT_EQ(run({"dump", "shots"}).exit, Exit::Done);
}

TEST_F(Mods, AModOptionLiesOverTheEnabledOnes) {
    add_ghoul("enabled", 111);
    add_ghoul("given", 222);
    enable(R"("given", "enabled")");
    const Ran ran = run({"dump", "monsters", "--mod", user.path() / "mods/given/"});
    EXPECT_EQ(at(parse_json(ran.out, "").value(), "ghoul/health"), "222");
}

TEST_F(Mods, OneCanBringAssetsOfItsOwnOrReplaceTheGames) {
    const std::string picture = read_file(assets_folder() / "icons/skull.png").value();
    user.write("own/items.json",
               R"({"orb": {"name": "Orb", "icon": "my-orb", "kind": "treasure"}})");
    const Launch launch{.mods = {user.path() / "own"}};
    EXPECT_THAT(load_game_content(launch).error(), HasSubstr("assets/icons/my-orb.png is missing"));
    user.write("own/assets/icons/my-orb.png", picture);
    user.write("own/assets/icons/sword.png", picture);
    const Assets assets{assets_folder(), load_game_content(launch).value()};
    EXPECT_EQ(assets.file("icons/sword.png"), user.path() / "own/assets/icons/sword.png");
    EXPECT_EQ(assets.file("icons/skull.png"), assets_folder() / "icons/skull.png");
}

TEST_F(Mods, TheExampleAddsAClassWithAWeaponAndASpellThatCanBePlayed) {
    const Content content =
        load_game_content({.mods = {test::in_source("examples/bellringer")}}).value();
    for (const std::string_view kind : content_kinds()) {
        const Value modded = dump_content(content, kind).value();
        const Value shipped = dump_content(test::content(), kind).value();
        for (const Entry& entry : *shipped.as<Value::Object>()) {
            EXPECT_EQ(to_json(*modded.find(entry.key)), to_json(entry.value)) << entry.key;
        }
    }
    std::vector<Hero> heroes = ready_made_party(content);
    heroes.front() = {"Tom", heroes.front().portrait, {"bellringer"}};
    ASSERT_FALSE(unfit(content, heroes.front()));
    Playthrough game{content, new_game(content, {"proving-ground"}, test::seed(), heroes)};
    const auto must = [&](const Command& command) {
        EXPECT_EQ(game.execute_now(command).value_or(Refusal{}).why, "");
    };
    const Party& party = game.world().party;
    must(command::Give{{"iron-scrap"}, 3});
    must(command::Craft{{"clapper"}});
    EXPECT_EQ(std::ranges::count(party.pack, ItemId{"clapper"}, &Stack::type), 1);
    EXPECT_EQ(party.members.front().gear[GearPlace::MainHand]->type.text, "clapper");

    must(command::Spawn{{"straw-dummy"}, {40, 38.5}});
    must(command::Spawn{{"ghoul"}, {40, 43}});
    const Actor& ghoul = game.world().here().monsters.back().actor;
    must(command::Cast{0, {"peal"}});
    EXPECT_LT(ghoul.health, ghoul.max_health);
    EXPECT_EQ(std::ranges::count(ghoul.afflictions, AfflictionId{"stunned"}, &Affliction::type), 1);

    must(command::God{true});
    std::ignore = game.take_events();
    for (int blow = 0; blow < 12; ++blow) {
        game.run_ticks(Ticks::from_seconds(5));
        std::ignore = game.execute_now(command::Attack{0});
    }
    const Events hits = test::of_kind(game.take_events(), EventKind::Hit, ActorId::of(Slot{0}));
    ASSERT_FALSE(hits.empty());
    EXPECT_THAT(hits, testing::Each(testing::Field(&Event::amount, testing::Ge(7))));
}

TEST_F(Mods, TheirTextIsShownAsTyped) {
    const std::string odd = "100%s ##Жук {0} {} é {jump}";
    user.write("mods/" + odd + "/mod.json", R"({"description": "About )" + odd + "\"}");
    Value monsters = parse_json(run_program({"dump", "monsters"}).out, "").value();
    monsters["straw-dummy"]["name"] = {odd};
    user.write("mods/" + odd + "/monsters.json", to_json(monsters));
    user.write("mods/" + odd + "/items.json",
               R"({"orb": {"name": "Orb )" + odd + R"(", "icon": "skull", "kind": "treasure"}})");
    const auto printed = play(R"(click Mods
        ui
        key tap Enter
        key tap Escape
        new proving-ground
        spawn straw-dummy 40 38.5
        aim nearest
        give orb
        key tap F
        frames 20
        ui)",
                              {"--user-dir", user.path()});
    EXPECT_THAT(to_json(printed.at(0)),
                AllOf(HasSubstr('"' + odd + '"'), HasSubstr("About " + odd)));
    EXPECT_THAT(to_json(printed.at(1)), AllOf(HasSubstr('"' + odd), HasSubstr("Orb " + odd)));
    EXPECT_EQ(stored(), "[\"" + odd + "\"]");
}

} // namespace
} // namespace blobber
