// `blobber bench`: measures one part of the game, and prints the figures as JSON.
#pragma once

#include "app/launch.h"

namespace blobber {

struct BenchOptions {
    /// One of bench_names().
    std::string name;
    /// How many monsters hunt the party; for `levels`, how many changes of level.
    std::optional<int> count;
    std::optional<std::string> level;
    /// A save in the user folder.
    std::optional<std::string> slot;
    std::optional<std::string> picture;
    bool show = false;
};

[[nodiscard]] std::vector<std::string> bench_names();
Exit bench(Content content, const Launch& launch, const BenchOptions& options,
           const Console& console);

} // namespace blobber
