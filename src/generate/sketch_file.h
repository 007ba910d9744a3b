// Reads a sketch and the room templates that it names, and checks all that can be told from them.
#pragma once

#include "generate/room_template.h"
#include "generate/sketch.h"

#include <tl/expected.hpp>

namespace blobber::generate {

struct SketchFile {
    std::string name;
    Value source;
    Sketch sketch;
    RoomTemplates templates;
    float cell_size{};

    /// Of the level, in cells.
    [[nodiscard]] Cell size() const { return Cell{glm::ceil(sketch.size / cell_size)}; }
};

[[nodiscard]] tl::expected<SketchFile, Faults> read_sketch(const std::filesystem::path& file,
                                                           const Content& content);
/// The same for one that is read already. Its templates are looked for beside `file`.
[[nodiscard]] tl::expected<SketchFile, Faults>
read_sketch(Value source, const std::filesystem::path& file, const Content& content);

} // namespace blobber::generate
