#include "content/manual.h"

#include "base/field_manual.h"
#include "content/content.h"
#include "content/manifest.h"

#include <fmt/core.h>

namespace blobber {

std::string content_manual() {
    FieldManual manual;
    manual.add<Effect>("Effect",
                       "`kind` picks one; the other rows belong to the kind they start "
                       "with. `checkpoint` has no fields, and makes an automatic save. "
                       "Nor has `descend`, which leads from a floor of a descent to the next.");
    manual.add<Condition>("Condition", "Written like an effect.");
    manual.add<Strike>("Strike", "How a weapon, spell, monster or trap delivers its effects.");
    manual.add<Traits>("Traits", "What a class, skill, item or affliction adds to its bearer.");
    manual.add<Rules>("Rules", "`rules.json` is one such object.");
    const Content empty;
    for_each_table(empty, [&]<class Key, class Definition>(const std::map<Key, Definition>&) {
        std::string title{Key::KIND};
        title.front() = static_cast<char>(std::toupper(title.front()));
        manual.add<Definition>(
            title, fmt::format("An entry of `{0}.json`, or of a file in `{0}/`.", Key::KIND));
    });
    manual.add<Aliases>(
        "Aliases",
        "`aliases.json` is one such object. It keeps old saves loading after a renaming.");
    manual.add<Manifest>("Manifest", "A [mod's](mods.md) `mod.json` is one such object.");
    return "# Content fields\n\nThe loader's own field descriptions write this page: see "
           "[content.md](content.md). A **bold** field must be given.\n" +
           manual.markdown();
}

} // namespace blobber
