#include "content/spells.h"

#include "base/fields.h"

namespace blobber {

void describe(Fields& fields, School& school) {
    fields.required("name", school.name, "What players see.");
    fields.optional("description", school.description, "A line on what it is good for.");
    fields.required("icon", school.icon, "Its sign in the spell book.");
    fields.required("skill", school.skill, "Its spells need ranks of this.");
    fields.optional("look", school.look, "For its spells that give none.");
    fields.optional("colour", school.colour, "Likewise.", {0, 100});
    fields.optional("sound", school.sound, "Likewise.");
}

void describe(Fields& fields, Technique& technique) {
    fields.optional("bow", technique.bow, "It uses the bow, not the main hand.");
    fields.optional("damage", technique.damage, "Of the weapon's own.", {0, 1000, Unit::Percent});
    fields.optional("accuracy", technique.accuracy, "Added to the weapon's.", {-100, 100});
}

void describe(Fields& fields, RushType& rush) {
    fields.optional("speed", rush.speed, "All the way.", {1, 15, Unit::MetresPerSecond});
    fields.optional("distance", rush.distance, "The furthest that it goes.", metres(1, 32));
    fields.optional("arc", rush.arc,
                    "Above zero it is a leap this high, which ends where the party stood.",
                    metres(0, 4));
}

void describe(Fields& fields, Spell& spell) {
    fields.required("name", spell.name, "What players see.");
    fields.optional("description", spell.description,
                    "A line on its use. Its figures are worked out for the tooltip.");
    fields.optional("icon", spell.icon, "Shown when it is readied.");
    fields.optional("school", spell.school, "Without one it is an ability, or a monster's.");
    fields.optional("rank", spell.rank, "Of the school's skill, needed to learn it.", {1, 100});
    fields.optional("mana", spell.mana, "What it costs a member.", {0, 10000});
    fields.required("recovery", spell.recovery, "Until the caster can act again.", seconds(0.1));
    fields.optional("cooldown", spell.cooldown, "Until a member can use this one again.",
                    seconds(0, 86400));
    fields.optional("wind_up", spell.wind_up, "A monster's warning before it.", seconds());
    fields.optional("wind_up_sound", spell.wind_up_sound, "Heard as that begins.");
    fields.optional("breaks_at", spell.breaks_at,
                    "So much damage during the wind-up breaks it. With 0, only a stagger does.",
                    {0, 1e6});
    fields.optional("steady", spell.steady, "Neither damage nor a stagger breaks the wind-up.");
    fields.optional("least_range", spell.least_range, "A monster does not begin it any nearer.",
                    metres(0, 32));
    fields.optional("allies", spell.allies,
                    "A monster's `ally` or `party` spell reaches other monsters this far off.",
                    metres(0, 32));
    fields.optional("most_summoned", spell.most_summoned,
                    "A monster passes it over while so many of its summoned live; 0 is no limit.",
                    {0, 100});
    fields.optional("rush", spell.rush,
                    "A monster runs at where the party stood as the wind-up began, and lands the "
                    "blow if the party comes within its reach.");
    fields.optional("on_release", spell.on_release, "Happen to a monster that has cast it.");
    fields.optional("on_break", spell.on_break,
                    "Happen to a monster whose wind-up is broken, or whose rush meets a wall.");
    fields.optional("weapon", spell.weapon,
                    "Makes an ability an attack. The weapon gives its reach, accuracy and effects, "
                    "before the strike's own; a bow also gives its delivery.");
    fields.required("strike", spell.strike, "What it does.");
    if (spell.rush && spell.strike.delivery != Delivery::Blow) {
        fields.fault(R"(a "rush" needs the delivery "blow")");
    }
    if (spell.steady && spell.breaks_at > 0) {
        fields.fault(R"(a "steady" spell has no "breaks_at")");
    }
    if (spell.weapon && !spell.school.empty()) {
        fields.fault("a spell of a school never uses the caster's \"weapon\"");
    }
    if (spell.weapon && friendly(spell.strike.delivery)) {
        fields.fault("an attack with a \"weapon\" cannot be delivered to a friend");
    }
}

} // namespace blobber
