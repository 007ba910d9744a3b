// Chooses a Flourish for each Event.
#include "render/scene/flourish.h"

#include "render/numbers.h"

namespace blobber::render {
namespace {

constexpr Colour HEALING{0.35F, 1.0F, 0.45F};
constexpr Colour MANA{0.15F, 0.45F, 1.0F};
constexpr Colour SUMMONING{0.5F, 0.15F, 1.0F};
constexpr Colour STEEL{0.8F, 0.88F, 1.0F};

/// A monster's body and type, whether it lives or has just died.
struct Victim {
    Body body;
    const MonsterType* type{};
};

std::optional<Victim> find_victim(ActorId actor, const World& world, const Content& content) {
    if (!actor.is_monster()) {
        return std::nullopt;
    }
    const MonsterId id{actor.number};
    if (const Monster* monster = world.find(id)) {
        return Victim{monster->body, &content.monsters.at(monster->type)};
    }
    const std::vector<Corpse>& corpses = world.here().corpses;
    const auto corpse = std::ranges::find(corpses.rbegin(), corpses.rend(), id, &Corpse::id);
    if (corpse == corpses.rend()) {
        return std::nullopt;
    }
    const MonsterType& type = content.monsters.at(corpse->type);
    return Victim{{corpse->position, corpse->height * type.girth, corpse->height}, &type};
}

/// On the side of the body that the party sees.
Vec3 chest_of(const Body& body, const Party& party) {
    const Vec3 chest = raised(body.position, body.height * 0.64F);
    return chest + direction_of(party.eye() - chest) * body.radius;
}

std::optional<Flourish> slash(const Event& event, const World& world, const Content& content) {
    const auto weapon = content.items.find(ItemId{event.id});
    if (!event.actor.is_member() || weapon == content.items.end() || !weapon->second.strike ||
        weapon->second.strike->delivery != Delivery::Blow) {
        return std::nullopt;
    }
    const Party& party = world.party;
    const std::optional<Victim> victim = find_victim(event.target, world, content);
    const Vec3 way =
        victim ? direction_of(chest_of(victim->body, party) - party.eye()) : party.aim.direction();
    return Flourish{FlourishKind::Slash, party.eye() + way * 1.0F, 0.42F, STEEL};
}

std::optional<Flourish> trap_jet(const Event& event, const World& world, const Content& content) {
    const std::map<std::string, PlacedTrap>& traps = content.levels.at(world.level).traps;
    const auto trap = traps.find(event.id);
    if (trap == traps.end()) {
        return std::nullopt;
    }
    const Strike& strike = content.traps.at(trap->second.type).strike;
    if (strike.delivery != Delivery::Burst || strike.colour == Colour{}) {
        return std::nullopt;
    }
    return Flourish{FlourishKind::Jet, trap->second.at, strike.reach, hue_of(strike.colour)};
}

Flourish shimmer(const Event& event, const World& world, const Content& content) {
    const Colour colour = event.kind == EventKind::Heal ? HEALING : MANA;
    if (const std::optional<Victim> victim = find_victim(event.target, world, content)) {
        return {FlourishKind::Shimmer, victim->body.middle(), victim->body.radius * 1.5F, colour};
    }
    return {FlourishKind::Shimmer, raised(world.party.eye(), -0.3F), 1.0F, colour};
}

} // namespace

float Flourish::life() const {
    switch (kind) {
    case FlourishKind::Slash:
        return 0.26F;
    case FlourishKind::Sparks:
    case FlourishKind::Impact:
    case FlourishKind::Dust:
        return 0.6F;
    case FlourishKind::Burst:
        return 0.7F;
    case FlourishKind::Jet:
    case FlourishKind::Shimmer:
    case FlourishKind::Puff:
        break;
    }
    return 1.1F;
}

std::optional<Flourish> flourish_for(const Event& event, const World& world,
                                     const Content& content) {
    switch (event.kind) {
    case EventKind::Attack:
        return slash(event, world, content);
    case EventKind::Hit:
        if (const std::optional<Victim> victim = find_victim(event.target, world, content)) {
            return Flourish{FlourishKind::Sparks, chest_of(victim->body, world.party), 1.0F,
                            victim->type->blood};
        }
        break;
    case EventKind::Impact:
        if (const auto shot = content.shots.find(ShotTypeId{event.id});
            shot != content.shots.end()) {
            const Colour glow = hue_of(shot->second.glow);
            const float size = shot->second.model.empty() ? 1.0F : 0.35F;
            return Flourish{glow == Colour{} ? FlourishKind::Dust : FlourishKind::Impact,
                            event.position, size, glow};
        }
        break;
    case EventKind::Burst:
        if (event.actor != ActorId{} && event.colour != Colour{}) {
            const std::optional<Victim> caster = find_victim(event.actor, world, content);
            return Flourish{FlourishKind::Burst,
                            caster ? caster->body.position : world.party.body.position,
                            static_cast<float>(event.amount) / 100, hue_of(event.colour)};
        }
        break;
    case EventKind::TrapFired:
        return trap_jet(event, world, content);
    case EventKind::Heal:
    case EventKind::Mana:
        return shimmer(event, world, content);
    case EventKind::Summoned:
        if (const std::optional<Victim> summoned = find_victim(event.actor, world, content)) {
            return Flourish{FlourishKind::Puff, summoned->body.position, summoned->body.height,
                            SUMMONING};
        }
        break;
    default:
        break;
    }
    return std::nullopt;
}

} // namespace blobber::render
