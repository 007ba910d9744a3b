// `blobber generate`: a level file from a sketch.
#include "generate/generate.h"

#include "app/commands/level_commands.h"
#include "base/files.h"

#include <fmt/core.h>

namespace blobber {
namespace {

bool is_a_source(const generate::SketchFile& file, const std::filesystem::path& out) {
    const auto is_out = [&](const std::filesystem::path& source) {
        std::error_code absent;
        return std::filesystem::equivalent(source, out, absent);
    };
    const std::filesystem::path folder = std::filesystem::path{file.name}.parent_path();
    return is_out(file.name) ||
           std::ranges::any_of(file.sketch.templates,
                               [&](const std::string& name) { return is_out(folder / name); });
}

} // namespace

Exit generate_from_sketch(const Content& content, const GenerateOptions& options,
                          const Console& console) {
    const auto file = generate::read_sketch(options.sketch, content);
    if (!file) {
        return fail(console, lines_of(file.error()));
    }
    if (is_a_source(*file, options.out)) {
        return fail(console,
                    fmt::format("{} is the sketch or one of its templates, and would be lost",
                                options.out));
    }
    const auto generated = generate::generate_level(*file, content);
    if (!generated) {
        return fail(console, lines_of(generated.error()));
    }
    const Result<> written = write_file_safely(options.out, generated->text);
    return written ? Exit::Done : fail(console, written.error());
}

} // namespace blobber
