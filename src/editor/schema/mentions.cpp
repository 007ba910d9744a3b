#include "editor/schema/mentions.h"

#include "content/loading.h"
#include "editor/schema/schema.h"

namespace blobber::editor {

std::vector<Address> mentions_of(const Catalogue& catalogue, const Address& named) {
    std::vector<Address> mentions;
    for (const std::string_view table : content_kinds()) {
        const std::string kind{table};
        catalogue.for_each(kind, [&](const std::string& id, const Value& definition, bool /*own*/) {
            bool names = false;
            // One walk serves looking and changing, and this only looks.
            walk(*schema_for(kind), const_cast<Value&>(definition),
                 [&](const Schema& about, const Value& each) {
                     names = names || (about.refers_to == named.kind &&
                                       (each.find(named.id) != nullptr || same(each, {named.id})));
                 });
            if (names) {
                mentions.push_back({kind, id});
            }
        });
    }
    return mentions;
}

} // namespace blobber::editor
