// The field descriptions of monsters, living and dead, and of what is known about them.
#include "content/rules.h"
#include "sim/world_fields.h"

namespace blobber {
namespace {

constexpr Limits SIZE = metres(0.01, 8);

void describe_mind(Fields& fields, Monster& monster) {
    fields.required("mood", monster.mood, "What it is about.");
    fields.required("relentless", monster.relentless, "Never gives up.");
    fields.required("sees_party", monster.sees_party, "As of its last thought.");
    fields.required("last_contact", monster.last_contact, "When it last sensed the party.");
    fields.required("last_seen", monster.last_seen, "Where it last knew it to be.", COORDINATE);
    fields.required("fled", monster.fled, "It has run for help in this fight.");
    fields.required("flanked", monster.flanked, "It has looked for a second way in this fight.");
    fields.required("searched", monster.searched, "It has set out for the party's last place.");
    fields.required("poised_until", monster.poised_until, "Until then a stagger costs it no time.");
    fields.required("route", monster.route, "Places to walk through, the next last.", COORDINATE);
    fields.required("plans_at", monster.plans_at, "It looks for no new route before then.");
    fields.required("yields_until", monster.yields_until, "It makes way for another until then.");
    fields.required("leg", monster.leg, "An index of its patrol.", COUNT);
    fields.required("band", monster.band, "Whom it keeps company with.");
}

} // namespace

std::span<const std::string_view> names_of(Mood /*mood*/) {
    static constexpr auto NAMES =
        std::to_array<std::string_view>({"idle", "asleep", "hidden", "lurking", "returning",
                                         "hunting", "searching", "fleeing", "covering"});
    static_assert(NAMES.size() == static_cast<std::size_t>(Mood::Covering) + 1);
    return NAMES;
}

void visit_value(Fields& fields, MonsterId& id, const Limits& /*limits*/) {
    visit_value(fields, id.number, COUNT);
}

void describe(Fields& fields, WindUp& wind_up) {
    fields.required("spell", wind_up.spell, "What is coming.");
    fields.required("since", wind_up.since, "When it began.");
    fields.required("until", wind_up.until, "When it is released.");
    fields.required("mark", wind_up.mark, "Where the party stood then.", COORDINATE);
    fields.required("ally", wind_up.ally, "The id of the monster that a friendly spell is for.");
    fields.required("harm", wind_up.harm, "The damage taken since it began.", COUNT);
}

void describe(Fields& fields, Rush& rush) {
    fields.required("spell", rush.spell, "What it lands.");
    fields.required("direction", rush.direction, "A unit vector: x, z.", UNIT_VECTOR);
    fields.required("length", rush.length, "All of it.", metres(0, 50));
    fields.required("run", rush.run, "How much is done.", metres(0, 50));
}

void describe(Fields& fields, Monster& monster) {
    fields.required("id", monster.id, "Unique in the game.");
    fields.required("type", monster.type, "What it is.");
    describe(fields, monster.actor);
    fields.required("spell_recovery", monster.spell_recovery, "What it owes for its last spell.");
    fields.required("wind_up", monster.wind_up, "The spell that it is gathering.");
    fields.required("rush", monster.rush, "The charge or leap that it is in.");
    fields.required("next_spell", monster.next_spell, "An index of its spells.", COUNT);
    fields.required("phase", monster.phase, "How many of its type's phases have begun.", COUNT);
    describe(fields, monster.body);
    fields.required("radius", monster.body.radius, "Of its cylinder.", SIZE);
    fields.required("height", monster.body.height, "Of its cylinder.", SIZE);
    fields.required("facing", monster.facing, "A unit vector: x, z.", UNIT_VECTOR);
    fields.required("post", monster.post, "Its home.", COORDINATE);
    fields.required("goal", monster.goal, "Where it is walking to.", COORDINATE);
    fields.required("shove", monster.shove, "How far it has still to be thrown.", metres(-50, 50));
    fields.required("summoned", monster.summoned, "It gives no reward.");
    fields.required("summoner", monster.summoner, "The id of the monster that raised it.");
    fields.required("balked", monster.balked, "Its last step was refused.");
    describe_mind(fields, monster);
}

void describe(Fields& fields, Corpse& corpse) {
    fields.required("id", corpse.id, "As in life.");
    fields.required("type", corpse.type, "As in life.");
    fields.required("position", corpse.position, "Where it fell.", COORDINATE);
    fields.required("facing", corpse.facing, "A unit vector: x, z.", UNIT_VECTOR);
    fields.required("height", corpse.height, "As in life.", SIZE);
    fields.required("items", corpse.items, "Not yet looted.");
}

void describe(Fields& fields, Servant& servant) {
    describe(fields, static_cast<Monster&>(servant));
    fields.required("master", servant.master, "A slot.", {0, PARTY_SIZE - 1});
    fields.required("power", servant.power, "Its master's, when it was conjured.", POWER);
    fields.required("until", servant.until, "When it fades.");
}

void describe(Fields& fields, Lore& lore) {
    fields.required("slain", lore.slain, "So far.", COUNT);
    fields.required("studied", lore.studied, "Then all is known.");
    fields.required("elements", lore.elements, "Those that it has been struck with.");
    fields.required("immunities", lore.immunities, "Those that it has shrugged off.");
    fields.required("spells", lore.spells, "Those that it has begun.");
    fields.required("attack", lore.attack, "Its plain blow or shot has been seen.");
}

} // namespace blobber
