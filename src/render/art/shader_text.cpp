// Line by line, with `#line` to keep each file's own numbers.
#include "render/art/shader_text.h"

#include "base/files.h"

#include <fmt/format.h>

#include <sstream>

namespace blobber::render {
namespace {

constexpr std::string_view INCLUDE = "#include \"";
/// It lets glslangValidator follow the includes, and drivers do not know it.
constexpr std::string_view INCLUDE_EXTENSION = "#extension GL_GOOGLE_include_directive";

Result<std::string> read_shader_file(const std::filesystem::path& file) {
    return read_file(file).map_error([&](const std::string& cause) {
        return fmt::format("Cannot read the shader {}: {}", file.string(), cause);
    });
}

} // namespace

Result<ShaderText> read_shader(const std::filesystem::path& file, const Switches& switches) {
    const Result<std::string> own = read_shader_file(file);
    if (!own) {
        return failure(own.error());
    }
    ShaderText text{.files = {file.filename().string()}};
    std::istringstream lines{*own};
    std::string line;
    // Nothing may come before the version, which is the first line.
    std::getline(lines, line);
    text.source = line + '\n';
    for (const std::string_view name : switches) {
        text.source += fmt::format("#define {}\n", name);
    }
    text.source += "#line 2 0\n";
    for (int next = 3; std::getline(lines, line); ++next) {
        if (!line.starts_with(INCLUDE)) {
            text.source += (line.starts_with(INCLUDE_EXTENSION) ? "" : line) + '\n';
            continue;
        }
        const std::string name = line.substr(INCLUDE.size(), line.rfind('"') - INCLUDE.size());
        const Result<std::string> included = read_shader_file(file.parent_path() / name);
        if (!included) {
            return failure(included.error());
        }
        text.source +=
            fmt::format("#line 1 {}\n{}\n#line {} 0\n", text.files.size(), *included, next);
        text.files.push_back(name);
    }
    return text;
}

} // namespace blobber::render
