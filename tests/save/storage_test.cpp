// Whatever befalls the disk or the program, a save that loads is left.
#include "save/catalogue.h"
#include "save/samples.h"
#include "save/save_file.h"

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <set>

namespace blobber {
namespace {

namespace fs = std::filesystem;
using test::content;
using testing::ElementsAre;
using testing::HasSubstr;

/// Another process, which exits with 0 if `work` answers true.
pid_t start(const std::function<bool()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        alarm(120);
        _exit(work() ? 0 : 1);
    }
    if (child < 0) {
        throw std::runtime_error{"cannot fork"};
    }
    return child;
}

bool succeeds(pid_t child) {
    int status = -1;
    waitpid(child, &status, 0);
    return status == 0;
}

/// Saves are told apart by their tick counts.
class Storage : public testing::Test {
protected:
    Result<> save(std::int64_t tick, const Mishap& mishap = {}) {
        game.world.now = {tick};
        return save_game(game, content(), user.path(), "slot", {}, mishap);
    }
    /// -1 if it does not load.
    [[nodiscard]] std::int64_t tick_in(Edition edition = Edition::Latest) const {
        const Result<Game> found = load_game(content(), user.path(), "slot", edition);
        return found ? found->world.now.count : -1;
    }
    [[nodiscard]] std::string load_error() const {
        const Result<Game> found = load_game(content(), user.path(), "slot");
        return found ? "" : found.error();
    }
    [[nodiscard]] std::set<std::string> file_names() const {
        std::set<std::string> names;
        for (const fs::directory_entry& entry : fs::directory_iterator{saves_folder(user.path())}) {
            names.insert(entry.path().filename());
        }
        return names;
    }
    /// In the next slot of the series, as the application does it.
    std::string save_next(const Series& series, std::int64_t date = 1) {
        const Catalogue saves = list_saves(user.path());
        std::string slot = next_slot(saves, series);
        EXPECT_TRUE(save_game(game, content(), user.path(), slot, {"", date, next_serial(saves)}));
        return slot;
    }

    test::Folder user;
    SlotFiles files = files_of(user.path(), "slot").value();
    Game game = new_game(content(), {"proving-ground"}, test::seed());
};

TEST_F(Storage, AFaultAtAnyStageIsToldAndLosesNothing) {
    ASSERT_TRUE(save(0));
    std::vector<WriteStage> stages;
    ASSERT_TRUE(save(1, [&](WriteStage stage) {
        stages.push_back(stage);
        return std::error_code{};
    }));
    using enum WriteStage;
    ASSERT_THAT(stages,
                ElementsAre(Folder, Create, Write, Sync, Close,                     // The new save,
                            Folder, Create, Write, Sync, Close, Rename, SyncFolder, // the backup,
                            Rename, SyncFolder));
    for (std::size_t failing = 0; failing < stages.size(); ++failing) {
        SCOPED_TRACE(failing);
        ASSERT_TRUE(save(1) && save(2));
        std::size_t stage = 0;
        const Result<> saved = save(3, [&](WriteStage /*stage*/) {
            return stage++ == failing ? make_error_code(std::errc::no_space_on_device)
                                      : std::error_code{};
        });
        ASSERT_FALSE(saved);
        EXPECT_THAT(saved.error(), HasSubstr("No space left"));
        EXPECT_EQ(tick_in(), failing + 1 == stages.size() ? 3 : 2);
        EXPECT_THAT(tick_in(Edition::Backup), testing::AnyOf(1, 2));
        EXPECT_THAT(file_names(), ElementsAre("slot.json", "slot.json.bak"));
    }
}

TEST_F(Storage, TwoHundredKillsDuringSavingLoseNothingAndLeaveNoLitter) {
    Dice dice = Dice::seeded(test::seed(), "kills");
    ASSERT_TRUE(save(0) && save(1));
    int littered = 0;
    for (int kill_number = 0; kill_number < 200; ++kill_number) {
        // At each stage the victim sends the tick of its last finished save.
        std::array<int, 2> news{};
        ASSERT_EQ(pipe(news.data()), 0);
        std::int64_t finished = tick_in();
        const pid_t victim = start([&] {
            const Mishap tell = [&](WriteStage /*stage*/) {
                std::ignore = write(news[1], &finished, sizeof finished);
                return std::error_code{};
            };
            while (save(finished + 1, tell)) {
                ++finished;
            }
            return false;
        });
        close(news[1]);
        for (int stages = dice.below(16); stages >= 0; --stages) {
            ASSERT_EQ(read(news[0], &finished, sizeof finished), sizeof finished);
        }
        usleep(dice.below(200));
        kill(victim, SIGKILL);
        int status = 0;
        waitpid(victim, &status, 0);
        ASSERT_TRUE(WIFSIGNALED(status));
        while (read(news[0], &finished, sizeof finished) > 0) {
        }
        close(news[0]);
        ASSERT_GE(tick_in(), finished) << load_error();
        ASSERT_GE(tick_in(Edition::Backup), finished - 1);
        littered += file_names().size() > 2 ? 1 : 0;
    }
    EXPECT_GT(littered, 0) << "no kill fell while a file was being written";
    ASSERT_TRUE(save(0));
    EXPECT_THAT(file_names(), ElementsAre("slot.json", "slot.json.bak"));
}

TEST_F(Storage, TwoGamesAtOnceNeverSpoilEachOthersSave) {
    const auto save_and_load = [&] {
        for (int round = 0; round < 30; ++round) {
            // Of different lengths, so that a mixture could not load.
            game.world.flags.assign(1, std::string(getpid() % 7 + round, 'x'));
            if (!save(round) || tick_in() < 0) {
                return false;
            }
        }
        return true;
    };
    const pid_t other = start(save_and_load);
    EXPECT_TRUE(save_and_load());
    EXPECT_TRUE(succeeds(other));
    EXPECT_GE(tick_in(Edition::Backup), 0);
}

TEST_F(Storage, ATemporaryFileIsNotSweptWhileItsWriterLives) {
    ASSERT_TRUE(save(1, [&](WriteStage stage) {
        if (stage == WriteStage::Sync) {
            EXPECT_TRUE(write_file_safely(saves_folder(user.path()) / "other.txt", "x"));
        }
        return std::error_code{};
    }));
    EXPECT_EQ(tick_in(), 1);
}

TEST_F(Storage, ADiskThatFillsPartWayThroughLeavesTheOldSave) {
    ASSERT_TRUE(save(1));
    EXPECT_TRUE(succeeds(start([&] {
        const rlimit room{1000, 1000};
        std::ignore = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &room);
        const Result<> saved = save(2);
        return !saved && saved.error().starts_with("The game was not saved.");
    })));
    EXPECT_EQ(tick_in(), 1);
    EXPECT_THAT(file_names(), ElementsAre("slot.json"));
}

