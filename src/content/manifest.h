// `mod.json`: what a mod says about itself. The file and each of its fields may be left out.
#pragma once

#include "base/fields.h"
#include "content/ids.h"

namespace blobber {

struct Manifest {
    std::string name;
    std::string author;
    std::string version;
    std::string description;
    LevelId start;
};

inline void describe(Fields& fields, Manifest& manifest) {
    fields.optional("name", manifest.name, "What players see. Without it, the folder's name.");
    fields.optional("author", manifest.author, "Who made it.");
    fields.optional("version", manifest.version, "Any text, such as `1.2`.");
    fields.optional("description", manifest.description, "A sentence or two.");
    fields.optional(
        "start", manifest.start,
        "Makes it an adventure of its own, which New game offers and which begins here.");
}

} // namespace blobber
