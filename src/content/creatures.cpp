#include "content/creatures.h"

#include "base/fields.h"

#include <algorithm>

namespace blobber {

const std::vector<SpellId>& MonsterType::spells_in(int phase) const {
    for (; phase > 0; --phase) {
        if (const std::vector<SpellId>& later = phases.at(phase - 1).spells; !later.empty()) {
            return later;
        }
    }
    return spells;
}

std::vector<SpellId> MonsterType::repertoire() const {
    std::vector<SpellId> all;
    const auto add = [&](const SpellId& spell) {
        if (!spell.empty() && std::ranges::count(all, spell) == 0) {
            all.push_back(spell);
        }
    };
    add(habits.pounce);
    for (int phase = 0; phase <= std::ssize(phases); ++phase) {
        std::ranges::for_each(spells_in(phase), add);
    }
    return all;
}

void describe(Fields& fields, MonsterSounds& sounds) {
    fields.optional("notice", sounds.notice, "As it begins to hunt.");
    fields.optional("attack", sounds.attack, "Its cry as it strikes.");
    fields.optional("struck", sounds.struck, "A weapon landing on it.");
    fields.optional("hurt", sounds.hurt, "Its cry when hit.");
    fields.optional("death", sounds.death, "Its last.");
}

void describe(Fields& fields, ClipNames& clips) {
    fields.optional("idle", clips.idle, "A loop, while it stands.");
    fields.optional("walk", clips.walk, "A loop, played by distance.");
    fields.optional("charge", clips.charge, "The same, while it rushes or flees.");
    fields.optional("attack", clips.attack, "Once, as it strikes.");
    fields.optional("cast", clips.cast, "Played by how far a wind-up has gone.");
    fields.optional("flinch", clips.flinch, "Once, as it is hit.");
    fields.optional("death", clips.death, "Once; its body keeps the last pose.");
    fields.optional("sleep", clips.sleep, "A loop, while it sleeps or lies in wait.");
}

void describe(Fields& fields, Figure& figure) {
    fields.optional("tint", figure.tint, "Multiplies the model's colours.", {0, 8});
    fields.optional("turn", figure.turn, "Brings the model's front round to +Z.", ANGLE);
    fields.optional("stride", figure.stride,
                    "The heights of ground that one cycle of its walk covers; 0 guesses.", {0, 20});
    fields.optional("charge_stride", figure.charge_stride,
                    "The same for its `charge` clip; 0 takes the walk's.", {0, 20});
    fields.optional("clips", figure.clips, "The model's own names for its clips.");
}

void describe(Fields& fields, Habits& habits) {
    fields.optional("hover", habits.hover, "Above zero it flies, this far over the floor.",
                    metres(0, 2));
    fields.optional("opens_doors", habits.opens_doors, "Those that need no key and hide nothing.");
    fields.optional("heedless", habits.heedless, "It does not go round traps.");
    fields.optional("keep_off", habits.keep_off, "It backs away from a party nearer than this.",
                    metres(0, 32));
    fields.optional("leads", habits.leads, "How much of the party's movement its shots allow for.",
                    {0, 100, Unit::Percent});
    fields.optional("flees_at", habits.flees_at,
                    "At or below this much health it runs to fetch help, once; 100 is on sight.",
                    {0, 100, Unit::Percent});
    fields.optional("flanks", habits.flanks, "In a band, it looks for a second way to the party.");
    fields.optional("binds", habits.binds, "What it has summoned falls with it.");
    fields.optional("pounce", habits.pounce, "The spell with which it leaves a hiding place.");
    fields.optional("springs_at", habits.springs_at, "How near it lets the party come first.",
                    metres(1, 32));
}

void describe(Fields& fields, Phase& phase) {
    fields.required("at", phase.at, "It begins when health falls to this.", {1, 99, Unit::Percent});
    fields.required("text", phase.text, "Tells the player what has changed.");
    fields.optional("effects", phase.effects, "Happen to the monster as it begins.");
    fields.optional("spells", phase.spells, "Replace those of the stage before.");
    fields.optional("traits", phase.traits, "Added from then on.");
}

void describe(Fields& fields, MonsterType& monster) {
    fields.required("name", monster.name, "What players see.");
    fields.optional("family", monster.family, "Its heading in the bestiary.");
    fields.optional("description", monster.description, "What the bestiary says of it.");
    fields.required("model", monster.model, "Scaled to each monster's height.");
    fields.optional("figure", monster.figure, "How it wears that model.");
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
                    "Cast in turn, passing over any that would not reach or is not needed.");
    fields.optional("habits", monster.habits, "How it moves and fights.");
    fields.optional("phases", monster.phases, "Later stages of its fight, by falling health.");
    fields.optional("wading", monster.wading,
                    "Happen to it in a liquid: once a second, or four times as it rushes.");
    fields.optional(
        "on_death", monster.on_death,
        "Happen as it dies. One that needs a target acts on the whole party, wherever it is.");
    fields.optional("blood", monster.blood, "The colour of what flies when it is hit.", {0, 100});
    fields.optional("sounds", monster.sounds, "Its voice.");
    if (monster.height.x > monster.height.y) {
        fields.fault("\"height\" must give the least first");
    }
    if (std::ranges::adjacent_find(monster.phases, std::less_equal{}, &Phase::at) !=
        monster.phases.end()) {
        fields.fault(R"(each of the "phases" needs a lower "at" than the one before)");
    }
    if (monster.habits.keep_off > monster.stand_off) {
        fields.fault(R"("keep_off" cannot be more than "stand_off")");
    }
}

} // namespace blobber
