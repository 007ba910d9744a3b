#include "app/launch.h"

#include "app/mods.h"

#include <ostream>

namespace blobber {

Exit fail(const Console& console, std::string_view why) {
    console.err << why << '\n';
    return Exit::Failed;
}

Result<Content> load_game_content(const Launch& launch) {
    return load_with_mods(launch, {}).map_error(lines_of);
}

std::string lines_of(const Faults& faults) {
    std::string lines;
    for (const Fault& fault : faults) {
        lines += (lines.empty() ? "" : "\n") + fault.text();
    }
    return lines;
}

} // namespace blobber
