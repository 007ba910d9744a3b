#include "save/fitting.h"

#include "sim/actor/afflictions.h"
#include "sim/actor/sheet.h"
#include "sim/level/travel.h"
#include "sim/party/creation.h"
#include "sim/space/free_floor.h"
#include "sim/space/movement.h"
#include "sim/story/quests.h"
#include "sim/time/timers.h"

#include <set>

namespace blobber {
namespace {

/// How far above its floor a place is looked for in the open.
constexpr float ANKLE = 0.1F;

/// Two spells may have been renamed to one.
void drop_repeats(std::vector<SpellId>& spells) {
    std::set<SpellId> seen;
    std::erase_if(spells, [&](const SpellId& spell) { return !seen.insert(spell).second; });
}

void fit_member(Member& member, const Content& content) {
    const Class& calling = content.classes.at(member.calling);
    for (const auto& [attribute, aptitude] : calling.attributes) {
        member.attributes.try_emplace(attribute, aptitude.start);
    }
    member.promoted = member.promoted && calling.promotion;
    if (!is_offered(content, member.portrait)) {
        member.portrait = content.heroes.at(content.rules.party.front()).portrait;
    }
    drop_repeats(member.spells);
    drop_repeats(member.readied);
    const auto unknown = [&](const SpellId& spell) { return !knows(content, member, spell); };
    std::erase_if(member.readied, unknown);
    refresh(content, member);
}

/// If there is rock at a place now, the nearest free floor, or else `refuge`.
void dig_out(Vec3& place, const Level& level, const LevelState& state, Vec3 refuge) {
    if (level.layout.span_at(raised(place, ANKLE)) == nullptr) {
        const Body probe{.position = place, .radius = PARTY_RADIUS, .height = PARTY_HEIGHT};
        const auto freed = free_floor(Space{level.layout, state}, probe, state.monsters, nullptr);
        place = freed ? freed->position : refuge;
    }
}

/// Its type may have fewer phases now, or its spell be no rush.
void fit_monster(Monster& monster, const Content& content) {
    update_speed(content, monster.actor);
    const MonsterType& type = content.monsters.at(monster.type);
    monster.phase = std::min(monster.phase, static_cast<int>(type.phases.size()));
    if (monster.rush && !content.spells.at(monster.rush->spell).rush) {
        monster.rush.reset();
    }
    monster.body.grounded |= !type.flies();
}

/// Two ids may have been renamed to one, or into another order.
void fit_lore(Lore& lore) {
    const auto tidy = [](auto& ids) {
        std::ranges::sort(ids);
        ids.erase(std::ranges::unique(ids).begin(), ids.end());
    };
    tidy(lore.elements);
    tidy(lore.immunities);
    tidy(lore.spells);
}

void fit_level(const Level& level, LevelState& state, const Content& content) {
    for (Monster& monster : state.monsters) {
        fit_monster(monster, content);
        monster.band = monster.name.empty() ? monster.band : level.monsters.at(monster.name).band;
        dig_out(monster.body.position, level, state,
                monster.name.empty() ? level.start.at : level.monsters.at(monster.name).at);
    }
    for (Servant& servant : state.servants) {
        fit_monster(servant, content);
    }
    for (Pile& pile : state.piles) {
        dig_out(pile.position, level, state, level.start.at);
    }
}

void fit_spot(Spot& spot, const World& world, const Content& content) {
    const Level& level = level_of(world, content, spot.level);
    if (const auto state = world.levels.find(spot.level); state != world.levels.end()) {
        dig_out(spot.position, level, state->second, level.start.at);
    }
}

void free_the_party(World& world, const Content& content) {
    const Space space{world, content};
    Body& body = world.party.body;
    if (room_for(space, body).fits(body)) {
        return;
    }
    if (const std::optional<Body> freed = free_floor(space, body, world.here().monsters, nullptr)) {
        body = *freed;
    } else {
        travel(world, content, LevelId{world.level});
    }
}

} // namespace

void fit_to_content(World& world, const Content& content) {
    for (Member& member : world.party.members) {
        fit_member(member, content);
    }
    for (auto& [level, state] : world.levels) {
        furnish(world, content, level);
        fit_level(level_of(world, content, level), state, content);
    }
    for (auto& [type, lore] : world.lore) {
        fit_lore(lore);
    }
    fit_quests(world, content);
    wind_timers(world, content);
    fit_spot(world.party.shrine, world, content);
    if (world.party.remains) {
        fit_spot(world.party.remains->spot, world, content);
    }
    free_the_party(world, content);
}

} // namespace blobber
