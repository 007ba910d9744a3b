#include "content/creatures.h"

#include "base/fields.h"

namespace blobber {

void describe(Fields& fields, MonsterSounds& sounds) {
    fields.optional("notice", sounds.notice, "As it begins to hunt.");
    fields.optional("attack", sounds.attack, "Its cry as it strikes.");
    fields.optional("struck", sounds.struck, "A weapon landing on it.");
    fields.optional("hurt", sounds.hurt, "Its cry when hit.");
    fields.optional("death", sounds.death, "Its last.");
}

void describe(Fields& fields, MonsterType& monster) {
    fields.required("name", monster.name, "What players see.");
    fields.required("model", monster.model, "Scaled to each monster's height.");
    fields.required("portrait", monster.portrait, "Its face in the turn strip.");
    fields.optional("boss", monster.boss, "Has a bar and music of its own, and never gives up.");
    fields.optional("immortal", monster.immortal, "Can be hit, but loses no health.");
    fields.required("health", monster.health, "When whole.", {1, 1e6});
    fields.optional("traits", monster.traits,
                    "Its evasion, resistances and immunities, and what it adds to its strikes.");
    fields.optional("experience", monster.experience, "For each member who lives, when it dies.",
                    {0, 1e6});
    fields.optional("loot", monster.loot, "What its body holds.");
    fields.required("height", monster.height, "The least and the most; each is rolled between.",
                    metres(0.2, 8));
    fields.optional("girth", monster.girth, "Its radius as a part of its height.", {0.05, 1});
    fields.optional("speed", monster.speed, "When hunting; it strolls slower.",
                    {0, 12, Unit::MetresPerSecond});
    fields.optional("sight", monster.sight, "How far off it notices the party.", metres(0, 32));
    fields.optional("wander", monster.wander, "How far from its post it strolls.", metres(0, 50));
    fields.optional("stand_off", monster.stand_off,
                    "It comes no nearer than this while it has a clear line.", metres(0, 32));
    fields.optional("recovery", monster.recovery, "After its attack.", seconds(0.1));
    fields.optional("attack", monster.attack, "Its blow or shot.");
    fields.optional("spells", monster.spells,
                    "Cast in turn, passing over any that would not reach.");
    fields.optional("blood", monster.blood, "The colour of what flies when it is hit.", {0, 100});
    fields.optional("sounds", monster.sounds, "Its voice.");
    if (monster.height.x > monster.height.y) {
        fields.fault("\"height\" must give the least first");
    }
}

} // namespace blobber
