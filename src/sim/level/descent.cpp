#include "sim/level/descent.h"

#include "content/places.h"
#include "generate/depths.h"
#include "generate/dungeon/dungeon.h"
#include "sim/items/stacks.h"
#include "sim/level/fixture_use.h"
#include "sim/level/travel.h"

#include <fmt/core.h>

namespace blobber {
namespace {

std::optional<Refusal> unfit_sounding(std::string_view typed, int depth, int deepest) {
    const std::string seed = generate::tidy_seed(typed);
    if (seed.empty()) {
        return Refusal{"A seed needs a letter or a digit."};
    }
    if (seed.size() > generate::LONGEST_SEED) {
        return Refusal{"That seed is too long."};
    }
    if (depth < 1 || depth > deepest) {
        return Refusal{fmt::format("The way is open to floor {}, and no further.", deepest)};
    }
    return std::nullopt;
}

/// Its keys would open the next floor's locks.
void forget_floor(World& world, const Floor& floor) {
    for (const auto& [name, fixture] : floor.made->level.fixtures) {
        for (const Condition& need : fixture.needs) {
            if (const auto* key = std::get_if<condition::Carrying>(&need)) {
                use_up(world.party.pack, key->item, count_of(world.party.pack, key->item));
            }
        }
    }
    world.levels.erase(floor.id);
}

/// A shrine moves to the new floor's start, and remains to its far end, to be won back there.
void carry_over(Party& party, const Content& content, const LevelId& from, const Floor& to) {
    const Level& level = to.made->level;
    if (party.shrine.level == from) {
        party.shrine = {to.id, level.start.at, level.start.yaw};
    }
    if (party.remains && party.remains->spot.level == from) {
        party.remains->spot = {to.id, viewpoint_of(content, level, generate::WAY_ON).at};
    }
}

} // namespace

int deepest_open(const World& world, const DescentId& descent) {
    const auto found = world.deepest.find(descent);
    return found != world.deepest.end() ? found->second : 1;
}

std::optional<Refusal> refusal(const World& world, const Content& content,
                               const command::Descend& descend) {
    if (auto away = refusal(world, content, command::Use{descend.from})) {
        return away;
    }
    const DescentId& descent = level_of(world, content).fixtures.at(descend.from.text).descent;
    if (descent.empty()) {
        return Refusal{"There is no way down here."};
    }
    return unfit_sounding(descend.seed, descend.depth, deepest_open(world, descent));
}

void carry_out(Scene& scene, const command::Descend& descend) {
    scene.sounding = {scene.level.fixtures.at(descend.from.text).descent,
                      generate::tidy_seed(descend.seed), descend.depth};
}

std::optional<Refusal> refusal(const World& /*world*/, const Content& content,
                               const command::Plunge& plunge) {
    if (!content.descents.contains(plunge.descent)) {
        return Refusal{fmt::format("There is no descent \"{}\".", plunge.descent.text)};
    }
    return unfit_sounding(plunge.seed, plunge.depth, generate::DEEPEST_FLOOR);
}

void carry_out(Scene& scene, const command::Plunge& plunge) {
    scene.sounding = {plunge.descent, generate::tidy_seed(plunge.seed), plunge.depth};
}

void ask_for_next_floor(Scene& scene) {
    if (const World& world = scene.world; world.on_the_floor()) {
        scene.sounding = world.floor->sounding;
        scene.sounding->depth = std::min(scene.sounding->depth + 1, generate::DEEPEST_FLOOR);
    }
}

void go_down(Scene& scene, const Sounding& sounding) {
    World& world = scene.world;
    const Content& content = scene.content;
    std::optional<Floor> left;
    if (!world.floor || world.floor->sounding != sounding) {
        Result<generate::Generated> made = generate::generate_floor(
            content.descents.at(sounding.descent), sounding.seed, sounding.depth, content);
        if (!made) {
            scene.emit({.kind = EventKind::Refused,
                        .position = world.party.eye(),
                        .text = fmt::format("The way down is blocked: {}.", made.error())});
            return;
        }
        left = std::exchange(world.floor,
                             Floor{sounding, floor_id(sounding),
                                   std::make_shared<const generate::Generated>(std::move(*made))});
    }
    travel(world, content, world.floor->id);
    if (left) {
        forget_floor(world, *left);
        carry_over(world.party, content, left->id, *world.floor);
    }
    world.deepest[sounding.descent] =
        std::max(deepest_open(world, sounding.descent), sounding.depth);
    world.party.noise_until = world.now;
    scene.emit({.kind = EventKind::Arrived, .position = world.party.eye(), .id = world.level.text});
}

} // namespace blobber
