#include "content/furnishings.h"

#include "base/fields.h"

namespace blobber {

std::span<const std::string_view> names_of(Blocks /*blocks*/) {
    static constexpr std::array<std::string_view, 3> NAMES{"never", "always", "until-open"};
    return NAMES;
}

std::span<const std::string_view> names_of(Shape /*shape*/) {
    static constexpr std::array<std::string_view, 2> NAMES{"box", "cylinder"};
    return NAMES;
}

std::span<const std::string_view> names_of(Role /*role*/) {
    static constexpr std::array<std::string_view, 5> NAMES{"fixture", "door", "once", "lever",
                                                           "lift"};
    return NAMES;
}

void describe(Fields& fields, Material& material) {
    fields.required("texture", material.texture, "One repeat covers 3 m.");
    fields.optional("tint", material.tint, "Multiplies the texture.", {0, 4});
    fields.optional("trim", material.trim, "Of the plinths, edgings and steps that go with it.");
    fields.optional("roughness", material.roughness, "How far a wall or ceiling of it bulges.",
                    metres(0, 0.35));
    fields.optional("natural", material.natural,
                    "Out of doors its edge melts into other natural ground.");
    fields.optional("growth", material.growth, "How thickly grass grows on it under the sky.",
                    {0, 1});
    fields.optional("glow", material.glow, "How much light of its own it has.", {0, 1});
    fields.optional("map_colour", material.map_colour, "Of open ground on the map, in sRGB.",
                    {0, 1});
    fields.optional("step_sound", material.step_sound, "A footstep on it.");
    fields.optional("struck_sound", material.struck_sound, "A shot ends on it.");
}

void describe(Fields& fields, Light& light) {
    fields.required("at", light.at, "For a prop, in its own frame, with +Z its front.", COORDINATE);
    fields.required("colour", light.colour, "Linear RGB, times its strength.", {0, 1000});
    fields.optional("range", light.range, "Beyond this it gives nothing.", metres(0.5, 100));
}

void describe(Fields& fields, PropType& prop) {
    fields.optional("name", prop.name, "As in \"Open the oak door\".");
    fields.required("model", prop.model, "A fixture plays its clip `open`.");
    fields.optional("size", prop.size, "Width, height and depth, from the middle of its base.",
                    metres(0.01, 50));
    fields.optional("shape", prop.shape, "Of what blocks. A cylinder is as wide as its width.");
    fields.optional("blocks", prop.blocks, "When it stops bodies, shots and sight.");
    fields.optional("light", prop.light, "Its light, and the colour of its flames.");
    fields.optional("sway", prop.sway, "How far the wind moves its top.", metres(0, 2));
    fields.optional("hum", prop.hum, "A loop that is heard near it.");
    fields.optional(
        "role", prop.role,
        "Using a door, lever or lift sends it to its other end; `once` opens for good; a "
        "plain fixture stays as it is.");
    fields.optional("hidden", prop.hidden, "A secret, which perception can spot.");
    fields.optional("verb", prop.verb, "Begins its prompt.");
    fields.optional("travel", prop.travel, "From shut to open.", seconds(0.01, 600));
    fields.optional("sound", prop.sound, "Heard when it moves or is used.");
}

void describe(Fields& fields, TrapType& trap) {
    fields.required("name", trap.name, "What the log calls it.");
    fields.required("model", trap.model, "Its tell on the floor.");
    fields.optional("muzzle_model", trap.muzzle_model, "On the wall that it shoots from.");
    fields.optional("senses", trap.senses, "How near the party's feet set it off.", metres(0, 30));
    fields.optional("difficulty", trap.difficulty, "The `disarming` that it takes.", {1, 1000});
    fields.optional("delay", trap.delay, "From its warning until it goes off.", seconds());
    fields.optional("rearm", trap.rearm, "From then until it senses again.", seconds(0.1));
    fields.optional("warning_sound", trap.warning_sound, "A click or a hiss.");
    fields.required("strike", trap.strike, "A shot or a burst. It hurts monsters too.");
    if (trap.strike.delivery != Delivery::Shot && trap.strike.delivery != Delivery::Burst) {
        fields.fault("a trap's strike needs the delivery \"shot\" or \"burst\"");
    }
}

} // namespace blobber
