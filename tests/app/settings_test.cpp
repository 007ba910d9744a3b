// settings.json: what is stored, and what happens to a damaged one.
#include "app/program.h"
#include "base/files.h"
#include "ui/settings.h"

namespace blobber {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class SettingsOnDisk : public testing::Test {
protected:
    Ran run(const std::string& script) { return run_piped(script, {.user_folder = folder.path()}); }
    [[nodiscard]] std::string stored() const { return to_json(read_json(file).value()); }
    static std::string json(std::string_view text) { return to_json(parse_json(text, "").value()); }

    test::Folder folder;
    std::filesystem::path file = folder.path() / "settings.json";
};

TEST_F(SettingsOnDisk, HoldOnlyWhatDiffersFromTheDefaults) {
    run("set gameplay/playback_rate 6.5\nset audio/master 1");
    EXPECT_EQ(stored(), json(R"({"gameplay": {"playback_rate": 6.5}})"));
    run("set gameplay/playback_rate 3\nbind member_1 key:J");
    EXPECT_EQ(stored(), json(R"({"bindings": {"member_1": ["key:1", "key:J"]}})"));
}

TEST_F(SettingsOnDisk, EveryOneIsInTheManualAndStepsThereAndBackExactly) {
    const std::string manual = read_file(test::in_source("docs/controls.md")).value();
    for (const SettingRow& row : setting_table()) {
        const std::string key = std::string{row.page} + "/" + std::string{row.id};
        EXPECT_THAT(manual, HasSubstr("`" + key + "`"));
        Settings settings;
        const double step = row.get(settings) < row.max ? row.step : -row.step;
        row.set(settings, row.get(settings) + step);
        EXPECT_NE(settings, Settings{}) << key;
        row.set(settings, row.get(settings) - step);
        EXPECT_EQ(settings, Settings{}) << key;
    }
}

TEST_F(SettingsOnDisk, EachOneForThePictureChangesIt) {
    const std::string shot = "\nscreenshot " + (folder.path() / "shot-").string();
    const std::vector<std::string> changes{
        "video/quality low",  "video/render_scale 0.5",      "video/field_of_view 80",
        "video/brightness 2", "accessibility/flicker false", "accessibility/head_bob false"};
    std::string script = "new\nset video/quality medium\nkey down W\nframes 25" + shot + "0";
    for (std::size_t index = 0; index < changes.size(); ++index) {
        script += "\nset " + changes[index] + shot + std::to_string(index + 1);
    }
    play(script, {"--size", "320x180"});
    const auto picture = [&](std::size_t index) {
        return read_file(folder.path() / ("shot-" + std::to_string(index))).value();
    };
    for (std::size_t index = 0; index < changes.size(); ++index) {
        EXPECT_TRUE(picture(index) != picture(index + 1)) << changes[index];
    }
}

TEST_F(SettingsOnDisk, ABindingLastsIntoTheNextRun) {
    EXPECT_EQ(json(run("bind jump key:F").out), json(R"({"lost": ["attack"]})"));
    EXPECT_EQ(run("new proving-ground\nkey tap F\nexpect /party/grounded == false").err, "");
}

TEST_F(SettingsOnDisk, AFileThatIsNotJsonIsKeptAsideEachTime) {
    for (const std::string aside : {"settings.json.damaged", "settings.json.damaged-2"}) {
        ASSERT_TRUE(write_file_safely(file, "{\"gameplay\": "));
        const Ran ran = run("ui");
        EXPECT_EQ(ran.exit, Exit::Done);
        EXPECT_THAT(ran.err, AllOf(HasSubstr("settings.json:1:"), HasSubstr(aside)));
        EXPECT_THAT(ran.out, HasSubstr(aside));
        EXPECT_EQ(read_file(folder.path() / aside).value(), "{\"gameplay\": ");
    }
    EXPECT_EQ(run("").err, "");
}

TEST_F(SettingsOnDisk, AMissingCommaIsNamedAndLosesNothing) {
    ASSERT_TRUE(
        write_file_safely(file, R"({"audio": {"music": 0.2} "bindings": {"jump": ["key:J"]}})"));
    EXPECT_THAT(run("").err, HasSubstr("settings.json:1:"));
    EXPECT_EQ(stored(), json(R"({"audio": {"music": 0.2}, "bindings": {"jump": ["key:J"]}})"));
}

TEST_F(SettingsOnDisk, WrongValuesAreNamedAndTheReadableOnesApply) {
    ASSERT_TRUE(write_file_safely(file, R"({"gameplay": {"playback_rate": 99, "always_run": true},
                                            "vidoe": 1, "bindings": {"jump": ["key:Nope"]}})"));
    EXPECT_THAT(run("").err,
                AllOf(HasSubstr("playback_rate"), HasSubstr("vidoe"), HasSubstr("Nope")));
    EXPECT_EQ(stored(), json(R"({"gameplay": {"always_run": true}})"));
}

} // namespace
} // namespace blobber
