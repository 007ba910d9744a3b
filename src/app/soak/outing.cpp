#include "app/soak/outing.h"

#include "app/soak/chance.h"
#include "content/places.h"
#include "generate/depths.h"

namespace blobber::soak {
namespace {

constexpr int GIFTS = 6;
constexpr int MOST_GOLD = 5000;
constexpr int MOST_REWARD = 20'000;
constexpr int DEEPEST_PLUNGE = 30;
/// In metres.
constexpr float MONSTER_DISTANCE = 3;

/// Each of these opens a screen of its own.
using Sort = bool (*)(const Fixture&);
constexpr std::array<Sort, 5> SORTS{[](const Fixture& fixture) { return !fixture.stock.empty(); },
                                    [](const Fixture& fixture) { return !fixture.person.empty(); },
                                    [](const Fixture& fixture) { return fixture.waystone; },
                                    [](const Fixture& fixture) { return !fixture.descent.empty(); },
                                    [](const Fixture& fixture) { return fixture.is_chest(); }};

std::vector<std::string> fixtures_in(const Level& level, Sort sort) {
    std::vector<std::string> names;
    for (const auto& [name, fixture] : level.fixtures) {
        if (sort(fixture)) {
            names.push_back(name);
        }
    }
    return names;
}

} // namespace

void equip_by_chance(Rig& rig, Dice& dice) {
    const Content& content = rig.content();
    rig.cheat(command::Give{content.rules.gold, 1 + dice.below(MOST_GOLD)});
    rig.cheat(command::Reward{1 + dice.below(MOST_REWARD)});
    rig.cheat(command::God{dice.percent(50)});
    std::vector<SpellId> spells;
    for (const auto& [id, spell] : content.spells) {
        if (!spell.school.empty()) {
            spells.push_back(id);
        }
    }
    for (int gift = 0; gift < GIFTS; ++gift) {
        rig.cheat(command::Give{any_of(dice, content.items).first, 1 + dice.below(3)});
        if (!spells.empty()) {
            rig.cheat(command::Teach{dice.below(PARTY_SIZE), any_of(dice, spells)});
        }
    }
}

void travel_by_chance(Rig& rig, Dice& dice) {
    const Content& content = rig.content();
    if (content.descents.empty() || dice.percent(90)) {
        // Few levels have shops, so a level counts once more for each.
        std::vector<LevelId> levels;
        for (const auto& [id, level] : content.levels) {
            levels.insert(levels.end(), 1 + fixtures_in(level, SORTS.front()).size(), id);
        }
        rig.cheat(command::GoTo{any_of(dice, levels)});
        return;
    }
    const auto& [id, descent] = any_of(dice, content.descents);
    rig.cheat(command::Plunge{id, generate::suggest_seed(descent, dice.next()),
                              1 + dice.below(DEEPEST_PLUNGE)});
}

void visit_a_fixture(Rig& rig, Dice& dice) {
    const Level& level = level_of(rig.game()->world, rig.content());
    std::vector<std::string> names = fixtures_in(level, any_of(dice, SORTS));
    if (names.empty()) {
        names = fixtures_in(level, [](const Fixture& /*any*/) { return true; });
    }
    if (!names.empty()) {
        const Viewpoint spot = viewpoint_of(rig.content(), level, any_of(dice, names));
        rig.cheat(command::Place{flat(spot.at), wrap_degrees(spot.yaw + 180), spot.at.y});
    }
}

void visit_a_monster(Rig& rig, Dice& dice) {
    if (const std::vector<Monster>& monsters = rig.game()->world.here().monsters;
        !monsters.empty()) {
        const Vec3 place = any_of(dice, monsters).body.position;
        const float yaw = dice.between(-180, 180);
        rig.cheat(command::Place{flat(place) - heading(yaw) * MONSTER_DISTANCE, yaw, place.y});
    }
}

} // namespace blobber::soak
