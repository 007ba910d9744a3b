#include "sim/monster/groups.h"

#include "sim/monster/senses.h"
#include "sim/monster/spawning.h"

#include <algorithm>

namespace blobber {
namespace {

/// Of the puff in which a monster goes; the radius is in centimetres.
constexpr int PUFF_RADIUS = 120;
constexpr Colour PUFF_COLOUR{0.5F, 0.5F, 0.6F};

/// A body gives way to its successor, unless an artefact would go with it.
void clear_corpse(Scene& scene, const std::string& name) {
    std::vector<Corpse>& corpses = scene.here.corpses;
    const auto corpse = std::ranges::find(corpses, name, &Corpse::name);
    if (corpse == corpses.end()) {
        return;
    }
    if (std::ranges::any_of(corpse->items, [&](const Stack& stack) {
            return scene.content.items.at(stack.type).artefact;
        })) {
        corpse->name.clear();
    } else {
        corpses.erase(corpse);
    }
}

} // namespace

Monster* post_monster(World& world, const Content& content, const LevelId& level,
                      const std::string& name) {
    const PlacedMonster& placed = level_of(world, content, level).monsters.at(name);
    Monster* monster = spawn(world, content, level, placed.type, placed.at);
    if (monster != nullptr) {
        take_up_post(*monster, name, placed);
    }
    return monster;
}

void answer_calls(Scene& scene, const LevelId& level, Witnessed witnessed) {
    const auto show = [&](Event event) {
        if (witnessed == Witnessed::Yes &&
            glm::distance(event.position, scene.world.party.eye()) <= AWARENESS_RANGE) {
            scene.emit(std::move(event));
        }
    };
    std::vector<Monster>& monsters = scene.here.monsters;
    for (const GroupCall& call : std::exchange(scene.calls, {})) {
        for (const auto& [name, placed] : scene.level.monsters) {
            if (placed.group != call.group.text) {
                continue;
            }
            const auto living = std::ranges::find(monsters, name, &Monster::name);
            if (living != monsters.end() && !call.comes && placed.absent) {
                show({.kind = EventKind::Burst,
                      .position = living->body.middle(),
                      .amount = PUFF_RADIUS,
                      .colour = PUFF_COLOUR});
                monsters.erase(living);
            } else if (living == monsters.end() && call.comes) {
                if (Monster* come = post_monster(scene.world, scene.content, level, name)) {
                    clear_corpse(scene, name);
                    show({.kind = EventKind::Summoned,
                          .actor = ActorId::of(come->id),
                          .position = come->body.position,
                          .id = placed.group});
                    if (call.alarmed && !come->in_ambush()) {
                        rouse(scene, *come);
                    }
                }
            }
        }
    }
}

} // namespace blobber
