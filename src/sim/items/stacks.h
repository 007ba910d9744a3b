// Making, counting and moving stacks, so that no rule creates or loses an item by accident.
#pragma once

#include "sim/command.h"
#include "sim/scene.h"

namespace blobber {

inline constexpr int LARGEST_STACK = 1'000'000'000;

[[nodiscard]] const Stack* find_stack(const Stacks& stacks, StackId id);
[[nodiscard]] int count_of(const Stacks& stacks, const ItemId& type);

/// Gear is added as it is; anything else joins a stack of its type, if there is one. Answers
/// the stack that it is now in.
StackId put(const Content& content, Stacks& into, Stack stack);
/// New, plain items: one stack, or for gear one each.
void put_new(World& world, const Content& content, Stacks& into, const ItemId& type, int count);
/// The stack must be there, with at least `count`. A part split off gets a new id.
[[nodiscard]] Stack take_out(World& world, Stacks& from, StackId id, int count);
/// Destroys up to `count`, the plain before the enchanted.
void use_up(Stacks& from, const ItemId& type, int count = 1);

/// Into the pack, with a Gain event.
void gain(Scene& scene, Stack stack);
void gain(Scene& scene, const ItemId& type, int count);

/// An event about some items, at the party's eye.
[[nodiscard]] Event item_event(const Scene& scene, EventKind kind, const Stack& stack);

/// Why so many of a stack in the pack cannot be dropped or sold. Gold and what is vital
/// never can.
[[nodiscard]] std::optional<Refusal> cannot_part_with(const World& world, const Content& content,
                                                      StackId id, int count);

/// With its enchantments: "Keen arming sword of the Bear".
[[nodiscard]] std::string name_of(const Content& content, const Stack& stack);
/// Of one, in gold, with its enchantments.
[[nodiscard]] int value_of(const Content& content, const Stack& stack);

} // namespace blobber
