#include "content/items.h"

#include "base/fields.h"

namespace blobber {
namespace {

constexpr Limits VALUE{0, 1e6};

/// Each kind has the parts that it needs and no others, so that none is ignored in silence.
void check_parts(Fields& fields, const Item& item) {
    const auto only_when = [&](bool has, bool needs, std::string_view cause) {
        if (has != needs) {
            fields.fault(cause);
        }
    };
    const bool weapon = item.kind == ItemKind::Weapon || item.kind == ItemKind::Bow;
    only_when(item.strike.has_value(), weapon,
              "a weapon or bow, and no other kind, has a \"strike\"");
    only_when(!item.drink.empty(), item.kind == ItemKind::Potion,
              "a potion, and no other kind, has \"drink\"");
    only_when(!item.spell.empty(), item.kind == ItemKind::Scroll || item.kind == ItemKind::Book,
              "a scroll or book, and no other kind, has a \"spell\"");
    if ((weapon || item.kind == ItemKind::Potion) && item.recovery == Ticks{}) {
        fields.fault("a weapon or potion needs a \"recovery\" above zero");
    }
    if (weapon && item.strike &&
        item.strike->delivery != (item.kind == ItemKind::Bow ? Delivery::Shot : Delivery::Blow)) {
        fields.fault("a weapon's delivery is \"blow\", and a bow's is \"shot\"");
    }
    if (!item.gear() && item.traits != Traits{}) {
        fields.fault("only what is worn or held has \"traits\"");
    }
    if (item.rank > 0 && item.skill.empty()) {
        fields.fault("\"rank\" needs a \"skill\"");
    }
}

} // namespace

std::span<const std::string_view> names_of(ItemKind /*kind*/) {
    static constexpr auto NAMES = std::to_array<std::string_view>(
        {"weapon", "bow", "shield", "helm", "armour", "gloves", "boots", "cloak", "amulet", "ring",
         "potion", "scroll", "book", "reagent", "food", "gold", "treasure", "keycard"});
    return NAMES;
}

std::span<const std::string_view> names_of(Grip /*grip*/) {
    static constexpr auto NAMES =
        std::to_array<std::string_view>({"one", "light", "both", "either"});
    return NAMES;
}

void describe(Fields& fields, Item& item) {
    fields.required("name", item.name, "What players see.");
    fields.optional("description", item.description,
                    "A line on what it is. Its figures are worked out for the tooltip.");
    fields.required("icon", item.icon, "Its picture.");
    fields.optional("model", item.model, "Seen in the hand of a member who attacks with it.");
    fields.optional("tint", item.tint, "Multiplies the model's colours.", {0, 8});
    fields.required("kind", item.kind,
                    "Where it is worn, or how it is used. What is not worn stacks.");
    fields.optional("value", item.value, "In gold.", VALUE);
    fields.optional("artefact", item.artefact, "Never enchanted, and found at most once.");
    fields.optional("quest", item.quest, "The story needs it: it can be neither dropped nor sold.");
    fields.optional("skill", item.skill, "The skill that bears on it when worn.");
    fields.optional("rank", item.rank, "Of that skill, needed to wear it.", {0, 100});
    fields.optional("traits", item.traits,
                    "What it adds when worn. What a weapon adds to attacks is for its own alone.");
    fields.optional("grip", item.grip,
                    "A weapon takes one hand, one or the off hand, both, or both when it can.");
    fields.optional("long_reach", item.long_reach, "Its blows reach from the back rank.");
    fields.optional("recovery", item.recovery, "After attacking with it or drinking it.",
                    seconds());
    fields.optional("strike", item.strike, "What a weapon or bow does.");
    fields.optional("drink", item.drink, "What a potion does.");
    fields.optional("spell", item.spell, "What a scroll casts or a book teaches.");
    check_parts(fields, item);
}

void describe(Fields& fields, Enchantment& enchantment) {
    fields.optional("prefix", enchantment.prefix, "Goes before the item's name: \"Keen\".");
    fields.optional("suffix", enchantment.suffix, "Or after it: \"of the Bear\".");
    fields.required("kinds", enchantment.kinds, "The kinds of item that can have it.");
    fields.required("traits", enchantment.traits, "Its numbers count once for each grade.");
    fields.optional("least_grade", enchantment.least_grade, "Lesser loot never has it.", {1, 10});
    fields.optional("weight", enchantment.weight, "How often it is rolled, beside the others.",
                    {1, 1000});
    fields.optional("value", enchantment.value, "Gold added for each grade.", VALUE);
    if (enchantment.prefix.empty() == enchantment.suffix.empty()) {
        fields.fault("an enchantment has either a \"prefix\" or a \"suffix\"");
    }
}

} // namespace blobber
