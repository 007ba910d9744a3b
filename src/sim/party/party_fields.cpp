// The field descriptions of the party and of items.
#include "content/rules.h"
#include "sim/items/stacks.h"
#include "sim/world_fields.h"

namespace blobber {
namespace {

constexpr Limits RATING{0, 1000};

} // namespace

std::span<const std::string_view> names_of(GearPlace /*place*/) {
    static constexpr auto NAMES =
        std::to_array<std::string_view>({"main-hand", "off-hand", "bow", "head", "body", "hands",
                                         "feet", "back", "neck", "left-ring", "right-ring"});
    static_assert(NAMES.size() == GEAR_PLACES.size());
    return NAMES;
}

void describe(Fields& fields, Aim& aim) {
    fields.required("yaw", aim.yaw, "0 is north, 90 is west.", ANGLE);
    fields.required("pitch", aim.pitch, "Upward.", {-90, 90, Unit::Degrees});
}

void describe(Fields& fields, Stride& stride) {
    fields.required("forward", stride.forward, "Of full speed.", {-100, 100, Unit::Percent});
    fields.required("right", stride.right, "Of full speed.", {-100, 100, Unit::Percent});
    fields.required("run", stride.run, "Running, not walking.");
}

void describe(Fields& fields, Enchanting& enchanting) {
    fields.required("type", enchanting.type, "What it is.");
    fields.required("grade", enchanting.grade, "How many times its numbers count.", {1, 100});
}

void describe(Fields& fields, Stack& stack) {
    fields.required("id", stack.id.number, "Unique among the game's items.", COUNT);
    fields.required("type", stack.type, "What it is.");
    fields.required("count", stack.count, "Gear never stacks.", {1, LARGEST_STACK});
    fields.required("enchantments", stack.enchantments, "What was rolled for it.");
}

void describe(Fields& fields, Gear& gear) {
    for (const GearPlace place : GEAR_PLACES) {
        fields.required(names_of(place)[static_cast<std::size_t>(place)], gear[place],
                        "Null for nothing.");
    }
}

void describe(Fields& fields, Member& member) {
    fields.required("name", member.name, "What the player sees.");
    fields.required("portrait", member.portrait, "Their face.");
    fields.required("class", member.calling, "What they are.");
    fields.required("promoted", member.promoted, "Has taken the class's promotion.");
    fields.required("rank", member.rank, "Where they stand.");
    describe(fields, member.actor);
    fields.required("max_mana", member.max_mana, "When full.", POINTS);
    fields.required("mana", member.mana, "Now.", {0, static_cast<double>(member.max_mana)});
    fields.required("experience", member.experience, "Not yet spent.", COUNT);
    fields.required("attributes", member.attributes, "Their own, without gear.", RATING);
    fields.required("skills", member.skills, "Ranks.", {1, RATING.max});
    fields.required("gear", member.gear, "What they wear and hold.");
    fields.required("spells", member.spells, "In the order learned.");
    fields.required("readied", member.readied, "What the cast key steps through.");
    fields.required("cooldowns", member.cooldowns, "When each can be used again.");
    fields.required("second_hit", member.second_hit, "When the off hand strikes.");
    fields.required("dressed_at", member.dressed_at, "When they last changed gear.");
}

void describe(Fields& fields, Spot& spot) {
    fields.required("level", spot.level, "Where it is.");
    fields.required("position", spot.position, "On the floor.", COORDINATE);
    fields.required("yaw", spot.yaw, "The way that the party faced.", ANGLE);
}

void describe(Fields& fields, Remains& remains) {
    fields.required("spot", remains.spot, "Where they lie.");
    fields.required("experience", remains.experience, "By slot.", COUNT);
    fields.required("gold", remains.gold, "The tithe.", COUNT);
    if (remains.experience.size() != PARTY_SIZE) {
        fields.fault("remains hold the experience of four members");
    }
}

void describe(Fields& fields, Camp& camp) {
    fields.required("since", camp.since, "When it began.");
    fields.required("until", camp.until, "When it ends, unless it is broken.");
    fields.required("sleeping", camp.sleeping, "A rest, and not a wait.");
}

void describe(Fields& fields, Party& party) {
    fields.required("members", party.members, "By slot.");
    describe(fields, party.body);
    describe(fields, party.aim);
    fields.required("stride", party.stride, "The movement wanted.");
    fields.required("velocity", party.velocity, "In its last tick: x, z.", {-100, 100});
    fields.required("since_step", party.since_step, "Walked since the last footstep.", metres());
    fields.required("leap", party.leap, "The height of the magic leap that it is in.", metres());
    fields.required("noise", party.noise, "How far its last noise carries.", metres());
    fields.required("noise_until", party.noise_until, "When that dies away.");
    fields.required("shrine", party.shrine, "Where it wakes after a wipe.");
    fields.required("remains", party.remains, "What the last wipe dropped.");
    fields.required("camp", party.camp, "The rest or wait that is under way.");
    fields.required("wipes", party.wipes, "So far.", COUNT);
    fields.required("unharmable", party.unharmable, "The `god` cheat.");
    if (party.members.size() != PARTY_SIZE) {
        fields.fault("a party has four members");
    }
}

} // namespace blobber
