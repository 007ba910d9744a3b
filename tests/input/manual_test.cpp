// The manual's tables of controls are made from the action table.
// BLOBBER_GOLDEN=write makes them anew.
#include "base/files.h"
#include "input/hints.h"
#include "support/fixtures.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <map>

namespace blobber {
namespace {

/// Keys go by their names, which do not depend on this machine's layout.
std::string ways_to(Action action, Device device) {
    const Bindings defaults;
    std::vector<std::string> ways;
    for (const Binding& binding : defaults.of(action)) {
        if (binding.control.device() == device) {
            const std::string text = binding.text();
            ways.push_back(binding.control.source == Source::Key ? text.substr(text.find(':') + 1)
                                                                 : binding.label());
        }
    }
    if (const Hints hints{&defaults, device}; ways.empty() && hints.bound(action)) {
        ways.push_back(hints.label(action));
    }
    return fmt::format("{}", fmt::join(ways, ", "));
}

/// By the name of their context. The pointer's one action stands among the menus'.
std::map<std::string_view, std::string> action_tables() {
    std::map<std::string_view, std::string> tables;
    for (const ActionRow& row : action_table()) {
        const Context context = row.context == Context::Pointer ? Context::Menu : row.context;
        const auto table = tables.try_emplace(
            name_of(context), "| Action | Id | Keyboard and mouse | Pad |\n|---|---|---|---|\n");
        table.first->second +=
            fmt::format("| {} | `{}` | {} | {} |\n", row.name, row.id,
                        ways_to(row.action, Device::Keyboard), ways_to(row.action, Device::Pad));
    }
    return tables;
}

TEST(Manual, ItsControlsAreThoseOfTheActionTable) {
    const std::filesystem::path file = test::content_folder().parent_path() / "docs/controls.md";
    std::string manual = read_file(file).value();
    for (const auto& [context, table] : action_tables()) {
        const std::string mark =
            fmt::format("<!-- Made from the action table: {} -->\n\n", context);
        ASSERT_NE(manual.find(mark), std::string::npos) << mark;
        const std::size_t start = manual.find(mark) + mark.size();
        manual.replace(start, manual.find("\n\n", start) + 1 - start, table);
    }
    if (const char* asked = std::getenv("BLOBBER_GOLDEN");
        asked != nullptr && std::string_view{asked} == "write") {
        ASSERT_TRUE(write_file_safely(file, manual));
    }
    EXPECT_EQ(read_file(file).value(), manual)
        << "rewrite it: BLOBBER_GOLDEN=write tools/test -R input.Manual";
}

} // namespace
} // namespace blobber
