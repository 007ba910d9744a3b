// `blobber check`. Here the faults are the result, so they go to standard output.
#include "app/commands/commands.h"
#include "app/mods.h"
#include "bot/survey/survey.h"
#include "content/clocks/checker.h"

#include <ostream>

namespace blobber {
namespace {

/// Names each file from `folder`, and answers whether the clocks pass.
bool print_findings(std::ostream& out, const clocks::Report& report,
                    const std::filesystem::path& folder = {}) {
    for (clocks::Finding finding : report.findings) {
        finding.place.file = (folder / finding.place.file).string();
        out << finding.text() << '\n';
    }
    return report.passes();
}

} // namespace

Exit check_clocks(const std::filesystem::path& path, const Console& console) {
    return print_findings(console.out, clocks::check_package(path)) ? Exit::Done : Exit::Failed;
}

Exit check_content(const Launch& launch, const Console& console) {
    const ModIds enabled = enabled_mods(launch);
    const auto content = load_with_mods(launch, enabled);
    if (!content) {
        console.out << lines_of(content.error()) << '\n';
    }
    const std::vector<std::string> dead_ends =
        content ? survey::dead_ends(*content) : std::vector<std::string>{};
    for (const std::string& line : dead_ends) {
        console.out << line << '\n';
    }
    bool sound =
        print_findings(console.out, clocks::check_game(*data_folder())) && dead_ends.empty();
    for (const std::filesystem::path& mod : mod_folders(launch, enabled).value_or(Folders{})) {
        if (const auto file = clocks::file_in(mod)) {
            sound = print_findings(console.out, clocks::check_package(*file), mod) && sound;
        }
    }
    return content && sound ? Exit::Done : Exit::Failed;
}

} // namespace blobber
