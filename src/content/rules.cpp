#include "content/rules.h"

#include "base/calendar.h"
#include "base/fields.h"

namespace blobber {

void describe(Fields& fields, Rules& rules) {
    constexpr Limits PACE{0.1, 12, Unit::MetresPerSecond};
    constexpr Limits PART{0, 100, Unit::Percent};
    constexpr Limits MULTIPLE{100, 1000, Unit::Percent};
    fields.optional("campaign_name", rules.campaign_name, "As the menus show it.");
    fields.optional("campaign_description", rules.campaign_description,
                    "A line on it, where New game offers mods' adventures too.");
    fields.required("first_level", rules.first_level, "Where a new game begins.");
    fields.required("party", rules.party, "The four ready-made heroes.");
    fields.required("pack", rules.pack, "What they carry, with counts.", {1, 999});
    fields.required("portraits", rules.portraits, "The faces offered for a new hero.");
    fields.required("creation_points", rules.creation_points, "Attribute points for a new hero.",
                    {0, 100});
    fields.required("gold", rules.gold, "The item that prices are in.");
    fields.required("food", rules.food, "The item that the HUD counts as food.");
    fields.required("fists", rules.fists, "The weapon of an empty main hand.");
    fields.required("plain_element", rules.plain_element, "Of damage that names none.");
    fields.required("unconscious", rules.unconscious, "Marks a member with no health left.");
    fields.required("dead", rules.dead, "Marks one whom only `revive` can raise.");
    fields.required("guard", rules.guard, "The ability that every member has.");
    fields.optional("pile_model", rules.pile_model, "Of things dropped on the floor.");
    fields.optional("remains_model", rules.remains_model, "Of the experience that a wipe dropped.");
    fields.optional("casting_model", rules.casting_model, "The hand of a member who casts.");
    fields.required("facing_rank_share", rules.facing_rank_share,
                    "Of blows and shots, the part that goes to the rank that faces them.", PART);
    fields.required("two_hand_damage", rules.two_hand_damage,
                    "Of a weapon with the grip `either`, in both hands.", MULTIPLE);
    fields.required("critical_damage", rules.critical_damage, "Of a critical hit.", MULTIPLE);
    fields.required("most_resistance", rules.most_resistance, "No member resists more.", PART);
    fields.required(
        "death_blow", rules.death_blow,
        "A member dies of a hit that goes beyond their health by this part of its full.",
        {1, 1000, Unit::Percent});
    fields.required("wipe_tithe", rules.wipe_tithe, "Of the party's gold, dropped in a wipe.",
                    PART);
    fields.required("waking_health", rules.waking_health,
                    "Of full health and mana, on waking after a wipe.", {1, 100, Unit::Percent});
    fields.optional("waking_effects", rules.waking_effects, "Befall a party that wakes.");
    fields.required("unconscious_for", rules.unconscious_for,
                    "Until a member who fell comes round.", seconds(1, 86400));
    fields.required("rank_recovery", rules.rank_recovery, "After changing rank.", seconds(0.1));
    fields.required("gear_recovery", rules.gear_recovery,
                    "After changing any number of things worn, at one moment.", seconds(0.1));
    fields.required("scroll_recovery", rules.scroll_recovery, "After reading a scroll.",
                    seconds(0.1));
    fields.required("jump_reach", rules.jump_reach,
                    "How far a strike with `jumps` goes from foe to foe.", metres(1, 30));
    fields.required("gather_reach", rules.gather_reach,
                    "Gold, food and reagents on bodies this near are picked up.", metres(0, 10));
    fields.required("loot_reach", rules.loot_reach, "One press loots the bodies this near.",
                    metres(1, 30));
    fields.required("walk_speed", rules.walk_speed, "Of the party.", PACE);
    fields.required("run_speed", rules.run_speed, "Of the party.", PACE);
    fields.optional("back_speed", rules.back_speed, "Straight backward, running or not.", SPEED);
    fields.optional("run_recovery", rules.run_recovery,
                    "How fast members recover while the party runs.", {1, 100, Unit::Percent});
    fields.required("jump_height", rules.jump_height, "From a standstill.", metres(0, 10));
    fields.required("gravity", rules.gravity, "In metres a second, each second.", {1, 100});
    fields.required("safe_fall", rules.safe_fall,
                    "The longest harmless fall; into a liquid, twice this.", metres());
    fields.required("fall_damage", rules.fall_damage,
                    "Of each member's full health, for each metre beyond that.",
                    {0, 100, Unit::Percent});
    fields.optional("drowning_damage", rules.drowning_damage,
                    "Of each member's full health, each second with the head under a liquid.",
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
    fields.optional("monster_scent", rules.monster_scent,
                    "For this much of that it still knows the way; then it has to search.",
                    seconds());
    fields.optional("monster_mending", rules.monster_mending,
                    "Of its health, regained each second in cover or on the way home.",
                    {0, 100, Unit::Percent});
    fields.optional("chase_speed", rules.chase_speed,
                    "A slower hunter hurries, up to this, after a party that is walking away.",
                    SPEED);
    fields.optional(
        "boss_poise", rules.boss_poise,
        "For so long after one, a stagger breaks a boss's wind-up but costs it no time.",
        seconds());
    fields.optional("study_recovery", rules.study_recovery, "After studying a monster.",
                    seconds(0.1));
    fields.optional("kills_to_know", rules.kills_to_know,
                    "So many kills teach all about a type; one does for a boss.", {1, 1000});
    fields.required("weekdays", rules.weekdays, "The names of the seven days.");
    if (fields.loading() && rules.weekdays.size() != DAYS_A_WEEK) {
        fields.fault("a week has seven \"weekdays\"");
    }
    fields.required("rest_hours", rules.rest_hours, "Of a full rest.", {1, HOURS_A_DAY});
    fields.required("rest_food", rules.rest_food, "What a rest uses up.", {0, 100});
    fields.required("rest_clearance", rules.rest_clearance,
                    "No foe may be this near, on foot, to rest or wait.", metres(0, 50));
    fields.required("hourglass_charges", rules.hourglass_charges,
                    "How many actions can be taken back between rests.", {0, 20});

    fields.required("jump_sound", rules.jump_sound, "The party jumps.");
    fields.required("land_sound", rules.land_sound, "The party lands.");
    fields.required("hurt_sound", rules.hurt_sound, "A member is hit.");
    fields.required("down_sound", rules.down_sound, "A member falls.");
    fields.required("drink_sound", rules.drink_sound, "A potion is drunk.");
    fields.required("pickup_sound", rules.pickup_sound, "An item is gained.");
    fields.required("locked_sound", rules.locked_sound, "A fixture's needs are not met.");
    fields.optional("block_sound", rules.block_sound, "A hit is blocked.");
    fields.optional("gold_sound", rules.gold_sound, "Gold changes hands.");
    fields.optional("gear_sound", rules.gear_sound, "Something is put on or taken off.");
    fields.optional("craft_sound", rules.craft_sound, "Something is made.");
    fields.optional("growth_sound", rules.growth_sound,
                    "Experience is spent or won back, or a spell learned.");
    fields.optional("shrine_sound", rules.shrine_sound,
                    "A shrine is found, or the party comes to it by magic.");
    fields.optional("spotted_sound", rules.spotted_sound, "A trap or hidden door is spotted.");
    fields.optional("disarm_sound", rules.disarm_sound, "A trap is disarmed.");
    fields.optional("rest_sound", rules.rest_sound, "The party lies down.");
    fields.optional("wake_sound", rules.wake_sound, "It gets up, rested.");
    fields.optional("rewind_sound", rules.rewind_sound, "The hourglass is turned.");
    fields.optional("ambush_sound", rules.ambush_sound, "A monster springs from hiding.");
    fields.optional("alarm_sound", rules.alarm_sound, "A monster calls for help.");
    fields.optional("phase_sound", rules.phase_sound, "A monster's next phase begins.");
    fields.optional("crash_sound", rules.crash_sound, "A rush meets a wall.");
    fields.optional("interrupt_sound", rules.interrupt_sound, "A wind-up is broken.");
    fields.optional("lore_sound", rules.lore_sound, "Something is learned about a monster.");
    fields.optional("quest_sound", rules.quest_sound, "A quest begins, goes on or ends.");
    fields.optional("wind_ambience", rules.wind_ambience,
                    "Heard under the sky of every level that has an ambience.");
    fields.optional("rain_ambience", rules.rain_ambience, "Heard while it rains.");
    fields.optional("title_music", rules.title_music, "Plays at the main menu.");
    fields.optional("ending_music", rules.ending_music, "Plays once the game is won.");
    if (rules.portraits.empty()) {
        fields.fault("\"portraits\" cannot be empty");
    }
    if (rules.party.size() != PARTY_SIZE) {
        fields.fault("\"party\" must name four heroes");
    }
}

} // namespace blobber
