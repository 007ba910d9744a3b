// `blobber check` on declared clocks: anyone's, the game's and a mod's.
#include "app/program.h"

namespace blobber {
namespace {

constexpr std::string_view TIDE_CLOCK =
    R"({"tide": {"unit": "hours", "advances": ["runtime.tide"], "modes": {"play": "running"}}})";

TEST(CheckClocks, EveryCasePrintsItsCodesAndFailsIfItHasAny) {
    const auto cases = test::in_source("tests/content/clocks/cases");
    const Value expected = read_json(cases / "expected.json").value();
    for (const Entry& one : *expected.as<Value::Object>()) {
        std::string pattern;
        for (const Value& code : *one.value.as<Value::List>()) {
            pattern += "ERROR \\[" + *code.as<std::string>() + "\\] " + one.key +
                       " — [^\n]+ \\(SPEC §4b\\)\n";
        }
        const Ran ran = run_program({"check", cases / one.key});
        EXPECT_THAT(ran.out, testing::MatchesRegex(pattern));
        EXPECT_EQ(ran.exit, pattern.empty() ? Exit::Done : Exit::Failed) << one.key;
        EXPECT_EQ(ran.err, "");
    }
}

TEST(CheckClocks, AWarningInAChapterIsPrintedAndFailsNothing) {
    const test::Folder folder;
    folder.write("clocks.json", TIDE_CLOCK);
    folder.write("sea.md", R"(~~~test
        {"unchanged": {"modes": ["play"], "values": ["runtime.tide"]}})");
    const Ran ran = run_program({"check", folder.path() / "clocks.json"});
    EXPECT_EQ(ran.exit, Exit::Done);
    EXPECT_THAT(ran.out, testing::StartsWith("WARNING [UNCHANGED_ADVANCES] sea.md:1 — "));
}

TEST(CheckClocks, AnEmptyPathIsNotTakenForNone) {
    EXPECT_EQ(run_program({"check", ""}).exit, Exit::Failed);
}

TEST(CheckClocks, AModsAreCheckedWithItsChaptersAndNeverStopTheGame) {
    const test::Folder mod;
    mod.write("clocks.json", TIDE_CLOCK);
    const Ran sound = run_program({"check", "--mod", mod.path()});
    EXPECT_EQ(sound.exit, Exit::Done);
    EXPECT_EQ(sound.out, "");

    mod.write("sea.md", "# Ebb [MAP]");
    const Ran broken = run_program({"check", "--mod", mod.path()});
    EXPECT_EQ(broken.exit, Exit::Failed);
    EXPECT_THAT(broken.out, testing::StartsWith("ERROR [MODE_TAG_DANGLING] " +
                                                (mod.path() / "sea.md:1").string()));
    EXPECT_EQ(run_program({"dump", "items", "--mod", mod.path()}).exit, Exit::Done);
}

TEST(CheckClocks, AnEnabledModsAreCheckedEvenIfItsContentIsBroken) {
    const test::Folder user;
    user.write("settings.json", R"({"mods": ["sea"]})");
    user.write("mods/sea/items.json", "3");
    user.write("mods/sea/clocks.json", "{}");
    const Ran ran = run_program({"check", "--user-dir", user.path()});
    EXPECT_EQ(ran.exit, Exit::Failed);
    EXPECT_THAT(ran.out, testing::HasSubstr("sea/items.json:1:1"));
    EXPECT_THAT(ran.out, testing::HasSubstr("sea/clocks.json — "));
}

} // namespace
} // namespace blobber
