// From format 4 to format 5.
#include "save/migrations.h"
#include "save/rewriting.h"

namespace blobber {

void migrate_to_format_5(Value& save) {
    using namespace rewriting;
    for (Value* story : all(save, "sections/story")) {
        add(*story, literal(R"({"deepest": {}})"));
    }
    for (Value* sections : all(save, "sections")) {
        add(*sections, literal(R"({"floor": null})"));
    }
}

} // namespace blobber
