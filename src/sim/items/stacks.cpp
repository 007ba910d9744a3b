#include "sim/items/stacks.h"

#include "base/sorted.h"
#include "base/text.h"

#include <algorithm>
#include <cassert>

namespace blobber {

const Stack* find_stack(const Stacks& stacks, StackId id) {
    const auto found = std::ranges::find(stacks, id, &Stack::id);
    return found != stacks.end() ? &*found : nullptr;
}

int count_of(const Stacks& stacks, const ItemId& type) {
    int total = 0;
    for (const Stack& stack : stacks) {
        if (stack.type == type) {
            total = std::min(total + stack.count, LARGEST_STACK);
        }
    }
    return total;
}

StackId put(const Content& content, Stacks& into, Stack stack) {
    const auto joined = std::ranges::find_if(into, [&](const Stack& other) {
        return other.type == stack.type && other.count <= LARGEST_STACK - stack.count;
    });
    if (joined == into.end() || content.items.at(stack.type).gear()) {
        return into.emplace_back(std::move(stack)).id;
    }
    joined->count += stack.count;
    return joined->id;
}

void put_new(World& world, const Content& content, Stacks& into, const ItemId& type, int count) {
    const Item& item = content.items.at(type);
    if (item.artefact && count > 0) {
        add_sorted(world.artefacts, type);
    }
    while (count > 0) {
        const int part = item.gear() ? 1 : std::min(count, LARGEST_STACK);
        put(content, into, {.id = {++world.last_item}, .type = type, .count = part});
        count -= part;
    }
}

Stack take_out(World& world, Stacks& from, StackId id, int count) {
    const auto found = std::ranges::find(from, id, &Stack::id);
    assert(found != from.end() && count >= 1 && count <= found->count);
    Stack taken = *found;
    if (count == found->count) {
        from.erase(found);
    } else {
        found->count -= count;
        taken.id = {++world.last_item};
        taken.count = count;
    }
    return taken;
}

void use_up(Stacks& from, const ItemId& type, int count) {
    for (const bool plain : {true, false}) {
        for (Stack& stack : from) {
            if (stack.type == type && stack.enchantments.empty() == plain) {
                const int used = std::min(count, stack.count);
                stack.count -= used;
                count -= used;
            }
        }
    }
    std::erase_if(from, [](const Stack& stack) { return stack.count == 0; });
}

Event item_event(const Scene& scene, EventKind kind, const Stack& stack) {
    return {.kind = kind,
            .position = scene.world.party.eye(),
            .amount = stack.count,
            .id = stack.type.text,
            .text = name_of(scene.content, stack)};
}

void gain(Scene& scene, Stack stack) {
    const Rules& rules = scene.content.rules;
    Event event = item_event(scene, EventKind::Gain, stack);
    event.sound = stack.type == rules.gold ? rules.gold_sound : rules.pickup_sound;
    scene.emit(std::move(event));
    put(scene.content, scene.world.party.pack, std::move(stack));
}

void gain(Scene& scene, const ItemId& type, int count) {
    Stacks made;
    put_new(scene.world, scene.content, made, type, count);
    for (Stack& stack : made) {
        gain(scene, std::move(stack));
    }
}

std::optional<Refusal> cannot_part_with(const World& world, const Content& content, StackId id,
                                        int count) {
    const Stack* stack = find_stack(world.party.pack, id);
    if (stack == nullptr) {
        return Refusal{"That is not in the pack."};
    }
    if (count < 1) {
        return Refusal{"The count must be at least 1."};
    }
    if (count > stack->count) {
        return Refusal{"You have only " + std::to_string(stack->count) + "."};
    }
    const ItemKind kind = content.items.at(stack->type).kind;
    if (kind == ItemKind::Keycard) {
        return Refusal{"You may need that to get through a door."};
    }
    if (content.items.at(stack->type).quest) {
        return Refusal{"You will need that yet."};
    }
    if (kind == ItemKind::Gold) {
        return Refusal{"Gold is only for spending."};
    }
    return std::nullopt;
}

std::string name_of(const Content& content, const Stack& stack) {
    std::string name = content.items.at(stack.type).name;
    for (const Enchanting& each : stack.enchantments) {
        const Enchantment& enchantment = content.enchantments.at(each.type);
        if (enchantment.prefix.empty()) {
            name += " " + enchantment.suffix;
            continue;
        }
        // A name with further capitals is a proper one, and keeps its first.
        const std::string& own = content.items.at(stack.type).name;
        if (!own.empty() && name.starts_with(own) && lower_case(own.substr(1)) == own.substr(1)) {
            name.replace(0, 1, lower_case(own.substr(0, 1)));
        }
        name.insert(0, enchantment.prefix + " ");
    }
    return name;
}

int value_of(const Content& content, const Stack& stack) {
    int value = content.items.at(stack.type).value;
    for (const Enchanting& each : stack.enchantments) {
        value += content.enchantments.at(each.type).value * each.grade;
    }
    return value;
}

} // namespace blobber
