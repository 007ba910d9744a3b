// `blobber soak`: its arguments, and the way in.
#pragma once

#include "app/launch.h"

namespace CLI { // NOLINT(readability-identifier-naming): the library's own
class App;
} // namespace CLI

namespace blobber {

struct SoakOptions {
    /// Of game time, without rests and waits.
    double minutes = 60;
    bool pictures = false;
};

/// `options` must outlive the parsing.
void add_soak_command(CLI::App& app, SoakOptions& options);

Exit run_soak(const Content& content, Launch launch, const SoakOptions& options,
              const Console& console);

} // namespace blobber