TEST_F(Storage, AReadOnlyFolderRefusesSavingAndDeletingButStillLoads) {
    ASSERT_TRUE(save(1));
    fs::permissions(user.path(), fs::perms{0755});
    fs::permissions(saves_folder(user.path()), fs::perms{0555});
    EXPECT_TRUE(succeeds(start([&] {
        constexpr uid_t NOBODY = 65534;
        // Nothing is read-only to root.
        if (chdir(user.path().c_str()) != 0 || (geteuid() == 0 && setuid(NOBODY) != 0)) {
            return false;
        }
        const Result<> saved = save_game(game, content(), ".", "slot");
        return !saved && saved.error().ends_with("Permission denied") &&
               !delete_save(".", "slot") && load_game(content(), ".", "slot");
    })));
    fs::permissions(saves_folder(user.path()), fs::perms{0755});
    EXPECT_EQ(tick_in(), 1);
}

TEST_F(Storage, OnlyAGoodSaveBecomesTheBackup) {
    ASSERT_TRUE(save(1) && save(2));
    Value nonsense = to_save(game, content());
    test::edit(nonsense, "sections/story/level", "\"nowhere\"");
    for (const std::string& damaged : {std::string{"{\"version\": 2, \"sec"}, to_json(nonsense)}) {
        user.write("saves/slot.json", damaged);
        ASSERT_TRUE(save(3));
        EXPECT_EQ(tick_in(Edition::Backup), 1);
    }
    user.write("saves/slot.json", R"({"version": 99})");
    ASSERT_TRUE(save(4));
    EXPECT_EQ(read_file(files.backup).value(), R"({"version": 99})");
}

TEST_F(Storage, LoadingNeverChangesTheFileAndNamesWhatIsWrongWithIt) {
    ASSERT_TRUE(save(1));
    const std::string whole = read_file(files.save).value();
    for (const auto& [bytes, cause] : std::initializer_list<std::pair<std::string, const char*>>{
             {read_file(test::in_source("saves/v1/at-rest.json")).value(), ""},
             {whole.substr(0, whole.size() / 2), "not valid JSON"},
             {"", "empty"},
             {"[1, 2]", "not a save"},
             {R"({"version": 1})", "is missing"},
             {R"({"version": 99})", "newer Blobber (format 99"},
             {std::string(1'000'000, '['), "nested more than 64 deep"}}) {
        user.write("saves/slot.json", bytes);
        EXPECT_THAT(load_error(), HasSubstr(cause));
        EXPECT_EQ(load_error().empty(), *cause == '\0');
        EXPECT_EQ(read_file(files.save).value(), bytes);
        EXPECT_EQ(list_saves(user.path()).size(), 1);
    }
    fs::resize_file(files.save, MAX_SAVE_BYTES + 1);
    EXPECT_THAT(load_error(), HasSubstr("larger than the limit of 64 MiB"));
}

