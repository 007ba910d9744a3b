// What a hero is made of, in words: figures, attributes, skills, classes and promotions.
#pragma once

#include "ui/tips/tip.h"

namespace blobber::ui {

/// Those that the class has, in the order of lists.
[[nodiscard]] std::vector<AttributeId> attributes_of(const Content& content, const Class& calling);
/// Weapons first, then armour, schools, body and utility; within a kind, by name.
[[nodiscard]] std::vector<SkillId> skills_of(const Content& content, const Class& calling);

/// Everything that follows from a member's class, attributes, skills, gear and afflictions.
[[nodiscard]] TipLines sheet_lines(const Content& content, const Member& member);
/// The same, with every resistance, and each figure that would change written "52 → 56".
[[nodiscard]] TipLines sheet_lines(const Content& content, const Member& member,
                                   const Member& changed);

[[nodiscard]] Tip attribute_tip(const Content& content, const Member& member,
                                const AttributeId& attribute);
/// What the next rank gives, and every perk.
[[nodiscard]] Tip skill_tip(const Content& content, const Member& member, const SkillId& skill);
/// The member's class must have one.
[[nodiscard]] Tip promotion_tip(const Content& content, const Member& member);
/// How it plays, and what it begins with.
[[nodiscard]] Tip class_tip(const Content& content, const Class& calling);

} // namespace blobber::ui
