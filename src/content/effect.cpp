#include "content/effect.h"

#include "base/fields.h"

namespace blobber {

std::span<const std::string_view> names_of(Voice /*voice*/) {
    static constexpr std::array<std::string_view, 5> NAMES{"log", "hint", "title", "note",
                                                           "remark"};
    return NAMES;
}

namespace effect {

std::span<const std::string_view> names_of(Move::To /*to*/) {
    static constexpr std::array<std::string_view, 3> NAMES{"open", "shut", "other"};
    return NAMES;
}

void describe(Fields& fields, Damage& effect) {
    fields.required("amount", effect.amount, "Health that the target loses, as a roll: `2d6+3`.");
    fields.optional("element", effect.element, "What resists it; by default, `plain_element`.");
    fields.optional("leech", effect.leech, "The part of it that heals whoever dealt it.",
                    {0, 1000, Unit::Percent});
}

void describe(Fields& fields, Heal& effect) {
    fields.required("amount", effect.amount,
                    "Health regained, as a roll. It wakes the unconscious.");
}

void describe(Fields& fields, RestoreMana& effect) {
    fields.required("amount", effect.amount, "Mana regained, as a roll.");
}

void describe(Fields& fields, Afflict& effect) {
    fields.required("affliction", effect.affliction, "What the target suffers.");
    fields.optional("duration", effect.duration, "Without one, until it is cured.",
                    seconds(0.1, 86400));
    fields.optional("chance", effect.chance, "How often it takes hold.", {0, 100, Unit::Percent});
}

void describe(Fields& fields, Cure& effect) {
    fields.optional("afflictions", effect.afflictions,
                    "Those that end; by default, all that do harm. Only `revive` ends death.");
}

void describe(Fields& fields, Revive& effect) {
    fields.required("health", effect.health,
                    "Of full, with which a dead or unconscious member rises.",
                    {1, 100, Unit::Percent});
}

void describe(Fields& fields, Stagger& effect) {
    fields.required("delay", effect.delay,
                    "Added to the target's recovery. It also breaks a wind-up.", seconds(0, 60));
    fields.optional("chance", effect.chance, "How often it does.", {0, 100, Unit::Percent});
}

void describe(Fields& fields, Push& effect) {
    fields.required("distance", effect.distance, "How far a monster is thrown back; never a boss.",
                    metres(0.1, 20));
}

void describe(Fields& fields, GiveExperience& effect) {
    fields.required("amount", effect.amount, "What the target has to spend.", {1, 1e6});
}

void describe(Fields& fields, Give& effect) {
    fields.required("item", effect.item, "What goes into the party's pack.");
    fields.optional("count", effect.count, "How many.", {1, 999});
}

void describe(Fields& fields, Take& effect) {
    fields.required("item", effect.item, "What leaves the pack.");
    fields.optional("count", effect.count, "How many, at most.", {1, 1e6});
}

void describe(Fields& fields, Leap& effect) {
    fields.required("height", effect.height, "How high the party is thrown. It lands unhurt.",
                    metres(0.1, 30));
}

void describe(Fields& /*fields*/, Shrine& /*effect*/) {}

void describe(Fields& /*fields*/, Recall& /*effect*/) {}

void describe(Fields& fields, Conjure& effect) {
    fields.required("monster", effect.monster,
                    "What rises to fight for the party. It replaces the caster's last.");
    fields.optional("count", effect.count, "How many.", {1, 6});
    fields.required("duration", effect.duration, "Until it fades.", seconds(1));
}

void describe(Fields& fields, Move& effect) {
    fields.required("fixture", effect.fixture, "A door, lift or other fixture of this level.");
    fields.optional("to", effect.to, "Where it goes. A lift is open at the top.");
    fields.optional("lasts", effect.lasts, "After this long it goes back.", seconds(0.1));
}

void describe(Fields& fields, Summon& effect) {
    fields.required("monster", effect.monster, "What rises, on free floor near the source.");
    fields.optional("count", effect.count, "How many.", {1, 20});
}

void describe(Fields& fields, SetFlag& effect) {
    fields.required("flag", effect.flag, "A fact of the story, for `flag` conditions.");
}

void describe(Fields& fields, ClearFlag& effect) {
    fields.required("flag", effect.flag, "A fact that no longer holds.");
}

void describe(Fields& fields, Refill& effect) {
    fields.required("fixture", effect.fixture,
                    "A well, chest, shop or the like of this level, which is as new again.");
}

void describe(Fields& fields, Muster& effect) {
    fields.required("group", effect.group,
                    "Monsters of this level. Those dead or absent come to their posts.");
}

void describe(Fields& fields, Dismiss& effect) {
    fields.required("group", effect.group, "Monsters of this level. Those marked `absent` go.");
}

void describe(Fields& fields, Schedule& effect) {
    fields.required("event", effect.event, "It is set going from now, afresh if it already was.");
}

void describe(Fields& fields, Cancel& effect) {
    fields.required("event", effect.event, "It does not come until it is scheduled again.");
}

void describe(Fields& fields, Say& effect) {
    fields.required("text", effect.text, "The words. In a hint, `{jump}` is that action's key.");
    fields.optional("voice", effect.voice, "How they are shown.");
    fields.optional("sound", effect.sound, "Heard with them.");
    fields.optional("by", effect.by, "A remark is made by one of this class, if there is one.");
}

void describe(Fields& fields, Travel& effect) {
    fields.required("to", effect.to,
                    "Where the party goes: `LEVEL` for its start, or `LEVEL/NAME` for one of its "
                    "`places`, or before a fixture.");
}

void describe(Fields& /*fields*/, Descend& /*effect*/) {}

void describe(Fields& fields, WaitFor& effect) {
    fields.required("hour", effect.hour, "Time runs on until this strikes, unless a foe comes.",
                    {0, 23});
}

void describe(Fields& /*fields*/, Checkpoint& /*effect*/) {}

void describe(Fields& fields, Win& effect) {
    fields.required("text", effect.text, "The ending.");
}

} // namespace effect

} // namespace blobber
