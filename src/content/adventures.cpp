#include "content/adventures.h"

#include "base/field_reader.h"
#include "base/json.h"
#include "content/content_files.h"
#include "content/manifest.h"

namespace blobber {

std::vector<Adventure> adventures_of(const Content& content) {
    std::vector<Adventure> adventures;
    for (const ModSource& mod : content.mods) {
        Manifest manifest;
        Findings ignored; // Loading has told of any fault.
        for (const ContentFile& file : content_files(mod.folder, ignored.faults)) {
            if (file.kind == MANIFEST_KIND) {
                read_fields(read_json(file.path).value_or(Value{}), {}, manifest, ignored);
            }
        }
        if (content.levels.contains(manifest.start)) {
            adventures.push_back({manifest.start, manifest.name.empty() ? mod.id : manifest.name,
                                  manifest.description});
        }
    }
    return adventures;
}

} // namespace blobber
