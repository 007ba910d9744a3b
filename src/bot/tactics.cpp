#include "bot/tactics.h"

#include "sim/combat/strikes.h"
#include "sim/monster/senses.h"
#include "sim/party/care.h"
#include "sim/party/targeting.h"

namespace blobber {
namespace {

constexpr float PICKS_A_FIGHT_WITHIN = 10.0F;
constexpr float BURST_MARGIN = 0.6F;
/// In percent of full health.
constexpr int MEND_BELOW = 60;
constexpr int DRINK_BELOW = 30;
/// The mana that is kept back for healing.
constexpr int MANA_RESERVE = 10;

bool below(const Actor& actor, int percent) {
    return actor.health * 100 < actor.max_health * percent;
}

template <class Kind>
std::optional<SpellId> spell_with(const Member& member, const Content& content) {
    for (const SpellId& id : member.spells) {
        const Spell& spell = content.spells.at(id);
        if (mean_amount<Kind>(spell.strike.effects) > 0 && spell.mana <= member.mana) {
            return id;
        }
    }
    return std::nullopt;
}

std::optional<Command> care(const World& world, const Content& content, Slot slot, bool fighting) {
    const Party& party = world.party;
    if (const std::optional<Slot> patient = neediest(party, Need::Health)) {
        const Actor& actor = party.members[*patient].actor;
        if (const auto spell = spell_with<effect::Heal>(party.members[slot], content);
            spell && below(actor, MEND_BELOW)) {
            return command::Cast{slot, *spell, *patient};
        }
        if (const auto potion = best_potion(party, content, *patient, Need::Health);
            potion && below(actor, DRINK_BELOW)) {
            return command::Drink{slot, *potion, *patient};
        }
    }
    const Member& member = party.members[slot];
    if (const auto potion = best_potion(party, content, slot, Need::Mana);
        potion && fighting && member.max_mana > 0 && member.mana < MANA_RESERVE / 2) {
        return command::Drink{slot, *potion, slot};
    }
    return std::nullopt;
}

} // namespace

const Monster* pick_foe(const World& world, const Content& content) {
    const Space space{world, content};
    const Vec3 eye = world.party.eye();
    const Monster* nearest = nullptr;
    float nearest_distance = AWARENESS_RANGE;
    for (const Monster& monster : world.here().monsters) {
        const float distance = glm::distance(eye, monster.body.middle());
        if (distance < nearest_distance && (monster.hunting || distance < PICKS_A_FIGHT_WITHIN) &&
            !content.monsters.at(monster.type).immortal && space.clear(eye, eye_of(monster))) {
            nearest = &monster;
            nearest_distance = distance;
        }
    }
    return nearest;
}

const Monster* threatening_burst(const World& world, const Content& content) {
    for (const Monster& monster : world.here().monsters) {
        if (!monster.wind_up) {
            continue;
        }
        const Strike& strike = content.spells.at(monster.wind_up->spell).strike;
        if (strike.delivery == Delivery::Burst &&
            in_reach(eye_of(monster), strike.reach + BURST_MARGIN, world.party.body)) {
            return &monster;
        }
    }
    return nullptr;
}

std::optional<Command> choose_deed(const World& world, const Content& content, Slot slot, Aim aim,
                                   const Monster* foe) {
    if (std::optional<Command> deed = care(world, content, slot, foe != nullptr)) {
        return deed;
    }
    if (foe == nullptr) {
        return std::nullopt;
    }
    const Member& member = world.party.members[slot];
    const bool on_the_mark = shot_target(world, content, aim) != nullptr;
    if (const auto spell = spell_with<effect::Damage>(member, content);
        spell && on_the_mark && member.mana >= MANA_RESERVE + content.spells.at(*spell).mana) {
        return command::Cast{slot, *spell, slot};
    }
    const Strike& strike = *content.items.at(weapon_for(world, content, slot, aim)).strike;
    const bool would_land = strike.delivery == Delivery::Shot
                                ? on_the_mark
                                : blow_target(world, content, aim, strike.reach) != nullptr;
    return would_land ? std::optional<Command>{command::Attack{slot}} : std::nullopt;
}

} // namespace blobber
