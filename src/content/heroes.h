// Definitions of what heroes are made of: attributes, skills and classes.
#pragma once

#include "content/traits.h"

#include <optional>

namespace blobber {

struct Attribute {
    std::string name;
    std::string description;
    IconId icon;
    /// Its place in lists.
    int order{};
    Traits per_point;
};

/// When a skill's traits count.
enum class SkillKind : std::uint8_t {
    /// While holding a weapon of it; what bears on attacks, only for attacks with that weapon.
    Weapon,
    /// While wearing or holding anything of it.
    Armour,
    /// Always; what bears on spells, only for the spells of its school.
    School,
    /// These two always count.
    Body,
    Utility,
};
std::span<const std::string_view> names_of(SkillKind);

/// What a rank of a skill unlocks.
struct Perk {
    int rank = 1;
    std::string name;
    std::string description;
    Traits traits;
    SpellId ability;
};

struct Skill {
    std::string name;
    std::string description;
    IconId icon;
    SkillKind kind = SkillKind::Utility;
    Traits per_rank;
    std::vector<Perk> perks;
    /// From this rank on it must be taught; zero for never.
    int master_rank{};
    Conditions master_needs;
};

/// What each step costs in experience: more than the one before, by a constant part.
struct Curve {
    int first = 1;
    /// In percent.
    int growth{};

    /// `step` counts from 0.
    [[nodiscard]] int cost(int step) const;
};

/// How a class stands to an attribute or a skill.
struct Aptitude {
    int start{};
    int most{};
    /// An attribute's step 0 is the first point above `start`; a skill's is rank 1.
    Curve cost;
};

struct Promotion {
    /// Replaces the class's.
    std::string name;
    std::string description;
    int cost{};
    Conditions needs;
    Traits traits;
    /// Added to the `most` of each attribute and skill.
    int headroom{};
    SpellId ability;
};

enum class Rank : std::uint8_t { Front, Back };
std::span<const std::string_view> names_of(Rank);

struct Class {
    std::string name;
    std::string description;
    IconId icon;
    Rank rank = Rank::Front;
    Traits traits;
    std::map<AttributeId, Aptitude> attributes;
    /// It cannot learn any other.
    std::map<SkillId, Aptitude> skills;
    std::vector<SpellId> abilities;
    std::vector<SpellId> spells;
    /// Each goes to the first free place that takes it.
    std::vector<ItemId> gear;
    std::optional<Promotion> promotion;
};

/// A ready-made hero, or one that the player has made.
struct Hero {
    std::string name;
    PortraitId portrait;
    ClassId calling;
    /// Points added to the class's `start`.
    std::map<AttributeId, int> attributes;
    /// Known beside the class's.
    std::vector<SpellId> spells;

    bool operator==(const Hero&) const = default;
};

void describe(Fields& fields, Attribute& attribute);
void describe(Fields& fields, Perk& perk);
void describe(Fields& fields, Skill& skill);
void describe(Fields& fields, Curve& curve);
void describe(Fields& fields, Aptitude& aptitude);
void describe(Fields& fields, Promotion& promotion);
void describe(Fields& fields, Class& calling);
void describe(Fields& fields, Hero& hero);

} // namespace blobber
