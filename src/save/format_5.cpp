// From format 4 to format 5.
#include "save/migrations.h"
#include "save/rewriting.h"

namespace blobber {

void migrate_to_format_5(Value& save) {
    using namespace rewriting;
    add_to_all(save, "sections/story", literal(R"({"deepest": {}})"));
    add_to_all(save, "sections", literal(R"({"floor": null})"));
}

} // namespace blobber
