// Chooses the Flourishes for each Event.
#include "render/scene/flourish.h"

#include "render/numbers.h"
#include "render/open_space.h"

namespace blobber::render {
namespace {

using Kind = FlourishKind;
using Flourishes = std::vector<Flourish>;

constexpr Colour HEALING{0.35F, 1.0F, 0.45F};
constexpr Colour MANA{0.15F, 0.45F, 1.0F};
constexpr Colour SUMMONING{0.5F, 0.15F, 1.0F};
constexpr Colour STEEL{0.8F, 0.88F, 1.0F};
constexpr Colour ANGER{1.0F, 0.3F, 0.08F};
constexpr Colour GOLD{1.0F, 0.72F, 0.28F};
/// What begins this near the party, on the plan, is its own.
constexpr float OWN_RADIUS = 0.5F;
/// The ring in which the party sees a blessing.
constexpr float PARTY_RING = 1.1F;
/// The force of a critical hit, and of harm that nobody dealt, such as a poison's.
constexpr float CRITICAL_FORCE = 1.9F;
constexpr float LINGERING_FORCE = 0.45F;

/// A creature's body and type, whether it lives or has just died.
struct Victim {
    Body body;
    const MonsterType* type{};
    bool lives = false;
};

/// An Event and the World that it happened in.
struct Moment {
    const Event& event;
    const World& world;
    const Content& content;
    const Party& party = world.party;
    Colour hue = event.colour == Colour{} ? STEEL : hue_of(event.colour);
    bool at_party = glm::distance(flat(event.position), flat(party.eye())) < OWN_RADIUS;

    [[nodiscard]] std::optional<Victim> find(ActorId actor) const {
        if (!actor.is_creature()) {
            return std::nullopt;
        }
        if (const Monster* monster = world.creature(actor)) {
            return Victim{monster->body, &content.monsters.at(monster->type), true};
        }
        const std::vector<Corpse>& corpses = world.here().corpses;
        const auto corpse = std::ranges::find(corpses, MonsterId{actor.number}, &Corpse::id);
        if (corpse == corpses.end()) {
            return std::nullopt;
        }
        const MonsterType& type = content.monsters.at(corpse->type);
        return Victim{{corpse->position, corpse->height * type.girth, corpse->height}, &type};
    }

    /// On the side of the body that the party sees.
    [[nodiscard]] Vec3 chest_of(const Body& body) const {
        const Vec3 chest = raised(body.position, body.height * 0.64F);
        return chest + direction_of(party.eye() - chest) * body.radius;
    }

    [[nodiscard]] Flourish wound(Kind kind, const Victim& victim, float size) const {
        const Vec3 at = chest_of(victim.body);
        const float floor =
            victim.body.position.y - (victim.lives ? victim.type->habits.hover : 0.0F);
        return {.kind = kind,
                .at = at,
                .size = size,
                .colour = victim.type->blood,
                .to = at_height(flat(victim.body.position), floor),
                .matter = matter_of(victim.type->blood)};
    }

    /// A metre from the eye, toward a creature or else straight ahead.
    [[nodiscard]] Vec3 before_party(ActorId toward) const {
        const std::optional<Victim> other = find(toward);
        return party.eye() +
               (other ? direction_of(chest_of(other->body) - party.eye()) : party.aim.direction());
    }

