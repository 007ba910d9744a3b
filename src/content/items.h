// Definitions of items and their enchantments.
#pragma once

#include "content/combat.h"

namespace blobber {

enum class ItemKind : std::uint8_t {
    Weapon,
    /// Also a crossbow or wand: whatever is used when nothing is in reach.
    Bow,
    Shield,
    Helm,
    Armour,
    Gloves,
    Boots,
    Cloak,
    Amulet,
    Ring,
    // These stack.
    Potion,
    Scroll,
    Book,
    Reagent,
    Food,
    Gold,
    /// Only worth selling.
    Treasure,
    /// Cannot be dropped or sold.
    Keycard,
};
std::span<const std::string_view> names_of(ItemKind);

enum class Grip : std::uint8_t {
    One,
    /// One hand, and fit for the off hand.
    Light,
    Both,
    /// In both hands, for more damage, whenever the off hand is empty.
    Either,
};
std::span<const std::string_view> names_of(Grip);

struct Item {
    std::string name;
    std::string description;
    IconId icon;
    /// Seen in the hand of a member who attacks with it, and what multiplies its colours.
    ModelId model;
    Colour tint{1.0F, 1.0F, 1.0F};
    ItemKind kind = ItemKind::Treasure;
    /// In gold.
    int value{};
    /// Named, never enchanted, and found at most once in a game.
    bool artefact = false;
    /// The story needs it, so it can be neither dropped nor sold.
    bool quest = false;

    /// Gear: the skill that it uses, and the rank of that needed to wear it.
    SkillId skill;
    int rank{};
    Traits traits;
    Grip grip = Grip::One;
    /// Its blows reach from the back rank.
    bool long_reach = false;

    /// Of an attack with it, or of drinking it.
    Ticks recovery;
    std::optional<Strike> strike;
    Effects drink;
    /// What a scroll casts, or a book teaches.
    SpellId spell;

    /// Worn or held. Gear never stacks.
    [[nodiscard]] bool gear() const { return kind <= ItemKind::Ring; }
    /// The game may not be won without it.
    [[nodiscard]] bool vital() const { return quest || kind == ItemKind::Keycard; }
};

struct Enchantment {
    /// One of the two: "Keen" goes before the item's name, "of the Bear" after.
    std::string prefix;
    std::string suffix;
    std::vector<ItemKind> kinds;
    /// Its numbers count once for each grade.
    Traits traits;
    int least_grade = 1;
    int weight = 10;
    /// Gold for each grade.
    int value{};
};

void describe(Fields& fields, Item& item);
void describe(Fields& fields, Enchantment& enchantment);

} // namespace blobber
