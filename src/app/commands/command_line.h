// The executable's command line.
#pragma once

#include "app/launch.h"

namespace blobber {

/// `arguments` leave out the program's own name.
[[nodiscard]] Exit run_command_line(std::vector<std::string> arguments, const Console& console);

} // namespace blobber
