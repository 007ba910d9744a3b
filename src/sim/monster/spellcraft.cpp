#include "sim/monster/spellcraft.h"

#include "sim/actor/sheet.h"
#include "sim/combat/effects.h"
#include "sim/combat/harm.h"
#include "sim/combat/strikes.h"
#include "sim/monster/allies.h"
#include "sim/monster/assault.h"
#include "sim/monster/danger.h"
#include "sim/monster/lore.h"
#include "sim/monster/senses.h"
#include "sim/monster/stepping.h"
#include "sim/space/free_floor.h"

namespace blobber {
namespace {

/// After a spell, before any blow.
constexpr Ticks FOLLOW_THROUGH = ONE_SECOND;
/// A rush needs a clear line this far over the floor, and a blast on a mark goes off there.
constexpr float KNEE = 0.6F;
/// No rush climbs or descends more than this to the party.
constexpr float RUSH_RISE = 1.6F;

/// The monster that the spell would be for, itself for one against the party; null for no use.
const Monster* occasion_for(const Agent& agent, const Spell& spell) {
    const Monster& self = agent.self;
    if (friendly(spell.strike.delivery)) {
        return self.sees_party || spell.allies > 0 ? neediest_friend(agent, spell) : nullptr;
    }
    if (!self.sees_party || agent.party_distance() < spell.least_range ||
        !would_reach(agent.scene.world, self, spell)) {
        return nullptr;
    }
    const bool run_is_open =
        !spell.rush || (self.mood == Mood::Hunting && self.route.empty() &&
                        agent.scene.space.clear(raised(self.body.position, KNEE),
                                                raised(agent.party().position, KNEE)));
    return run_is_open ? &self : nullptr;
}

/// The floor where it expects the party to be.
Vec3 mark_for(const Scene& scene, const Monster& monster, Ticks length) {
    const Party& party = scene.world.party;
    const Vec3 feet = party.body.position;
    const Vec3 led = feet + lead_of(scene.content.monsters.at(monster.type), party,
                                    static_cast<float>(length.seconds()));
    const Vec3 mark = scene.space.clear(raised(feet, KNEE), raised(led, KNEE)) ? led : feet;
    return floor_near(scene.level.layout, flat(mark), feet.y).value_or(feet);
}

void bless(const Agent& agent, const Spell& spell, const Prepared& deed, const WindUp& wind_up) {
    Scene& scene = agent.scene;
    const Instigator source = source_of(agent.self, deed);
    announce(scene, deed.strike, source, ActorId::of(wind_up.ally), wind_up.spell.text);
    for (const Monster* each : friends_in_reach(agent, spell)) {
        if (each->id != wind_up.ally && deed.strike.delivery != Delivery::Party) {
            continue;
        }
        const ActorId target = ActorId::of(each->id);
        if (target != source.actor) {
            show_ray(scene, deed.strike, source, place_of(scene.world, target));
        }
        apply_effects(scene, deed.strike.effects, source, target);
    }
}

void strike_ground(const Agent& agent, const Prepared& deed, const Danger& danger,
                   const SpellId& id) {
    Scene& scene = agent.scene;
    const Instigator source = source_of(agent.self, deed);
    announce(scene, deed.strike, source, {}, id.text);
    if (deed.strike.delivery == Delivery::Ray) {
        show_ray(scene, deed.strike, source, raised(danger.origin, KNEE));
        arrive(scene, deed.strike, source, raised(danger.origin, KNEE), {});
    } else if (danger.form != Danger::Form::Lane) {
        deliver(scene, deed.strike, source, {}, at_height(danger.direction, 0));
    }
}

void release(const Agent& agent, const Spell& spell) {
    Scene& scene = agent.scene;
    Monster& self = agent.self;
    const std::optional<Danger> danger = danger_of(scene.content, self);
    if (spell.rush) {
        self.rush = rush_of(self, spell);
        self.facing = self.rush->direction;
    }
    const WindUp wind_up = *std::exchange(self.wind_up, std::nullopt);
    const Prepared deed = prepare_spell(scene.content, spell, traits_of(scene.content, self));
    self.spell_recovery.charge(deed.recovery);
    self.actor.recovery.charge(FOLLOW_THROUGH);
    if (friendly(deed.strike.delivery)) {
        bless(agent, spell, deed, wind_up);
    } else if (danger) {
        strike_ground(agent, deed, *danger, wind_up.spell);
    } else {
        strike_party(agent, deed, wind_up.spell.text);
    }
    if (!self.rush) {
        befall(scene, self, spell.on_release);
    }
}

} // namespace

bool begin_spell(const Agent& agent) {
    Monster& self = agent.self;
    const std::vector<SpellId>& spells = agent.type.spells_in(self.phase);
    const auto known = static_cast<int>(self.spell_recovery.ready() ? spells.size() : 0);
    for (int offset = 0; offset < known; ++offset) {
        const int index = (self.next_spell + offset) % known;
        const Spell& spell = agent.scene.content.spells.at(spells[index]);
        if (const Monster* ally = occasion_for(agent, spell)) {
            self.next_spell = index + 1;
            begin_wind_up(agent.scene, self, spells[index], spell.wind_up, ally->id);
            return true;
        }
    }
    return false;
}

void begin_wind_up(Scene& scene, Monster& monster, const SpellId& id, Ticks length,
                   MonsterId ally) {
    const Spell& spell = scene.content.spells.at(id);
    const Ticks now = scene.world.now;
    monster.wind_up = {id, now, now + length, mark_for(scene, monster, length), ally};
    monster.goal.reset();
    note_spell(scene.world, monster, id);
    const Strike strike = styled_strike(scene.content, spell);
    scene.emit({.kind = EventKind::WindUp,
                .actor = ActorId::of(monster.id),
                .position = eye_of(monster),
                .id = id.text,
                .colour = strike.colour,
                .look = strike.look,
                .sound = spell.wind_up_sound});
}

void wind_on(const Agent& agent) {
    Monster& self = agent.self;
    const Spell& spell = agent.scene.content.spells.at(self.wind_up->spell);
    turn_toward(self, covers_ground(spell) ? direction_of(flat(self.wind_up->mark) - agent.place())
                                           : agent.toward_party());
    if (agent.now() >= self.wind_up->until) {
        release(agent, spell);
    }
}

void break_off(Scene& scene, Monster& monster) {
    monster.rush.reset();
    const std::optional<WindUp> broken = std::exchange(monster.wind_up, std::nullopt);
    if (!broken || monster.actor.health <= 0) {
        return;
    }
    const Spell& spell = scene.content.spells.at(broken->spell);
    const ActorId id = ActorId::of(monster.id);
    monster.spell_recovery.charge(spell.recovery);
    scene.emit({.kind = EventKind::Staggered,
                .target = id,
                .position = place_of(scene.world, id),
                .id = broken->spell.text,
                .sound = scene.content.rules.interrupt_sound});
    befall(scene, monster, spell.on_break);
}

bool can_be_broken(const Content& content, const Monster& monster) {
    return monster.wind_up && !content.spells.at(monster.wind_up->spell).steady;
}

void shake(Scene& scene, Monster& monster, int damage) {
    if (!monster.wind_up) {
        return;
    }
    const int limit = scene.content.spells.at(monster.wind_up->spell).breaks_at;
    monster.wind_up->harm = std::min(monster.wind_up->harm + damage, limit);
    if (limit > 0 && monster.wind_up->harm >= limit) {
        break_off(scene, monster);
    }
}

bool would_reach(const World& world, const Monster& monster, const Spell& spell) {
    if (!spell.rush) {
        return would_reach(world, monster, spell.strike);
    }
    const Vec3 apart = world.party.body.position - monster.body.position;
    return glm::length(flat(apart)) <= spell.rush->distance && std::abs(apart.y) <= RUSH_RISE;
}

} // namespace blobber
