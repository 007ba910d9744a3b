#include "generate/level_text.h"

#include "base/json_layout.h"

namespace blobber::generate {

std::string level_text(const std::string& id, const Value& level, std::string_view origin) {
    Value file;
    file[id] = level;
    return laid_out(file, "// Made from " + std::string{origin} + " by `blobber generate`.\n");
}

} // namespace blobber::generate
