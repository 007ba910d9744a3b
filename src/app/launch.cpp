// Finds the game's data.
#include "app/launch.h"

#include "content/loading.h"

#include <ostream>

namespace blobber {

Exit fail(const Console& console, std::string_view why) {
    console.err << why << '\n';
    return Exit::Failed;
}

std::filesystem::path assets_folder() {
    return std::filesystem::path{BLOBBER_DATA_DIR} / "assets";
}

Result<Content> load_game_content(const Launch& launch) {
    ContentSources sources{{std::filesystem::path{BLOBBER_DATA_DIR} / "content"}, assets_folder()};
    sources.folders.insert(sources.folders.end(), launch.mods.begin(), launch.mods.end());
    return load_content(sources).map_error(lines_of);
}

std::string lines_of(const Faults& faults) {
    std::string lines;
    for (const Fault& fault : faults) {
        lines += (lines.empty() ? "" : "\n") + fault.text();
    }
    return lines;
}

} // namespace blobber
