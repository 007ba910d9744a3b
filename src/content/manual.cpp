#include "content/manual.h"

#include "base/field_manual.h"
#include "content/content.h"

namespace blobber {

std::string content_manual() {
    FieldManual manual;
    manual.add<Effect>("Effect", "`kind` picks one; the other rows belong to the kind they start "
                                 "with. `checkpoint` has no fields, and makes an automatic save.");
    manual.add<Condition>("Condition", "Written like an effect.");
    manual.add<Strike>("Strike", "How a weapon, spell, monster or trap delivers its effects.");
    manual.add<Rules>("Rules", "`rules.json` is one such object.");
    manual.add<Hero>("Heroes", "An entry of `heroes.json`.");
    manual.add<MonsterType>("Monsters", "An entry of `monsters.json`.");
    manual.add<Item>("Items", "An entry of a file in `items/`.");
    manual.add<Spell>("Spells", "An entry of `spells.json`.");
    manual.add<ShotType>("Shots", "An entry of `shots.json`.");
    manual.add<AfflictionType>("Afflictions", "An entry of `afflictions.json`.");
    manual.add<Material>("Materials", "An entry of `materials.json`.");
    manual.add<PropType>("Props", "An entry of a file in `props/`.");
    manual.add<TrapType>("Traps", "An entry of `traps.json`.");
    manual.add<Level>("Levels", "An entry of a file in `levels/`.");
    manual.add<Aliases>(
        "Aliases",
        "`aliases.json` is one such object. It keeps old saves loading after a renaming.");
    return "# Content fields\n\nThe loader's own field descriptions write this page: see "
           "[content.md](content.md). A **bold** field must be given.\n" +
           manual.markdown();
}

} // namespace blobber