TEST_F(Storage, ASlotNameCannotLeaveTheFolder) {
    for (const char* slot : {"../out", "a/b", "", "..", "line\nend"}) {
        EXPECT_FALSE(save_game(game, content(), user.path(), slot)) << slot;
        EXPECT_FALSE(delete_save(user.path(), slot)) << slot;
    }
    EXPECT_TRUE(fs::is_empty(user.path()));
}

TEST_F(Storage, ANameMayBeAnyText) {
    for (const std::string& name :
         {std::string{"../Жук %s ## {} \"é\" //\n  \"sections\": {"}, std::string(9000, 'n')}) {
        ASSERT_TRUE(save_game(game, content(), user.path(), "Жук %s", {name}));
        EXPECT_EQ(list_saves(user.path()).at(0).header.label.name, name);
        EXPECT_TRUE(load_game(content(), user.path(), "Жук %s").value() == game);
    }
}

TEST_F(Storage, EveryOneOfManySavesIsListedTheLatestFirst) {
    for (int number = 1; number <= 60; ++number) {
        save_next(MENU_SAVES);
    }
    const Catalogue saves = list_saves(user.path());
    ASSERT_EQ(saves.size(), 60);
    EXPECT_EQ(saves.front().slot, "save-60");
    EXPECT_EQ(saves.back().slot, "save-1");
}

TEST_F(Storage, OneThatIsCutShortIsListedAsDamagedInItsPlace) {
    save_next(MENU_SAVES);
    save_next(MENU_SAVES);
    const fs::path first = files_of(user.path(), "save-1")->save;
    fs::resize_file(first, file_size(first) - 1);
    EXPECT_TRUE(list_saves(user.path()).at(1).readable) << "it lacks only the last line's end";
    fs::resize_file(first, 2000);
    const SaveEntry entry = list_saves(user.path()).at(1);
    EXPECT_EQ(entry.slot, "save-1");
    EXPECT_FALSE(entry.readable);
}

TEST_F(Storage, ListingReadsOnlyTheHeaderAndTheEnd) {
    ASSERT_TRUE(save(77));
    user.write("saves/slot.json", read_file(files.save).value().replace(2000, 100, 100, '"'));
    const SaveEntry entry = list_saves(user.path()).at(0);
    EXPECT_TRUE(entry.readable);
    EXPECT_EQ(entry.header.played.count, 77);
    EXPECT_EQ(entry.header.place, content().levels.at(game.world.level).name);
}

TEST_F(Storage, QuicksavesReplaceTheOldestOfThreeEvenIfTheClockRunsBackward) {
    std::vector<std::string> slots;
    for (int date = 100; date > 95; --date) {
        slots.push_back(save_next(QUICKSAVES, date));
    }
    EXPECT_THAT(slots, ElementsAre("quick-1", "quick-2", "quick-3", "quick-1", "quick-2"));
    user.write("saves/quick-2.json", "");
    EXPECT_EQ(list_saves(user.path()).front().slot, "quick-2");
}

TEST_F(Storage, RotationPassesOverANewerGamesSave) {
    user.write("saves/quick-1.json", "{\"version\": 99, \"header\": {},\n  \"sections\": {}}");
    std::vector<std::string> slots;
    for (int date = 1; date <= 4; ++date) {
        slots.push_back(save_next(QUICKSAVES, date));
    }
    EXPECT_THAT(slots, ElementsAre("quick-2", "quick-3", "quick-4", "quick-2"));
}

TEST_F(Storage, ASaveThatDoesNotLoadIsBackedUpWhileThereIsNoBackup) {
    user.write("saves/slot.json", "{}");
    ASSERT_TRUE(save(1));
    EXPECT_EQ(read_file(files.backup).value(), "{}");
}

TEST_F(Storage, DeletingTakesTheBackupAndTheThumbnailToo) {
    ASSERT_TRUE(save(1) && save(2));
    user.write("saves/slot.png", "picture");
    save_next(MENU_SAVES);
    ASSERT_TRUE(delete_save(user.path(), "slot"));
    EXPECT_THAT(file_names(), ElementsAre("save-1.json"));
}

} // namespace
} // namespace blobber
