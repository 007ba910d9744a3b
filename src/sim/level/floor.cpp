#include "sim/level/floor.h"

#include "generate/depths.h"

#include <fmt/core.h>

namespace blobber {

LevelId floor_id(const Sounding& sounding) {
    return {fmt::format("{}:{}:{}", sounding.descent.text, sounding.seed, sounding.depth)};
}

bool Floor::operator==(const Floor& other) const {
    return sounding == other.sounding && id == other.id &&
           (made == other.made || made->text == other.made->text);
}

void describe(Fields& fields, Floor& floor) {
    Sounding& sounding = floor.sounding;
    std::string text = floor.made ? floor.made->text : "";
    fields.required("descent", sounding.descent, "What it is a floor of.");
    fields.required("seed", sounding.seed, "As players share it.");
    fields.required("depth", sounding.depth, "Counted from 1.", {1, generate::DEEPEST_FLOOR});
    fields.required("id", floor.id.text, "What the rest of the save calls this level.");
    fields.required("level", text, "All of it, as the text of one entry of a level file.");
    if (fields.loading()) {
        floor.made = std::make_shared<const generate::Generated>(generate::Generated{text});
    }
}

} // namespace blobber
