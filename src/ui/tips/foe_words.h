// Puts a type of monster and its spells into a player's words.
#pragma once

#include "sim/monster/lore.h"
#include "ui/kit/style.h"
#include "ui/tips/tip.h"

namespace blobber::ui {

/// Two lines: "About your height (1.9 m)." and "Flies, and outruns you."
[[nodiscard]] std::string bearing_text(const Content& content, const MonsterType& type);

/// The figures of its plain attack, and of a spell: whom it reaches, and then what it does.
[[nodiscard]] std::string attack_figures(const Content& content, const World& world,
                                         const MonsterType& type);
[[nodiscard]] std::string spell_figures(const Content& content, const World& world,
                                        const MonsterType& type, const Spell& spell);

/// Whether and how its wind-up can be broken; empty for a spell that has none.
[[nodiscard]] std::string breaking_text(const Spell& spell);

/// "fire", or "physical harm".
[[nodiscard]] std::string harm_text(const Content& content, const ElementId& element);
/// A resistance of this many percent or more turns all harm.
inline constexpr int WHOLLY_RESISTED = 100;

/// What a member's turn spent on a foe brings.
[[nodiscard]] Tip study_tip(const Content& content);

/// Tells apart the types that share a portrait, as their figures' colours do.
[[nodiscard]] Tint portrait_tint(const MonsterType& type);

} // namespace blobber::ui
