// What the party knows of each type of monster, and how it finds out.
#pragma once

#include "sim/command.h"
#include "sim/scene.h"

namespace blobber {

/// What may be shown of a type.
class Knowledge {
public:
    Knowledge(const World& world, const Content& content, const MonsterTypeId& type);

    [[nodiscard]] bool met() const { return lore_ != nullptr; }
    /// It has been studied, or enough of it slain.
    [[nodiscard]] bool complete() const { return complete_; }
    [[nodiscard]] int slain() const { return met() ? lore_->slain : 0; }

    [[nodiscard]] bool health() const { return complete_ || slain() > 0; }
    [[nodiscard]] bool attack() const { return complete_ || (met() && lore_->attack); }
    [[nodiscard]] bool resistance(const ElementId& element) const;
    [[nodiscard]] bool immunity(const AfflictionId& affliction) const;
    [[nodiscard]] bool spell(const SpellId& id) const;

private:
    const Lore* lore_{};
    bool complete_ = false;
};

/// How many of it must be slain to know all about it.
[[nodiscard]] int kills_to_know(const Content& content, const MonsterType& type);

/// Each of these is the party seeing something of a monster for itself.
void note_meeting(World& world, const Monster& monster);
void note_attack(World& world, const Monster& monster);
void note_spell(World& world, const Monster& monster, const SpellId& spell);
void note_immunity(World& world, const Monster& monster, const AfflictionId& affliction);
void note_element(Scene& scene, const Monster& monster, const ElementId& element);
void note_kill(Scene& scene, const Monster& monster);

[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&,
                                             const command::StudyFoe&);
void carry_out(Scene& scene, const command::StudyFoe& study);

} // namespace blobber
