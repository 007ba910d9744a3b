#include "content/combat.h"

#include "base/fields.h"

namespace blobber {

std::span<const std::string_view> names_of(Delivery /*delivery*/) {
    static constexpr auto NAMES = std::to_array<std::string_view>(
        {"blow", "shot", "burst", "ally", "cone", "ray", "self", "party"});
    return NAMES;
}

std::span<const std::string_view> names_of(Look /*look*/) {
    static constexpr auto NAMES = std::to_array<std::string_view>(
        {"plain", "flame", "frost", "lightning", "radiance", "shadow"});
    return NAMES;
}

void describe(Fields& fields, Strike& strike) {
    fields.optional("delivery", strike.delivery,
                    "To one foe in reach, by a flying body, to all foes in reach, to a friend, to "
                    "all foes in an arc, at once along the line of sight, to the striker, or to "
                    "the whole party.");
    fields.optional("reach", strike.reach,
                    "From the striker's middle to the target's skin; a shot's or ray's range.",
                    metres(0.1, 100));
    fields.optional("arc", strike.arc, "A cone's whole width.", {1, 360, Unit::Degrees});
    fields.optional("accuracy", strike.accuracy,
                    "Less the target's evasion, the chance to hit, kept within 5 to 95. Without "
                    "it, the strike cannot be evaded or blocked.",
                    {-1e6, 1e6, Unit::Percent});
    fields.optional("shot", strike.shot, "What flies. Needed by the delivery `shot`.");
    fields.optional("blast", strike.blast,
                    "A shot or ray reaches every foe this near to where it ends.", metres(0, 20));
    fields.optional("lingers", strike.lingers,
                    "The blast stays on the ground for this long, and strikes once a second.",
                    seconds(0, 600));
    fields.optional("jumps", strike.jumps, "How many further foes it jumps to, one from another.",
                    {0, 20});
    fields.required("effects", strike.effects, "What happens to whoever it reaches.");
    fields.optional("sound", strike.sound, "Heard as it begins.");
    fields.optional("colour", strike.colour, "The light of its wind-up or burst.", {0, 100});
    fields.optional("look", strike.look, "The particles that it is drawn with.");
    if (strike.delivery == Delivery::Shot && strike.shot.empty()) {
        fields.fault("the delivery \"shot\" needs the key \"shot\"");
    }
    if (strike.blast > 0 && strike.delivery != Delivery::Shot && strike.delivery != Delivery::Ray) {
        fields.fault("only a shot or a ray has a \"blast\"");
    }
    if (strike.lingers > Ticks{} && strike.blast <= 0) {
        fields.fault("\"lingers\" needs a \"blast\" above zero");
    }
    if (strike.jumps > 0 && (strike.blast > 0 || (strike.delivery != Delivery::Blow &&
                                                  strike.delivery != Delivery::Shot &&
                                                  strike.delivery != Delivery::Ray))) {
        fields.fault("only a blow, or a shot or ray with no blast, has \"jumps\"");
    }
}

void describe(Fields& fields, ShotType& shot) {
    fields.optional("model", shot.model, "Without one it is a ball of light.");
    fields.optional("glow", shot.glow, "Its light, in linear RGB.", {0, 100});
    fields.required("speed", shot.speed, "It flies straight.", {1, 200, Unit::MetresPerSecond});
    fields.optional("radius", shot.radius, "How near it must pass to hit a body.", metres(0, 2));
    fields.optional("impact_sound", shot.impact_sound, "Heard where it ends.");
}

void describe(Fields& fields, AfflictionType& affliction) {
    fields.required("name", affliction.name, "As in \"Asha is poisoned\".");
    fields.optional("cause", affliction.cause, "What the log blames for its damage.");
    fields.optional("icon", affliction.icon, "Its mark on a portrait.");
    fields.optional("colour", affliction.colour, "Of that mark, and of a monster under it.",
                    {0, 1});
    fields.optional("look", affliction.look, "The particles that a monster under it gives off.");
    fields.optional("helpful", affliction.helpful, "A ward or blessing, which no cure-all ends.");
    fields.optional("element", affliction.element,
                    "Resistance to this lowers the chance that it takes hold.");
    fields.optional("speed", affliction.speed,
                    "Of recovery, and of a monster's walk. At 0 the sufferer cannot act.",
                    {0, 400, Unit::Percent});
    fields.optional("frightens", affliction.frightens,
                    "The sufferer dares strike no blow, and a monster runs away.");
    fields.optional("ends_when_hurt", affliction.ends_when_hurt, "As sleep does.");
    fields.optional("traits", affliction.traits, "What it adds while it lasts.");
    fields.optional("every", affliction.every, "How often its effects happen.", seconds(0.1));
    fields.optional("effects", affliction.effects, "What happens to the sufferer each time.");
    fields.optional("afterwards", affliction.afterwards, "What happens when its time runs out.");
}

} // namespace blobber