    [[nodiscard]] Flourish on_party(Colour colour, Look look) const {
        return {Kind::Blessing, party.eye(), PARTY_RING, colour, look, party.eye(), true};
    }
};

Flourishes attack(const Moment& now) {
    const Event& event = now.event;
    const auto spell = now.content.spells.find(SpellId{event.id});
    const auto weapon = now.content.items.find(ItemId{event.id});
    const bool is_spell = spell != now.content.spells.end();
    if (!is_spell && (weapon == now.content.items.end() || !weapon->second.strike)) {
        return {};
    }
    const Delivery delivery = (is_spell ? spell->second.strike : *weapon->second.strike).delivery;
    if (friendly(delivery)) {
        const std::optional<Victim> caster = now.find(event.actor);
        return {caster ? Flourish{Kind::Blessing, caster->body.position, caster->body.radius * 1.5F,
                                  now.hue, event.look}
                       : now.on_party(now.hue, event.look)};
    }
    const bool by_bow = is_spell && spell->second.weapon && spell->second.weapon->bow;
    // A weapon that is seen in the hand leaves a trail of its own.
    const bool seen = !is_spell && !weapon->second.model.empty();
    if (delivery != Delivery::Blow || by_bow || seen || !event.actor.is_member()) {
        return {};
    }
    return {{Kind::Slash, now.before_party(event.target), is_spell ? 0.62F : 0.42F, now.hue,
             event.look}};
}

Flourishes hit(const Moment& now) {
    const std::optional<Victim> victim = now.find(now.event.target);
    if (!victim) {
        return {};
    }
    const auto element = now.content.elements.find(ElementId{now.event.id});
    const bool bleeds =
        element == now.content.elements.end() || element->first == now.content.rules.plain_element;
    const float force = now.event.actor == ActorId{} ? LINGERING_FORCE : 1.0F;
    Flourish wound = now.wound(Kind::Sparks, *victim, now.event.critical ? CRITICAL_FORCE : force);
    if (!bleeds || now.event.target.is_servant()) {
        wound.colour = now.event.target.is_servant() ? SPECTRAL : element->second.colour;
        wound.matter = Matter::Magic;
    }
    Flourishes shown{wound};
    if (now.event.critical) {
        shown.emplace_back(wound).kind = Kind::Critical;
    }
    return shown;
}

Flourishes death(const Moment& now) {
    const std::optional<Victim> victim = now.find(now.event.actor);
    if (!victim || now.event.actor.is_servant()) {
        return {};
    }
    Flourish fall = now.wound(Kind::Fall, *victim, victim->body.height);
    fall.at = victim->body.middle();
    return {fall};
}

Flourishes block(const Moment& now) {
    if (const std::optional<Victim> blocker = now.find(now.event.target)) {
        return {{Kind::Block, now.chest_of(blocker->body), 0.4F, STEEL}};
    }
    return {{Kind::Block, raised(now.before_party(now.event.actor), -0.1F), 0.16F, STEEL}};
}

Flourishes impact(const Moment& now) {
    const auto shot = now.content.shots.find(ShotTypeId{now.event.id});
    if (shot == now.content.shots.end()) {
        return {};
    }
    const ShotType& type = shot->second;
    return {{type.glow == Colour{} ? Kind::Dust : Kind::Impact, now.event.position,
             type.model.empty() ? 0.45F + 2 * type.radius : 0.3F, hue_of(type.glow),
             now.event.look}};
}

/// A burst spreads from whoever made it. A blast goes off in the air, and reaches the ground too.
Flourishes burst(const Moment& now) {
    const Event& event = now.event;
    if (event.actor == ActorId{}) {
        return {};
    }
    const float radius = static_cast<float>(event.amount) / 100;
    const Layout& layout = level_of(now.world, now.content).layout;
    const Span* span = nearest_span(layout, event.position).span;
    const Vec2 place = flat(event.position);
    const Vec3 ground =
        span == nullptr ? event.position : at_height(place, layout.floor_at(*span, place));
    Flourishes shown;
    if (event.position.y - ground.y < std::max(radius, PARTY_HEIGHT)) {
        shown.push_back({Kind::Burst, ground, radius, now.hue, event.look, ground, now.at_party});
    }
    const std::optional<Victim> caster = now.find(event.actor);
    const bool at_caster = caster && glm::distance(flat(caster->body.position), place) < OWN_RADIUS;
    if (!now.at_party && !at_caster) {
        shown.push_back({Kind::Impact, event.position, radius * 0.65F, now.hue, event.look});
    }
    return shown;
}

Flourishes trap_jet(const Moment& now) {
    const std::map<std::string, PlacedTrap>& traps = level_of(now.world, now.content).traps;
    const auto trap = traps.find(now.event.id);
    if (trap == traps.end()) {
        return {};
    }
    const Strike& strike = now.content.traps.at(trap->second.type).strike;
    if (strike.delivery != Delivery::Burst || strike.colour == Colour{}) {
        return {};
    }
    return {{Kind::Jet, trap->second.at, strike.reach, hue_of(strike.colour)}};
}

Flourishes shimmer(const Moment& now, Colour colour) {
    if (const std::optional<Victim> victim = now.find(now.event.target)) {
        return {{Kind::Shimmer, victim->body.middle(), victim->body.radius * 1.5F, colour}};
    }
    return {{Kind::Shimmer, raised(now.party.eye(), -0.3F), 1.0F, colour}};
}

Flourishes puff(const Moment& now) {
    const std::optional<Victim> summoned = now.find(now.event.actor);
    if (!summoned) {
        return {};
    }
    return {{Kind::Puff, summoned->body.position, summoned->body.height,
             now.event.actor.is_servant() ? SPECTRAL : SUMMONING}};
}

/// What happens to one monster, and changes the fight.
Flourishes turning_point(const Moment& now) {
    const Event& event = now.event;
    const auto subject = now.find(event.target == ActorId{} ? event.actor : event.target);
    if (!subject) {
        return {};
    }
    const Body& body = subject->body;
    const Vec3 crown = raised(body.position, body.height);
    const float bulk = std::max(body.height, 1.2F);
    switch (event.kind) {
    case EventKind::Ambush:
    case EventKind::Hid:
        return {{Kind::Ambush, body.position, bulk}};
    case EventKind::Crash:
        return {{Kind::Crash, event.position, bulk, GOLD, Look::Plain, crown}};
    case EventKind::Phase:
        return {{Kind::Phase, raised(body.position, -subject->type->habits.hover), bulk, ANGER}};
    case EventKind::Alarm:
        return {{Kind::Alarm, raised(crown, 0.2F), 0.4F, ANGER}};
    case EventKind::Fled:
        return {{Kind::Fright, crown, 1.0F, STEEL}};
    case EventKind::Studied:
        return {{Kind::Study, raised(now.chest_of(body), -0.14F * body.height),
                 std::max(body.height * 0.55F, body.radius * 1.5F), GOLD}};
    default:
        break;
    }
    const auto broken = now.content.spells.find(SpellId{event.id});
    if (broken == now.content.spells.end()) {
        return {};
    }
    const Colour colour = broken->second.strike.colour;
    return {{Kind::Shatter, now.chest_of(body), 1.0F, colour == Colour{} ? STEEL : hue_of(colour)}};
}

} // namespace

Matter matter_of(Colour blood) {
    constexpr float PALE = 0.6F;
    if (std::max({blood.r, blood.g, blood.b}) >= 1.0F) {
        return blood.r >= blood.b ? Matter::Sparks : Matter::Magic;
    }
    return brightness(blood) > PALE ? Matter::Chips : Matter::Liquid;
}

float Flourish::life() const {
    switch (kind) {
    case Kind::Slash:
        return 0.26F;
    case Kind::Block:
    case Kind::Critical:
        return 0.5F;
    case Kind::Dust:
    case Kind::Ray:
        return 0.6F;
    case Kind::Sparks:
    case Kind::Impact:
    case Kind::Cone:
    case Kind::Fright:
    case Kind::Shatter:
        return 0.75F;
    case Kind::Fall:
    case Kind::Crash:
    case Kind::Phase:
    case Kind::Alarm:
        return 1.6F;
    case Kind::Burst:
    case Kind::Blessing:
    case Kind::Jet:
    case Kind::Shimmer:
    case Kind::Puff:
    case Kind::Ambush:
    case Kind::Study:
        break;
    }
    return 1.1F;
}

Flourishes flourishes_for(const Event& event, const World& world, const Content& content) {
    const Moment now{event, world, content};
    switch (event.kind) {
    case EventKind::Attack:
        return attack(now);
    case EventKind::Hit:
        return hit(now);
    case EventKind::Death:
        return death(now);
    case EventKind::Block:
        return block(now);
    case EventKind::Impact:
        return impact(now);
    case EventKind::Burst:
        return burst(now);
    case EventKind::Cone:
    case EventKind::Ray:
        return {{event.kind == EventKind::Cone ? Kind::Cone : Kind::Ray, event.position,
                 static_cast<float>(event.amount), now.hue, event.look, event.to, now.at_party}};
    case EventKind::TrapFired:
        return trap_jet(now);
    case EventKind::Heal:
        return shimmer(now, HEALING);
    case EventKind::Mana:
        return shimmer(now, MANA);
    case EventKind::Summoned:
        return puff(now);
    case EventKind::Ambush:
    case EventKind::Hid:
    case EventKind::Crash:
    case EventKind::Phase:
    case EventKind::Alarm:
    case EventKind::Fled:
    case EventKind::Studied:
    case EventKind::Staggered:
        return turning_point(now);
    case EventKind::Shrine:
        return {now.on_party(MANA, Look::Flame)};
    case EventKind::Recovered:
        return {now.on_party(GOLD, Look::Radiance)};
    default:
        return {};
    }
}

} // namespace blobber::render
