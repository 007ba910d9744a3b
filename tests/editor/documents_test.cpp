// Undoing, saving, and sharing a mod's files with other people and other editors.
#include "base/dice.h"
#include "base/files.h"
#include "base/json.h"
#include "editor/documents/merging.h"
#include "editor/documents/recovery.h"
#include "editor/documents/scratch.h"
#include "support/fixtures.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <random>
#include <thread>

namespace blobber::editor {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view TWO_ITEMS = R"({"cup": {"value": 1}, "jug": {"value": 2}})";

class Files : public testing::Test {
protected:
    Files() { mod.write("items.json", TWO_ITEMS); }

    [[nodiscard]] std::string on_disk(const std::string& file = "items.json") const {
        return read_file(mod.path() / file).value_or("no file");
    }
    [[nodiscard]] std::string values_on_disk() const {
        return to_json(parse_json(on_disk(), "").value());
    }
    static void price(Workspace& workspace, const std::string& item, int value) {
        (*workspace.find({"items", item}))["value"] = exact_value(value);
        workspace.changed({"items", item});
        workspace.settle();
    }
    [[nodiscard]] std::ptrdiff_t scratch_folders() const {
        return std::distance(fs::directory_iterator{root.path()}, {});
    }

    test::Folder mod;
    test::Folder root;
};

/// Replaces, removes, adds or swaps something at a random depth.
void mangle(Value& value, std::mt19937_64& dice) {
    const std::size_t size = items_of(value).size() + entries_of(value).size();
    if (size == 0) {
        value = dice() % 2 == 0 ? exact_value(static_cast<double>(dice() % 99) / 4)
                                : record({{"new", text_value("é\n")}});
        return;
    }
    const auto work = [&](auto& parts, auto fresh, auto inner) {
        const auto part = parts.begin() + static_cast<std::ptrdiff_t>(dice() % size);
        switch (dice() % 8) {
        case 0:
            return void(parts.erase(part));
        case 1:
            return void(parts.insert(part, fresh));
        case 2:
            return std::iter_swap(part, parts.begin());
        default:
            return mangle(std::invoke(inner, *part), dice);
        }
    };
    if (value.as<Value::List>() != nullptr) {
        work(as_list(value), Value{true}, std::identity{});
    } else {
        work(as_object(value), Entry{std::to_string(dice())}, &Entry::value);
    }
}

TEST_F(Files, RandomEditsAndAsManyUndosRestoreEveryByte) {
    constexpr int EDITS = 400;
    const std::vector<std::pair<std::string, Address>> files{
        {"classes.json", {"classes", "knight"}},
        {"levels/undercroft.json", {"levels", "undercroft"}},
        {"quests/main.json", {"quests", "nine-days-dead"}}};
    const auto all_bytes = [&] {
        std::string bytes;
        for (const auto& [file, address] : files) {
            bytes += on_disk(file);
        }
        return bytes;
    };
    for (const auto& [file, address] : files) {
        mod.write(file, laid_out(read_json(test::content_folder() / file).value()));
    }
    const std::string before = all_bytes();
    Workspace workspace{mod.path()};
    std::mt19937_64 dice{test::seed()};
    for (int edit = 0; edit < EDITS; ++edit) {
        const Address& address = files[dice() % files.size()].second;
        mangle(*workspace.find(address), dice);
        workspace.changed(address);
        workspace.settle();
    }
    ASSERT_FALSE(workspace.save());
    const std::string after = all_bytes();
    EXPECT_NE(after, before);
    for (int edit = 0; edit < EDITS; ++edit) {
        workspace.undo();
    }
    ASSERT_FALSE(workspace.save());
    EXPECT_TRUE(all_bytes() == before);
    while (workspace.can_redo()) {
        workspace.redo();
    }
    ASSERT_FALSE(workspace.save());
    EXPECT_TRUE(all_bytes() == after);
}

TEST(ShippedContent, IsLaidOutAsSavingWouldLayItOut) {
    Documents shipped = read_documents(test::content_folder());
    ASSERT_GT(shipped.size(), 100U);
    for (auto& [file, document] : shipped) {
        document.unsaved = true;
        EXPECT_TRUE(document.text() == document.stored.bytes)
            << file << ": run tools/play format content";
    }
}

TEST_F(Files, OnlyAFileThatDiffersIsWrittenAndOneThatIsEmptiedGoes) {
    Workspace workspace{mod.path()};
    price(workspace, "cup", 5);
    workspace.add({"levels", "pit"}, record({{"name", text_value("Pit")}}));
    workspace.settle();
    workspace.undo();
    workspace.undo();
    EXPECT_FALSE(workspace.unsaved());
    ASSERT_FALSE(workspace.save());
    EXPECT_EQ(on_disk(), TWO_ITEMS);
    workspace.redo();
    workspace.redo();
    ASSERT_FALSE(workspace.save());
    EXPECT_EQ(on_disk("levels/pit.json"), "{\n  \"pit\": {\"name\": \"Pit\"}\n}\n");
    workspace.undo();
    ASSERT_FALSE(workspace.save());
    EXPECT_EQ(on_disk("levels/pit.json"), "no file");
}

TEST_F(Files, AHeadingIsKeptAndAnyOtherCommentIsAskedAbout) {
    const std::string written = "// Crockery.\r\n{\"cup\": {\r\n\"value\": 1 // Chipped.\r\n}}";
    mod.write("items.json", written);
    Workspace workspace{mod.path()};
    price(workspace, "cup", 5);
    const std::optional<Objection> objection = workspace.save();
    ASSERT_TRUE(objection);
    EXPECT_THAT(objection->words, HasSubstr("items.json has a comment on line 3"));
    EXPECT_EQ(on_disk(), written);
    workspace.give_up_comments("items.json");
    ASSERT_FALSE(workspace.save());
    EXPECT_EQ(on_disk(), "// Crockery.\n{\n  \"cup\": {\"value\": 5}\n}\n");
}

TEST_F(Files, AChangeOnTheDiskIsJoinedWithUnsavedOnes) {
    Workspace workspace{mod.path()};
    price(workspace, "cup", 5);
    mod.write("items.json", R"({"cup": {"value": 1}, "jug": {"value": 20}})");
    mod.write("loot/more.json", R"({"heap": {}})");
    EXPECT_THAT(workspace.follow_disk(), ElementsAre(HasSubstr("items.json has changed"),
                                                     HasSubstr("loot/more.json has changed")));
    EXPECT_THAT(workspace.follow_disk(), testing::IsEmpty());
    EXPECT_NE(workspace.find({"loot", "heap"}), nullptr);
    ASSERT_FALSE(workspace.save());
    EXPECT_EQ(values_on_disk(), R"({"cup": {"value": 5}, "jug": {"value": 20}})");
}

TEST_F(Files, AClashStopsTheSaveAndTheSideThatGivesWayIsAnUndoAway) {
    for (const bool mine_stands : {true, false}) {
        mod.write("items.json", TWO_ITEMS);
        Workspace workspace{mod.path()};
        price(workspace, "cup", 5);
        const std::string theirs = R"({"cup": {"value": 7}, "jug": {"value": 20}})";
        mod.write("items.json", theirs);
        EXPECT_EQ(workspace.save().value().kind, Objection::Kind::Clash);
        EXPECT_EQ(on_disk(), theirs);
        mine_stands ? workspace.keep_mine("items.json") : workspace.take_theirs("items.json");
        ASSERT_FALSE(workspace.save());
        EXPECT_EQ(values_on_disk(),
                  mine_stands ? R"({"cup": {"value": 5}, "jug": {"value": 20}})" : theirs);
        workspace.undo();
        EXPECT_EQ(number_of(*workspace.find({"items", "cup", {"value"}})), mine_stands ? 7 : 5);
    }
}

TEST_F(Files, AFileThatCannotBeReadIsNeverWrittenOver) {
    Workspace edited{mod.path()};
    price(edited, "cup", 5);
    mod.write("items.json", "{\"cup\": ");
    EXPECT_THAT(edited.save().value().words, HasSubstr("items.json:1:"));
    Workspace opened{mod.path()};
    opened.add({"items", "pot"}, record({}));
    ASSERT_FALSE(opened.save());
    EXPECT_EQ(on_disk(), "{\"cup\": ");
    EXPECT_THAT(on_disk("items/more.json"), HasSubstr("pot"));
}

TEST_F(Files, TheWorkOfAKilledEditorIsOfferedOnceAndOnlyForItsOwnMod) {
    const pid_t child = ::fork();
    if (child == 0) {
        Workspace workspace{mod.path()};
        const auto scratch = Scratch::open(root.path(), mod.path()).value();
        const auto idle = Scratch::open(root.path(), mod.path()).value();
        price(workspace, "cup", 5);
        std::ignore = keep_work(unsaved_work(workspace), scratch->unsaved_file());
        std::raise(SIGKILL);
    }
    ::waitpid(child, nullptr, 0);
    root.write(".unfinished-1/owner", "");
    root.write("not-ours/notes.txt", "");
    EXPECT_TRUE(Scratch::open(root.path(), "another-mod").value()->inherited().empty());
    EXPECT_EQ(scratch_folders(), 2); // That with work in it, and that with no mark.

    mod.write("items.json", R"({"cup": {"value": 1}, "jug": {"value": 20}})");
    const auto heir = Scratch::open(root.path(), mod.path()).value();
    ASSERT_EQ(heir->inherited().size(), 1U);
    EXPECT_TRUE(Scratch::open(root.path(), mod.path()).value()->inherited().empty());
    Workspace workspace{mod.path()};
    ASSERT_TRUE(recover_work(workspace, heir->inherited().front()->unsaved_file()));
    ASSERT_FALSE(workspace.save());
    EXPECT_EQ(values_on_disk(), R"({"cup": {"value": 5}, "jug": {"value": 20}})");
}

TEST_F(Files, RecoveryWritesNothingOutsideTheMod) {
    root.write("unsaved.json", R"({"../items.json": {"read": {}, "edited": {"a": {}}}})");
    Workspace workspace{mod.path()};
    EXPECT_FALSE(recover_work(workspace, root.path() / "unsaved.json"));
    EXPECT_FALSE(workspace.unsaved());
}

TEST_F(Files, EightThatComeAndGoAndSaveOneFileLoseNothing) {
    constexpr std::size_t EDITORS = 8;
    constexpr std::size_t ROUNDS = 10;
    const auto work = [&](std::size_t editor) {
        for (std::size_t round = 0; round < ROUNDS; ++round) {
            const auto scratch = Scratch::open(root.path(), mod.path()).value();
            Workspace workspace{mod.path()};
            workspace.add({"items", std::to_string(editor * ROUNDS + round)}, record({}));
            EXPECT_TRUE(keep_work(unsaved_work(workspace), scratch->unsaved_file()));
            EXPECT_FALSE(workspace.save());
            EXPECT_TRUE(scratch->inherited().empty());
            EXPECT_TRUE(fs::exists(scratch->unsaved_file()));
            EXPECT_TRUE(fs::exists(scratch->folder() / "owner"));
            scratch->forget_unsaved();
        }
    };
    {
        std::vector<std::jthread> editors;
        for (std::size_t editor = 0; editor < EDITORS; ++editor) {
            editors.emplace_back(work, editor);
        }
    }
    EXPECT_EQ(entries_of(parse_json(on_disk(), "").value()).size(), 2 + EDITORS * ROUNDS);
    EXPECT_EQ(scratch_folders(), 0);
    EXPECT_EQ(std::distance(fs::directory_iterator{mod.path()}, {}), 1);
}

TEST_F(Files, AFileThatIsBrokenForAMomentIsNeverUndoneIntoNothing) {
    Workspace workspace{mod.path()};
    mod.write("items.json", "{");
    std::ignore = workspace.follow_disk();
    EXPECT_NE(workspace.find({"items", "cup"}), nullptr);
    mod.write("items.json", TWO_ITEMS);
    std::ignore = workspace.follow_disk();
    EXPECT_FALSE(workspace.can_undo());
    EXPECT_FALSE(workspace.unsaved());
}

TEST_F(Files, SavingAsksBeforeItTakesBackAnothersChange) {
    Workspace workspace{mod.path()};
    mod.write("items.json", R"({"cup": {"value": 1}, "jug": {"value": 200}})");
    std::ignore = workspace.follow_disk();
    workspace.undo();
    price(workspace, "cup", 5);
    EXPECT_EQ(workspace.save().value().kind, Objection::Kind::Reversal);
    EXPECT_THAT(on_disk(), HasSubstr("200"));
    workspace.give_up_theirs("items.json");
    EXPECT_FALSE(workspace.save());
    EXPECT_THAT(on_disk(), testing::Not(HasSubstr("200")));
}

TEST_F(Files, RowsThatClashKeepTheirOwnLegend) {
    const auto json = [](std::string_view text) { return parse_json(text, "").value(); };
    const Merged merged = merge(json(R"({"legend": {"a": 1, "b": 2}, "layers": [["ab"]]})"),
                                json(R"({"legend": {"a": 1, "b": 2}, "layers": [["aab"]]})"),
                                json(R"({"legend": {"b": 2}, "layers": [["bb"]]})"));
    EXPECT_TRUE(merged.clashed);
    EXPECT_NE(merged.value.follow("legend/a"), nullptr);
}

TEST_F(Files, SavingGoesThroughALinkKeepsPermissionsAndSparesAReadOnlyFile) {
    const fs::path real = root.path() / "real.json";
    fs::rename(mod.path() / "items.json", real);
    fs::create_symlink(real, mod.path() / "items.json");
    const fs::perms own = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(real, own);
    Workspace workspace{mod.path()};
    price(workspace, "cup", 777);
    EXPECT_FALSE(workspace.save());
    EXPECT_THAT(read_file(real).value(), HasSubstr("777"));
    EXPECT_EQ(fs::status(real).permissions(), own);

    fs::permissions(real, fs::perms::owner_read);
    price(workspace, "cup", 8);
    EXPECT_THAT(workspace.save().value().words, HasSubstr("read-only"));
}

} // namespace
} // namespace blobber::editor
