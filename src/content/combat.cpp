#include "content/combat.h"

#include "base/fields.h"

namespace blobber {

std::span<const std::string_view> names_of(Delivery /*delivery*/) {
    static constexpr std::array<std::string_view, 4> NAMES{"blow", "shot", "burst", "ally"};
    return NAMES;
}

void describe(Fields& fields, Strike& strike) {
    fields.optional("delivery", strike.delivery,
                    "To one foe in reach, by a flying body, to all foes in reach, or to a friend.");
    fields.optional("reach", strike.reach,
                    "From the striker's middle to the target's skin; a shot's range.",
                    metres(0.1, 100));
    fields.optional("accuracy", strike.accuracy,
                    "Less the target's evasion, the chance to hit, kept within 5 to 95. Without "
                    "it, the strike cannot be evaded.",
                    {0, 200, Unit::Percent});
    fields.optional("shot", strike.shot, "What flies. Needed by the delivery `shot`.");
    fields.required("effects", strike.effects, "What happens to whoever it reaches.");
    fields.optional("sound", strike.sound, "Heard as it begins.");
    fields.optional("colour", strike.colour, "The light of its wind-up or burst.", {0, 100});
    if (strike.delivery == Delivery::Shot && strike.shot.empty()) {
        fields.fault("the delivery \"shot\" needs the key \"shot\"");
    }
}

void describe(Fields& fields, ShotType& shot) {
    fields.optional("model", shot.model, "Without one it is a ball of light.");
    fields.optional("glow", shot.glow, "Its light, in linear RGB.", {0, 100});
    fields.required("speed", shot.speed, "It flies straight.", {1, 200, Unit::MetresPerSecond});
    fields.optional("radius", shot.radius, "How near it must pass to hit a body.", metres(0, 2));
    fields.optional("impact_sound", shot.impact_sound, "Heard where it ends.");
}

void describe(Fields& fields, Spell& spell) {
    fields.required("name", spell.name, "What players see.");
    fields.optional("description", spell.description, "A line on what it does.");
    fields.optional("icon", spell.icon, "Shown when it is readied.");
    fields.optional("mana", spell.mana, "What it costs a member.", {0, 10000});
    fields.required("recovery", spell.recovery, "Until the caster can cast again.", seconds(0.1));
    fields.optional("wind_up", spell.wind_up, "A monster's warning before it.", seconds());
    fields.optional("wind_up_sound", spell.wind_up_sound, "Heard as that begins.");
    fields.required("strike", spell.strike, "What it does.");
}

void describe(Fields& fields, Item& item) {
    fields.required("name", item.name, "What players see.");
    fields.optional("description", item.description, "A line on what it is.");
    fields.required("icon", item.icon, "Its picture.");
    fields.optional("recovery", item.recovery, "After attacking with it or drinking it.",
                    seconds());
    fields.optional("strike", item.strike, "Makes it a weapon.");
    fields.optional("drink", item.drink, "Makes it a potion with these effects.");
    if ((item.strike || !item.drink.empty()) && item.recovery == Ticks{}) {
        fields.fault("a weapon or potion needs a \"recovery\" above zero");
    }
}

void describe(Fields& fields, AfflictionType& affliction) {
    fields.required("name", affliction.name, "As in \"Asha is poisoned\".");
    fields.optional("cause", affliction.cause, "What the log blames for its damage.");
    fields.optional("colour", affliction.colour, "Its mark on a portrait.", {0, 1});
    fields.optional("speed", affliction.speed,
                    "Of recovery, and of a monster's walk. At 0 the sufferer cannot act.",
                    {0, 400, Unit::Percent});
    fields.optional("every", affliction.every, "How often its effects happen.", seconds(0.1));
    fields.optional("effects", affliction.effects, "What happens to the sufferer each time.");
}

} // namespace blobber
