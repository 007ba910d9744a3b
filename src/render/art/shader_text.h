// A shader's source, made ready for the driver.
#pragma once

#include "base/result.h"

#include <filesystem>
#include <string>
#include <vector>

namespace blobber::render {

using Switches = std::vector<std::string_view>;

struct ShaderText {
    std::string source;
    /// The driver's messages give a file by its place here.
    std::vector<std::string> files;
};

/// Defines each switch as a macro, and puts in the files that lines of `#include "NAME"` name,
/// since GLSL has no such line. Only `file` itself may include. The error names the file.
[[nodiscard]] Result<ShaderText> read_shader(const std::filesystem::path& file,
                                             const Switches& switches = {});

} // namespace blobber::render
