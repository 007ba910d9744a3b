#include "content/rules.h"

#include "base/fields.h"

namespace blobber {

void describe(Fields& fields, Rules& rules) {
    constexpr Limits PACE{0.1, 12, Unit::MetresPerSecond};
    fields.required("first_level", rules.first_level, "Where a new game begins.");
    fields.required("party", rules.party, "The four ready-made heroes.");
    fields.required("pack", rules.pack, "What they carry, with counts.", {1, 999});
    fields.required("walk_speed", rules.walk_speed, "Of the party.", PACE);
    fields.required("run_speed", rules.run_speed, "Of the party.", PACE);
    fields.required("jump_height", rules.jump_height, "From a standstill.", metres(0, 10));
    fields.required("gravity", rules.gravity, "In metres a second, each second.", {1, 100});
    fields.required("safe_fall", rules.safe_fall,
                    "The longest harmless fall; into a liquid, twice this.", metres());
    fields.required("fall_damage", rules.fall_damage,
                    "Of each member's full health, for each metre beyond that.",
                    {0, 100, Unit::Percent});
    fields.required("use_reach", rules.use_reach, "From the eye to a door or lever.",
                    metres(1, 10));
    fields.required("second_hit_delay", rules.second_hit_delay, "From main hand to off hand.",
                    seconds(0.01));
    fields.required("mana_every", rules.mana_every, "Members regain a point this often.",
                    seconds(0.1));
    fields.required("calm_mana_every", rules.calm_mana_every, "The same, while nothing hunts them.",
                    seconds(0.1));
    fields.required("easy_harm", rules.easy_harm, "Of a `damage` effect on a member, on easy.",
                    {1, 100, Unit::Percent});
    fields.required("hard_harm", rules.hard_harm, "The same, on hard.", {100, 1000, Unit::Percent});
    fields.required("fight_noise", rules.fight_noise, "How far along the floor an attack is heard.",
                    metres(0, 32));
    fields.required("run_noise", rules.run_noise, "How far running and landing are heard.",
                    metres(0, 32));
    fields.required("monster_patience", rules.monster_patience,
                    "How long a monster hunts a party that it can neither see nor hear.",
                    seconds());
    fields.required("jump_sound", rules.jump_sound, "The party jumps.");
    fields.required("land_sound", rules.land_sound, "The party lands.");
    fields.required("hurt_sound", rules.hurt_sound, "A member is hit.");
    fields.required("down_sound", rules.down_sound, "A member falls.");
    fields.required("drink_sound", rules.drink_sound, "A potion is drunk.");
    fields.required("pickup_sound", rules.pickup_sound, "An item is gained.");
    fields.required("locked_sound", rules.locked_sound, "A fixture's needs are not met.");
    if (rules.party.size() != PARTY_SIZE) {
        fields.fault("\"party\" must name four heroes");
    }
}

} // namespace blobber
