// Earning experience, and spending it on attributes, skills and promotion.
#pragma once

#include "sim/command.h"
#include "sim/scene.h"

namespace blobber {

inline constexpr int MOST_EXPERIENCE = 1'000'000'000;

/// Exactly so much, up to the most, and with no Event.
void add_experience(Member& member, std::int64_t amount);

/// Raised by their `learning`. The dead earn none. With no slot, for each member, in one Event.
void earn(Scene& scene, int experience, std::optional<Slot> slot = {});

/// Of the next point or rank; nothing when the class can go no further, or cannot learn it at all.
[[nodiscard]] std::optional<int> price_of(const Content&, const Member&, const AttributeId&);
[[nodiscard]] std::optional<int> price_of(const Content&, const Member&, const SkillId&);
/// The highest that they can buy as they stand.
[[nodiscard]] int most_of(const Content&, const Member&, const Aptitude&);
/// Why they fall short of a rank, if they do.
[[nodiscard]] std::optional<Refusal> unskilled(const Content& content, const Member& member,
                                               const SkillId& skill, int rank);
/// They have the experience for something.
[[nodiscard]] bool can_improve(const Content& content, const Member& member);

/// Their next rank of it must be taught, and has not been.
[[nodiscard]] bool needs_a_master(const World& world, const Content& content, const Member& member,
                                  const SkillId& id);

[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&,
                                             const command::RaiseAttribute&);
[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&,
                                             const command::RaiseSkill&);
[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Promote&);

void carry_out(Scene& scene, const command::RaiseAttribute& raise);
void carry_out(Scene& scene, const command::RaiseSkill& raise);
void carry_out(Scene& scene, const command::Promote& promote);

} // namespace blobber
