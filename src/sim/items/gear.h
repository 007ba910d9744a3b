// Putting things on and taking them off.
#pragma once

#include "sim/command.h"
#include "sim/scene.h"

namespace blobber {

/// Why the member can never wear it there as they stand: the wrong place, too little skill. It
/// does not ask whether they are ready.
[[nodiscard]] std::optional<Refusal> unwearable(const Content& content, const Member& member,
                                                const ItemId& item, GearPlace place);

/// Whether anyone could ever have such a thing there, whatever their skill.
[[nodiscard]] bool can_hold(GearPlace place, ItemKind kind);

/// Where it would go unasked: its usual place, or the free one of two. Nothing for what is not
/// gear.
[[nodiscard]] std::optional<GearPlace> usual_place(const Content& content, const Member& member,
                                                   const ItemId& item);

/// Puts it on, refreshes the member, and answers what it displaced. Tooltips try it on a copy.
Stacks wear(const Content& content, Member& member, Stack stack, GearPlace place);

[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Equip&);
[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Unequip&);
void carry_out(Scene& scene, const command::Equip& equip);
void carry_out(Scene& scene, const command::Unequip& unequip);

} // namespace blobber
