// The tips of items: gear, potions, scrolls, books and the rest.
#include "sim/actor/sheet.h"
#include "sim/items/gear.h"
#include "sim/items/stacks.h"
#include "ui/hud/wording.h"
#include "ui/tips/comparison.h"
#include "ui/tips/deed_lines.h"
#include "ui/tips/figures.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

std::string sort_text(const Content& content, const Item& item) {
    if (item.quest && item.kind == ItemKind::Treasure) {
        return "Needed for a quest";
    }
    std::string text = capitalised(std::string(names_of(item.kind)[static_cast<int>(item.kind)]));
    if (!item.skill.empty() && item.kind != ItemKind::Shield) {
        const std::string& skill = content.skills.at(item.skill).name;
        const bool named_by_skill = item.kind <= ItemKind::Bow || item.kind == ItemKind::Armour;
        text = named_by_skill ? skill : text + " · " + skill;
    } else if (item.kind == ItemKind::Bow) {
        text = "Ranged weapon";
    }
    if (text == item.name) {
        return {};
    }
    return item.artefact ? text + " · Artefact" : text;
}

std::string grip_text(const Content& content, const Member& wearing, Grip grip) {
    const int more = content.rules.two_hand_damage - 100;
    switch (grip) {
    case Grip::One:
        return "One hand";
    case Grip::Light:
        return "Either hand";
    case Grip::Both:
        return "Both hands";
    case Grip::Either:
        break;
    }
    return in_both_hands(content, wearing) ? fmt::format("Both hands, for +{}%", more)
                                           : fmt::format("One hand; +{}% in both", more);
}

void add_part(Tip& tip, std::string heading, const TipLines& lines) {
    if (!lines.empty()) {
        tip.add({std::move(heading), "", TipLine::Kind::Heading});
        tip.add(lines);
    }
}

/// A weapon's traits, without those that its attack's figures already count and name.
Traits untold(Traits traits, const TipLines& attack) {
    for (const StatRow& row : stat_table()) {
        if (row.scope == StatScope::Weapon &&
            std::ranges::count(attack, row.label, &TipLine::text) > 0) {
            traits.stats.*row.stat = 0;
        }
    }
    return traits;
}

std::optional<GearPlace> where_worn(const Member& member, const Stack& stack) {
    for (const GearPlace place : GEAR_PLACES) {
        if (member.gear[place] && member.gear[place]->id == stack.id) {
            return place;
        }
    }
    return {};
}

void add_gear(Tip& tip, const Holder& holder, const Stack& stack, std::optional<GearPlace> asked) {
    const Content& content = holder.content;
    const Item& item = content.items.at(stack.type);
    const Member& member = holder.member();
    const std::optional<GearPlace> worn = where_worn(member, stack);
    const GearPlace place =
        worn.value_or(asked.value_or(usual_place(content, member, stack.type).value()));
    Member wearing = member;
    std::vector<std::string> displaced;
    if (!worn) {
        if (const auto refusal = unwearable(content, member, stack.type, place)) {
            tip.add({refusal->why, "", TipLine::Kind::Bad});
        }
        for (const Stack& old : wear(content, wearing, stack, place)) {
            displaced.push_back(name_of(content, old));
        }
    }
    if (item.strike) {
        tip.add(deed_lines(content, prepare_attack(content, wearing, place)));
    }
    if (item.kind == ItemKind::Weapon) {
        tip.add({"Grip", grip_text(content, wearing, item.grip)});
    }
    if (item.long_reach) {
        tip.add({"Reaches from the back rank", "", TipLine::Kind::Good});
    }
    if (item.strike) {
        add_part(tip, "While held", trait_lines(content, untold(item.traits, tip.lines)));
    } else {
        tip.add(trait_lines(content, item.traits));
    }
    for (const Enchanting& enchanting : stack.enchantments) {
        const Enchantment& type = content.enchantments.at(enchanting.type);
        Traits traits;
        traits.add(type.traits, enchanting.grade);
        add_part(tip, capitalised(type.prefix + type.suffix), trait_lines(content, traits));
    }
    // Where nothing would come off, its own lines are the whole of the change.
    const bool loosens_grip = in_both_hands(content, member) && !in_both_hands(content, wearing);
    if (!displaced.empty() || loosens_grip) {
        const TipLines changes = differences(content, member, wearing, place);
        add_part(tip, displaced.empty() ? "If worn" : "Instead of " + list_text(displaced),
                 changes.empty() ? TipLines{{"No figure changes"}} : changes);
    }
}

void add_book(Tip& tip, const Holder& holder, const SpellId& id) {
    const Tip spell = spell_tip(holder, id);
    tip.subtitle = spell.subtitle;
    tip.add({"Teaches", spell.title});
    if (knows(holder.content, holder.member(), id)) {
        tip.add({holder.member().name + " knows it already", "", TipLine::Kind::Bad});
    }
    tip.add(spell.lines);
}

} // namespace

Rarity rarity_of(const Content& content, const Stack& stack) {
    if (content.items.at(stack.type).artefact) {
        return Rarity::Artefact;
    }
    return stack.enchantments.empty() ? Rarity::Common : Rarity::Enchanted;
}

Tip stack_tip(const Holder& holder, const Stack& stack, std::optional<GearPlace> place) {
    const Content& content = holder.content;
    const Item& item = content.items.at(stack.type);
    Tip tip{name_of(content, stack), sort_text(content, item), item.icon,
            rarity_of(content, stack)};
    if (item.gear()) {
        add_gear(tip, holder, stack, place);
    } else if (item.kind == ItemKind::Potion) {
        const Prepared potion = prepare_potion(content, holder.party, stack.type);
        tip.add(effect_lines(content, potion.strike.effects, potion.force));
        tip.add({"Recovery", time_text(potion.recovery)});
    } else if (item.kind == ItemKind::Scroll) {
        tip.subtitle = "Scroll · Anyone can read it";
        tip.add(deed_lines(content, prepare_scroll(content, holder.member(), stack.type)));
    } else if (item.kind == ItemKind::Book) {
        add_book(tip, holder, item.spell);
    }
    if (item.kind != ItemKind::Book) {
        tip.tell(item.description);
    }
    if (item.kind != ItemKind::Gold && !item.vital()) {
        tip.foot = fmt::format("Worth {} gold", value_of(content, stack));
    }
    return tip;
}

} // namespace blobber::ui
