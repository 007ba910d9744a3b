#include "sim/monster/danger.h"

#include "sim/combat/reach.h"
#include "sim/monster/crowd.h"

namespace blobber {
namespace {

Vec2 toward_mark(const Monster& monster) {
    const Vec2 direction = direction_of(flat(monster.wind_up->mark - monster.body.position));
    return direction != Vec2{} ? direction : monster.facing;
}

} // namespace

bool Danger::covers(const Body& body, float margin) const {
    Body swollen = body;
    swollen.radius += margin;
    const Vec2 offset = flat(body.position - origin);
    const Vec2 nearest = direction * std::clamp(glm::dot(offset, direction), 0.0F, length);
    return glm::distance(offset, nearest) - swollen.radius <= reach &&
           (form != Form::Sector || in_arc(origin, at_height(direction, 0), arc, swollen));
}

bool covers_ground(const Spell& spell) {
    const Delivery delivery = spell.strike.delivery;
    return spell.rush || delivery == Delivery::Burst || delivery == Delivery::Cone ||
           (delivery == Delivery::Ray && spell.strike.blast > 0);
}

float rush_reach(const Monster& monster, const Spell& spell) {
    return std::max(spell.strike.reach, monster.body.radius + LONGEST_STEP);
}

Rush rush_of(const Monster& monster, const Spell& spell) {
    const float to_mark = glm::distance(flat(monster.wind_up->mark), flat(monster.body.position));
    const float distance = spell.rush->distance;
    return {monster.wind_up->spell, toward_mark(monster),
            spell.rush->arc > 0 ? std::min(distance, to_mark) : distance};
}

std::optional<Danger> danger_of(const Content& content, const Monster& monster) {
    if (!monster.committed()) {
        return std::nullopt;
    }
    const Spell& spell =
        content.spells.at(monster.rush ? monster.rush->spell : monster.wind_up->spell);
    if (!covers_ground(spell)) {
        return std::nullopt;
    }
    const Strike& strike = spell.strike;
    const Vec3 feet =
        raised(monster.body.position, -content.monsters.at(monster.type).habits.hover);
    if (spell.rush) {
        const Rush rush = monster.rush ? *monster.rush : rush_of(monster, spell);
        return Danger{.form = Danger::Form::Lane,
                      .origin = feet,
                      .direction = rush.direction,
                      .reach = rush_reach(monster, spell),
                      .length = rush.length - rush.run};
    }
    if (strike.delivery == Delivery::Cone) {
        return Danger{Danger::Form::Sector, feet, toward_mark(monster), strike.reach, strike.arc};
    }
    return strike.delivery == Delivery::Ray
               ? Danger{.origin = monster.wind_up->mark, .reach = strike.blast}
               : Danger{.origin = feet, .reach = strike.reach};
}

bool tell_under_way(const World& world, const Content& content) {
    return std::ranges::any_of(world.here().monsters, [&](const Monster& monster) {
        const std::optional<Danger> danger =
            monster.wind_up ? danger_of(content, monster) : std::nullopt;
        return danger && (monster.wind_up->until - monster.wind_up->since >= ONE_SECOND ||
                          danger->covers(world.party.body));
    });
}

} // namespace blobber
