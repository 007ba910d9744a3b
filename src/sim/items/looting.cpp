#include "sim/items/looting.h"

#include "sim/items/stacks.h"
#include "sim/level/fixture_use.h"

#include <algorithm>

namespace blobber {
namespace {

/// What is dropped this near to a pile joins it.
constexpr float PILE_RADIUS = 1.0F;
constexpr float ANKLE = 0.3F;

/// Calls `action(items)` for each of some corpses or piles that the party can get at.
template <class Holders, class Action>
void for_each_near(Holders& holders, const Space& space, const Party& party, float reach,
                   Action action) {
    for (auto& holder : holders) {
        if (!holder.items.empty() && at_hand(space, party, holder.position, reach)) {
            action(holder.items);
        }
    }
}

void gain_all(Scene& scene, Stacks& from) {
    for (Stack& stack : std::exchange(from, {})) {
        gain(scene, std::move(stack));
    }
}

} // namespace

bool at_hand(const Space& space, const Party& party, Vec3 place, float reach) {
    // The higher line passes over a tomb or a chest, but not through a door.
    return glm::distance(party.body.position, place) <= reach &&
           (space.clear(party.eye(), raised(place, ANKLE)) ||
            space.clear(party.eye(), raised(place, EYE_HEIGHT)));
}

int loot_nearby(const World& world, const Content& content) {
    const Space space{world, content};
    int stacks = 0;
    const auto count = [&](const Stacks& items) { stacks += static_cast<int>(items.size()); };
    for_each_near(world.here().corpses, space, world.party, content.rules.loot_reach, count);
    for_each_near(world.here().piles, space, world.party, content.rules.loot_reach, count);
    return stacks;
}

void gather(Scene& scene) {
    const auto is_supply = [&](const Stack& stack) {
        const ItemKind kind = scene.content.items.at(stack.type).kind;
        return kind == ItemKind::Gold || kind == ItemKind::Food || kind == ItemKind::Reagent;
    };
    for_each_near(scene.here.corpses, scene.space, scene.world.party,
                  scene.content.rules.gather_reach, [&](Stacks& items) {
                      for (const Stack& stack : items) {
                          if (is_supply(stack)) {
                              gain(scene, stack);
                          }
                      }
                      std::erase_if(items, is_supply);
                  });
}

std::optional<Refusal> refusal(const World& world, const Content& content,
                               const command::LootNearby& /*loot*/) {
    if (loot_nearby(world, content) == 0) {
        return Refusal{"There is nothing to loot."};
    }
    return std::nullopt;
}

std::optional<Refusal> refusal(const World& world, const Content& content,
                               const command::Take& take) {
    const auto state = world.here().fixtures.find(take.chest.text);
    if (state == world.here().fixtures.end() ||
        !level_of(world, content).fixtures.at(take.chest.text).is_chest()) {
        return Refusal{"There is no such chest."};
    }
    if (!state->second.used) {
        return Refusal{"It is shut."};
    }
    if (!within_reach(world, content, take.chest, world.party.eye())) {
        return Refusal{"It is out of reach."};
    }
    if (state->second.items.empty()) {
        return Refusal{"It is empty."};
    }
    if (take.item && find_stack(state->second.items, *take.item) == nullptr) {
        return Refusal{"That is not in it."};
    }
    return std::nullopt;
}

std::optional<Refusal> refusal(const World& world, const Content& content,
                               const command::Drop& drop) {
    if (auto kept = cannot_part_with(world, content, drop.item, drop.count)) {
        return kept;
    }
    if (!world.party.body.grounded) {
        return Refusal{"Not while you are in the air."};
    }
    return std::nullopt;
}

void carry_out(Scene& scene, const command::LootNearby& /*loot*/) {
    const float reach = scene.content.rules.loot_reach;
    // Through one heap, so that the gold of five bodies is one line in the log.
    Stacks heap;
    const auto pick_up = [&](Stacks& items) {
        for (Stack& stack : std::exchange(items, {})) {
            put(scene.content, heap, std::move(stack));
        }
    };
    for_each_near(scene.here.corpses, scene.space, scene.world.party, reach, pick_up);
    for_each_near(scene.here.piles, scene.space, scene.world.party, reach, pick_up);
    std::erase_if(scene.here.piles, [](const Pile& pile) { return pile.items.empty(); });
    gain_all(scene, heap);
}

void carry_out(Scene& scene, const command::Take& take) {
    Stacks& items = scene.here.fixtures.at(take.chest.text).items;
    if (take.item) {
        gain(scene, take_out(scene.world, items, *take.item, find_stack(items, *take.item)->count));
    } else {
        gain_all(scene, items);
    }
}

void carry_out(Scene& scene, const command::Drop& drop) {
    World& world = scene.world;
    std::vector<Pile>& piles = scene.here.piles;
    auto pile = std::ranges::find_if(piles, [&](const Pile& each) {
        return at_hand(scene.space, world.party, each.position, PILE_RADIUS);
    });
    if (pile == piles.end()) {
        pile = piles.insert(pile, {.id = ++world.last_id, .position = world.party.body.position});
    }
    Stack stack = take_out(world, world.party.pack, drop.item, drop.count);
    Event event = item_event(scene, EventKind::Parted, stack);
    event.sound = scene.content.rules.gear_sound;
    scene.emit(std::move(event));
    put(scene.content, pile->items, std::move(stack));
}

} // namespace blobber
