#include "content/aliases.h"

#include "base/fields.h"

namespace blobber {

void describe(Fields& fields, Aliases& aliases) {
    fields.optional("ids", aliases.ids,
                    "By table, such as `items`, then by old id: the id that replaced it.");
    fields.optional("things", aliases.things,
                    "By level, then by a placed thing's old name: the name that replaced it.");
}

std::string present_name(const Renames& renames, std::string name) {
    for (int step = 0; step < LONGEST_ALIAS_CHAIN; ++step) {
        const auto found = renames.find(name);
        if (found == renames.end()) {
            break;
        }
        name = found->second;
    }
    return name;
}

} // namespace blobber
