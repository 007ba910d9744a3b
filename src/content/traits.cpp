#include "content/traits.h"

#include "base/fields.h"

#include <algorithm>

namespace blobber {
namespace {

constexpr auto STAT_TABLE = std::to_array<StatRow>({
    {&Stats::accuracy, "accuracy", "Accuracy", "", StatScope::Weapon,
     "Added to the chance to hit."},
    {&Stats::damage, "damage", "Weapon damage", "%", StatScope::Weapon,
     "Raises what weapons deal."},
    {&Stats::quickness, "quickness", "Attack speed", "%", StatScope::Weapon,
     "Shortens the recovery after an attack."},
    {&Stats::critical, "critical", "Critical chance", "%", StatScope::Weapon,
     "How often a hit is critical, and deals more."},
    {&Stats::pierce, "pierce", "Piercing", "%", StatScope::Weapon,
     "The part of a foe's armour and resistance that a weapon ignores."},
    {&Stats::leech, "leech", "Life drain", "%", StatScope::Weapon,
     "The part of a weapon's damage that heals its wielder."},
    {&Stats::cleave, "cleave", "Cleave", "%", StatScope::Weapon,
     "A blow also strikes a second foe in reach, with this part of its force."},
    {&Stats::spell_power, "spell_power", "Spell power", "%", StatScope::Magic,
     "Raises the damage and healing of spells."},
    {&Stats::spell_quickness, "spell_quickness", "Casting speed", "%", StatScope::Magic,
     "Shortens the recovery after a spell."},
    {&Stats::mana_saving, "mana_saving", "Mana saved", "%", StatScope::Magic,
     "Lowers what spells cost."},
    {&Stats::health, "health", "Health", "", StatScope::Self, "Added to a hero's full health."},
    {&Stats::mana, "mana", "Mana", "", StatScope::Self, "Added to a hero's full mana."},
    {&Stats::mana_return, "mana_return", "Mana regained", "%", StatScope::Self,
     "Mana comes back sooner."},
    {&Stats::mending, "mending", "Healing received", "%", StatScope::Self,
     "Raises all healing received."},
    {&Stats::evasion, "evasion", "Evasion", "", StatScope::Self,
     "Taken from a foe's chance to hit."},
    {&Stats::block, "block", "Block chance", "%", StatScope::Self,
     "How often a blow or arrow that would hit is stopped."},
    {&Stats::riposte, "riposte", "Riposte chance", "%", StatScope::Self,
     "How often a blow that fails is answered with a free one."},
    {&Stats::exposure, "exposure", "Threat", "%", StatScope::Self,
     "How much more often foes pick this hero."},
    {&Stats::two_weapons, "two_weapons", "Two weapons", "", StatScope::Self,
     "At 1 the off hand can hold a light weapon, and at 2 any one-handed weapon."},
    {&Stats::potency, "potency", "Potion strength", "%", StatScope::Party,
     "Raises the health and mana that potions give."},
    {&Stats::scroll_keeping, "scroll_keeping", "Scroll kept", "%", StatScope::Self,
     "How often a scroll outlasts its reading."},
    {&Stats::learning, "learning", "Experience gained", "%", StatScope::Self,
     "Raises experience earned."},
    {&Stats::disarming, "disarming", "Disarming", "", StatScope::Party,
     "Traps of this difficulty or less can be disarmed."},
    {&Stats::perception, "perception", "Perception", " m", StatScope::Party,
     "Traps and hidden doors are spotted from this far."},
    {&Stats::trade, "trade", "Better prices", "%", StatScope::Party,
     "Buy for less and sell for more."},
    {&Stats::gold_finding, "gold_finding", "Gold found", "%", StatScope::Party,
     "Raises the gold in loot."},
    {&Stats::light, "light", "Light", " m", StatScope::Party,
     "A light goes with the party, reaching this far."},
    {&Stats::pace, "pace", "Pace", "%", StatScope::Party, "The party walks and runs faster."},
    {&Stats::leap, "leap", "Jump height", "%", StatScope::Party, "The party jumps higher."},
    {&Stats::slow_fall, "slow_fall", "Slow fall", "", StatScope::Party,
     "Above zero, the party drifts down and no fall hurts it."},
    {&Stats::water_walking, "water_walking", "Water-walking", "", StatScope::Party,
     "Above zero, any liquid carries the party."},
    {&Stats::flight, "flight", "Flight", " m", StatScope::Party,
     "The party goes where it looks, up to this high over the ground."},
});
static_assert(STAT_TABLE.size() * sizeof(int) == sizeof(Stats));

} // namespace

std::span<const StatRow> stat_table() {
    return STAT_TABLE;
}

void Traits::add(const Traits& other, int times) {
    for (const StatRow& row : STAT_TABLE) {
        stats.*row.stat += other.stats.*row.stat * times;
    }
    for (const auto& [attribute, points] : other.attributes) {
        attributes[attribute] += points * times;
    }
    for (const auto& [element, percent] : other.resistances) {
        resistances[element] += percent * times;
    }
    immunities.insert(immunities.end(), other.immunities.begin(), other.immunities.end());
    on_hit.insert(on_hit.end(), other.on_hit.begin(), other.on_hit.end());
}

int Traits::resistance(const ElementId& element) const {
    const auto found = resistances.find(element);
    return found != resistances.end() ? found->second : 0;
}

bool Traits::immune_to(const AfflictionId& affliction) const {
    return std::ranges::find(immunities, affliction) != immunities.end();
}

void describe(Fields& fields, Element& element) {
    fields.required("name", element.name, "As in \"12 fire damage\".");
    fields.required("resistance", element.resistance, "Such as \"Armour\" or \"Fire resistance\".");
    fields.optional("colour", element.colour, "Of its words and numbers.", {0, 1});
}

void describe(Fields& fields, Traits& traits) {
    for (const StatRow& row : STAT_TABLE) {
        fields.optional(row.key, traits.stats.*row.stat, row.help,
                        {row.scope == StatScope::Party ? 0.0 : -1000.0, 1000,
                         row.unit == "%" ? Unit::Percent : Unit::None});
    }
    fields.optional("attributes", traits.attributes, "Points added to each.", {-100, 100});
    fields.optional("resistances", traits.resistances,
                    "The part of each element's harm that is turned; below zero, a weakness.",
                    {-200, 100, Unit::Percent});
    fields.optional("immunities", traits.immunities, "Afflictions that never take hold.");
    fields.optional("on_hit", traits.on_hit, "Added to what a weapon does.");
}

} // namespace blobber
