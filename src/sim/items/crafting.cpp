#include "sim/items/crafting.h"

#include "sim/actor/sheet.h"
#include "sim/items/stacks.h"
#include "sim/party/readiness.h"

#include <fmt/core.h>

namespace blobber {

int ingredients(const Party& party, const ItemId& item) {
    const auto enchanted = std::ranges::count_if(party.pack, [&](const Stack& stack) {
        return stack.type == item && !stack.enchantments.empty();
    });
    return count_of(party.pack, item) - static_cast<int>(enchanted);
}

std::optional<Slot> crafter(const Party& party, const Recipe& recipe) {
    std::optional<Slot> best;
    int best_rank = recipe.rank - 1;
    for (Slot slot = 0; slot < std::ssize(party.members); ++slot) {
        const Member& member = party.members[slot];
        if (const int rank = rank_in(member, recipe.skill); member.actor.up() && rank > best_rank) {
            best = slot;
            best_rank = rank;
        }
    }
    return best;
}

std::optional<Refusal> refusal(const World& world, const Content& content,
                               const command::Craft& craft) {
    const auto found = content.recipes.find(craft.recipe);
    if (found == content.recipes.end()) {
        return Refusal{"There is no such recipe."};
    }
    if (auto hunted = not_at_peace(world)) {
        return hunted;
    }
    const Recipe& recipe = found->second;
    if (!crafter(world.party, recipe)) {
        return Refusal{recipe.skill.empty()
                           ? "Nobody can act."
                           : fmt::format("It needs someone with {} at rank {}.",
                                         content.skills.at(recipe.skill).name, recipe.rank)};
    }
    for (const auto& [item, count] : recipe.needs) {
        if (const int carried = ingredients(world.party, item); carried < count) {
            return Refusal{fmt::format("{}: it needs {}, and you have {}.",
                                       content.items.at(item).name, count, carried)};
        }
    }
    return std::nullopt;
}

void carry_out(Scene& scene, const command::Craft& craft) {
    const Recipe& recipe = scene.content.recipes.at(craft.recipe);
    for (const auto& [item, count] : recipe.needs) {
        use_up(scene.world.party.pack, item, count);
    }
    scene.sound(scene.content.rules.craft_sound, scene.world.party.eye());
    gain(scene, recipe.makes, recipe.count);
}

} // namespace blobber
