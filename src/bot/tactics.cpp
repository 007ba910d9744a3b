#include "bot/tactics.h"

#include "bot/errands.h"
#include "bot/nursing.h"
#include "bot/worth.h"
#include "sim/actor/order.h"
#include "sim/actor/sheet.h"
#include "sim/combat/reach.h"
#include "sim/monster/senses.h"
#include "sim/monster/spellcraft.h"
#include "sim/party/care.h"
#include "sim/party/casting.h"
#include "sim/party/targeting.h"

#include <algorithm>

namespace blobber {
namespace {

constexpr float PICKS_A_FIGHT_WITHIN = 10.0F;
/// In metres of distance: how much sooner it takes on one whose wind-up can be broken, and one who
/// heals, blesses or summons.
constexpr float BREAKABLE = 9.0F;
constexpr float SUPPORTER = 7.0F;
/// The mana that a healer keeps back.
constexpr int MANA_RESERVE = 10;
/// In points of damage: what it is worth to hinder one foe, to break its wind-up, to bless a
/// member or raise a servant, and what a point of mana costs.
constexpr double HINDRANCE = 4;
constexpr double INTERRUPTION = 40;
constexpr double BLESSING = 8;
constexpr double SERVANT = 25;
constexpr double MANA_PRICE = 0.5;
/// Blessings and servants are kept for foes with this much health between them.
constexpr int A_REAL_FIGHT = 100;

float urgency(const Content& content, const Monster& monster) {
    const MonsterType& type = content.monsters.at(monster.type);
    const bool supports = !type.boss && std::ranges::any_of(type.spells, [&](const SpellId& id) {
        const Spell& spell = content.spells.at(id);
        return spell.allies > 0 || spell.most_summoned > 0;
    });
    return (can_be_broken(content, monster) ? BREAKABLE : 0) +
           (supports && monster.hunting() ? SUPPORTER : 0);
}

/// What a deed would be worth against one foe.
double worth_against(const Content& content, const Prepared& deed, const Monster& foe) {
    const Traits traits = traits_of(content, foe);
    double worth = harm_of(content, deed, traits);
    for (const Effect& each : deed.strike.effects) {
        if (const auto* ill = std::get_if<effect::Afflict>(&each);
            ill != nullptr && !traits.immune_to(ill->affliction) &&
            !foe.actor.suffers(ill->affliction)) {
            worth += HINDRANCE * ill->chance / 100;
        } else if (const auto* stagger = std::get_if<effect::Stagger>(&each)) {
            worth +=
                (can_be_broken(content, foe) ? INTERRUPTION : HINDRANCE) * stagger->chance / 100;
        }
    }
    return std::min<double>(worth, foe.actor.health);
}

double worth_of_attack(const World& world, const Content& content, const Prepared& deed, Aim aim) {
    const Strike& strike = deed.strike;
    const Vec3 eye = world.party.eye();
    const bool sweeps = strike.delivery == Delivery::Burst || strike.delivery == Delivery::Cone;
    const Monster* target = sweeps ? nullptr : target_of(world, content, strike, aim);
    if (target != nullptr && !in_reach(eye, strike.reach, target->body)) {
        return 0;
    }
    const Space space{world, content};
    const float spread = strike.jumps > 0 ? content.rules.jump_reach : strike.blast;
    const auto caught = [&](const Monster& foe) {
        if (sweeps) {
            return can_strike(space, eye, strike.reach, foe.body) &&
                   (strike.delivery == Delivery::Burst ||
                    in_arc(eye, aim.direction(), strike.arc, foe.body));
        }
        return &foe == target || (target != nullptr && spread > 0 &&
                                  can_strike(space, target->body.middle(), spread, foe.body));
    };
    double worth = 0;
    for (const Monster& foe : world.here().monsters) {
        if (!content.monsters.at(foe.type).immortal && !foe.hidden() && caught(foe)) {
            worth += worth_against(content, deed, foe);
        }
    }
    return worth;
}

/// Makes a member faster, harder-hitting or harder to hurt.
bool helps_in_a_fight(const Content& content, const AfflictionType& boon) {
    const Stats& stats = boon.traits.stats;
    return boon.helpful && (boon.speed > 100 || !boon.traits.on_hit.empty() ||
                            boon.traits.resistance(content.rules.plain_element) > 0 ||
                            std::max({stats.accuracy, stats.damage, stats.quickness, stats.critical,
                                      stats.spell_power, stats.evasion, stats.block}) > 0);
}

double worth_of_boon(const World& world, const Content& content, const Strike& strike,
                     const Member& patient) {
    int opposition = 0;
    for (const Monster& foe : world.here().monsters) {
        opposition += foe.hunting() && foe.sees_party ? foe.actor.health : 0;
    }
    double worth = 0;
    for (const Effect& each : strike.effects) {
        if (const auto* boon = std::get_if<effect::Afflict>(&each);
            boon != nullptr && !patient.actor.suffers(boon->affliction) &&
            helps_in_a_fight(content, content.afflictions.at(boon->affliction))) {
            worth += strike.delivery == Delivery::Party ? BLESSING * PARTY_SIZE : BLESSING;
        } else if (std::holds_alternative<effect::Conjure>(each) && world.here().servants.empty()) {
            worth += SERVANT;
        }
    }
    return opposition >= A_REAL_FIGHT ? worth : 0;
}

/// The deed that is worth most for the time that it takes.
class Choice {
public:
    Choice(const World& world, const Content& content, Slot slot, Aim aim)
        : world_{world}, content_{content}, member_{world.party.members[slot]}, slot_{slot},
          aim_{aim} {}

