// Finding the data, and keeping the manual page in step. tests/installed.sh tries a real copy.
#include "app/program.h"
#include "app/temporary_folder.h"
#include "base/files.h"

#include <sstream>

namespace blobber {
namespace {

TEST(Data, IsFoundWhereABuildAnInstallOrDebianPutsIt) {
    for (const char* place : {"bin/share/blobber", "share/blobber", "share/games/blobber"}) {
        const test::Folder prefix;
        const std::filesystem::path data = prefix.path() / place;
        for (const char* part : {"assets", "content", "fonts"}) {
            EXPECT_THAT(find_data(prefix.path() / "bin").error(),
                        testing::HasSubstr(data.string()));
            std::filesystem::create_directories(data / part);
        }
        EXPECT_EQ(find_data(prefix.path() / "bin"), data);
    }
}

TEST(TemporaryFolder, FallsBackOnTheUserFolderAndNotOnThePresentOne) {
    const test::Folder home;
    const std::string path = home.path().string();
    const Environment data{"XDG_DATA_HOME", path.c_str()};
    const Environment temporary{"TMPDIR", (path + "/missing").c_str()};
    EXPECT_EQ(TemporaryFolder{}.path().parent_path(), home.path() / "blobber");
}

/// The first name on each line of a help's list, such as that under `Options:`.
std::vector<std::string> listed_under(const std::string& heading, const std::string& help) {
    std::vector<std::string> names;
    std::istringstream lines{help.substr(std::min(help.find(heading), help.size()))};
    for (std::string line; std::getline(lines, line) && !line.empty();) {
        if (line.find_first_not_of(' ') == 2) {
            names.push_back(line.substr(2, line.find_first_of(" ,{", 2) - 2));
        }
    }
    std::erase(names, "-h");
    return names;
}

/// From its heading to the next, with the hyphens as they are typed.
std::string part_of_the_page(const std::string& heading) {
    std::string page = read_file(test::in_source("packaging/blobber.6")).value();
    std::erase(page, '\\');
    const std::size_t start = std::min(page.find('\n' + heading + '\n'), page.size());
    return page.substr(start, page.find("\n.S", start + 1) - start);
}

TEST(ManualPage, NamesEveryCommandWithItsOptions) {
    const auto expect_options = [](const std::string& help, const std::string& heading) {
        const std::string part = part_of_the_page(heading);
        EXPECT_NE(part, "") << "packaging/blobber.6 has no " << heading;
        for (const std::string& option : listed_under("Options:", help)) {
            EXPECT_THAT(part, testing::ContainsRegex(option + "[^a-z-]")) << heading;
        }
    };
    const std::string help = run_program({"--help"}).out;
    ASSERT_THAT(listed_under("Options:", help), testing::IsSupersetOf({"--seed", "--version"}));
    ASSERT_THAT(listed_under("Subcommands:", help), testing::IsSupersetOf({"script", "plan"}));
    expect_options(help, ".SH OPTIONS");
    for (const std::string& command : listed_under("Subcommands:", help)) {
        expect_options(run_program({command, "--help"}).out, ".SS " + command);
    }
}

} // namespace
} // namespace blobber
