#include "generate/sketch_file.h"

#include "base/json.h"
#include "content/level_size.h"
#include "content/references.h"

#include <fmt/core.h>

namespace blobber::generate {
namespace {

constexpr std::array<std::string_view, 3> GENERATED_KEYS{"legend", "layers", "terrain"};

/// Every cell of land is open, so this is known before any is shaped.
void check_area(const SketchFile& file, Faults& faults) {
    if (const auto cells = static_cast<std::size_t>(file.size().x) * file.size().y;
        cells > MAX_LEVEL_SPANS) {
        report_flaws({{"size", fmt::format("this land has {} cells, and the limit is {}", cells,
                                           MAX_LEVEL_SPANS)}},
                     file.source, file.name, faults);
    }
}

} // namespace

tl::expected<SketchFile, Faults> read_sketch(const std::filesystem::path& file,
                                             const Content& content) {
    auto source = read_json(file);
    if (!source) {
        return tl::unexpected{Faults{source.error()}};
    }
    return read_sketch(std::move(*source), file, content);
}

tl::expected<SketchFile, Faults> read_sketch(Value source, const std::filesystem::path& file,
                                             const Content& content) {
    SketchFile read{file.string(), std::move(source)};
    Findings findings;
    read_fields(read.source, read.name, read.sketch, findings);
    if (const Value* level = read.source.find("level");
        level != nullptr && level->as<Value::Object>() != nullptr) {
        read.cell_size = read_level_part(*level, GENERATED_KEYS, read.name, findings).cell_size;
    }
    if (findings.faults.empty() && read.sketch.ground) {
        check_area(read, findings.faults);
    }
    check_content_references(findings.references, content, findings.faults);
    for (const std::string& name : read.sketch.templates) {
        read_templates(file.parent_path() / name, content, read.templates, findings.faults);
    }
    if (!findings.faults.empty()) {
        return tl::unexpected{std::move(findings.faults)};
    }
    return read;
}

} // namespace blobber::generate