    void weigh_attack() {
        const GearPlace hand = hand_for(world_, content_, slot_, aim_);
        const Prepared deed = prepare_attack(content_, member_, hand);
        double worth = worth_of_attack(world_, content_, deed, aim_);
        if (worth > 0 && hand == GearPlace::MainHand &&
            weapon_in(content_, member_, GearPlace::OffHand) != nullptr) {
            worth += worth_of_attack(world_, content_,
                                     prepare_attack(content_, member_, GearPlace::OffHand), aim_);
        }
        offer(command::Attack{slot_}, worth, deed.recovery);
    }

    void weigh_spell(const SpellId& id) {
        if (id == content_.rules.guard || cooldown_left(world_, member_, id) > Ticks{}) {
            return;
        }
        const Prepared deed = prepare_spell(content_, member_, id);
        if (deed.mana > 0 &&
            member_.mana < deed.mana + (is_healer(content_, member_) ? MANA_RESERVE : 0)) {
            return;
        }
        const Slot patient =
            deed.strike.delivery == Delivery::Ally
                ? best_patient(content_, world_.party, deed.strike.effects).value_or(slot_)
                : slot_;
        const double worth =
            friendly(deed.strike.delivery)
                ? worth_of_boon(world_, content_, deed.strike, world_.party.members[patient])
                : worth_of_attack(world_, content_, deed, aim_);
        offer(command::Cast{slot_, id, patient}, worth - (deed.mana * MANA_PRICE), deed.recovery);
    }

    [[nodiscard]] const std::optional<Command>& best() const { return best_; }

private:
    void offer(const Command& command, double worth, Ticks recovery) {
        const double rate = worth / std::max(recovery, ONE_SECOND).seconds();
        if (rate > best_rate_ && !check(world_, content_, command)) {
            best_ = command;
            best_rate_ = rate;
        }
    }

    const World& world_;
    const Content& content_;
    const Member& member_;
    Slot slot_;
    Aim aim_;
    std::optional<Command> best_;
    double best_rate_{};
};

} // namespace

std::span<const std::string_view> names_of(Style /*style*/) {
    static constexpr std::array<std::string_view, 3> NAMES{"thoughtful", "hold-attack", "kite"};
    return NAMES;
}

const Monster* pick_foe(const World& world, const Content& content, Style style) {
    const Space space{world, content};
    const Vec3 eye = world.party.eye();
    const Monster* best = nullptr;
    float least = SKY;
    for (const Monster& monster : world.here().monsters) {
        const float distance = glm::distance(eye, monster.body.middle());
        if (distance >= (monster.hunting() ? AWARENESS_RANGE : PICKS_A_FIGHT_WITHIN) ||
            monster.hidden() || too_strong(world, content, monster)) {
            continue;
        }
        const float cost = distance - (style == Style::Thoughtful ? urgency(content, monster) : 0);
        if (cost < least && !content.monsters.at(monster.type).immortal &&
            space.clear(eye, eye_of(monster))) {
            best = &monster;
            least = cost;
        }
    }
    return best;
}

std::optional<Command> choose_deed(const World& world, const Content& content, Slot slot, Aim aim,
                                   const Monster* foe, Style style) {
    if (style == Style::HoldAttack) {
        return foe != nullptr ? std::optional<Command>{command::Attack{slot}} : std::nullopt;
    }
    if (std::optional<Command> care = style == Style::Thoughtful
                                          ? choose_care(world, content, slot, hunted(world))
                                          : std::nullopt) {
        return care;
    }
    if (foe == nullptr) {
        return std::nullopt;
    }
    Choice choice{world, content, slot, aim};
    choice.weigh_attack();
    for (const SpellId& id : abilities_of(content, world.party.members[slot])) {
        choice.weigh_spell(id);
    }
    for (const SpellId& id : world.party.members[slot].spells) {
        choice.weigh_spell(id);
    }
    return choice.best();
}

} // namespace blobber
