// A monster's spells: choosing one, winding it up, releasing it, and having it broken.
#pragma once

#include "sim/monster/agent.h"

namespace blobber {

/// It takes its spells in turn, passing over any that would not reach or is not needed. Says
/// whether it began one.
bool begin_spell(const Agent& agent);

void begin_wind_up(Scene& scene, Monster& monster, const SpellId& id, Ticks length, MonsterId ally);

/// One tick of a wind-up, which may be its last.
void wind_on(const Agent& agent);

/// Ends its wind-up or rush, whatever that is. A wind-up still costs its recovery.
void break_off(Scene& scene, Monster& monster);

/// Whether a stagger would do that.
[[nodiscard]] bool can_be_broken(const Content& content, const Monster& monster);

/// Counts damage toward breaking its wind-up.
void shake(Scene& scene, Monster& monster, int damage);

/// Whether a spell against the party would get there, walls aside.
[[nodiscard]] bool would_reach(const World& world, const Monster& monster, const Spell& spell);

} // namespace blobber
