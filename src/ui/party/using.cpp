// Turns the use of a thing in the pack into a Command.
#include "sim/actor/order.h"
#include "sim/combat/prepared.h"
#include "sim/items/gear.h"
#include "sim/items/stacks.h"
#include "sim/party/targeting.h"
#include "ui/party/things.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

/// Whose turn a potion or scroll takes: the chosen member's own, unless they are down. At peace,
/// where a turn is worth nothing, anyone who is ready stands in.
Slot handler(const Page& page) {
    const Actor& chosen = page.member().actor;
    const std::vector<Slot> ready = ready_members(page.world);
    const bool stands_in = !chosen.up() || (!chosen.ready() && !hunted(page.world));
    return stands_in && !ready.empty() ? ready.front() : page.hero;
}

bool finds_no_foe(const Page& page, const Strike& strike) {
    if (strike.delivery == Delivery::Burst) {
        return std::ranges::none_of(page.world.here().monsters, [&](const Monster& monster) {
            return !monster.hidden() &&
                   glm::distance(page.world.party.body.position, monster.body.position) <=
                       strike.reach + monster.body.radius;
        });
    }
    return !friendly(strike.delivery) &&
           target_of(page.world, page.content, strike, page.stage.game->choices.aim) == nullptr;
}

void read(Page& page, const Stack& scroll) {
    const command::Read reading{handler(page), scroll.type, page.hero};
    const Member& reader = page.world.party.members.at(reading.member);
    const Spell& spell = page.content.spells.at(page.content.items.at(scroll.type).spell);
    const auto go_ahead = [reading, stays = stays_in_party(spell),
                           done =
                               fmt::format("{} reads {}.", reader.name, spell.name)](Page& later) {
        if (later.give(reading, done) && !stays) {
            later.stage.close = true;
        }
    };
    if (!check(page.world, page.content, reading) &&
        finds_no_foe(page, prepare_scroll(page.content, reader, scroll.type).strike)) {
        page.ask({"Read it at nothing?", spell.name + " has no foe to strike.", "Read"}, go_ahead);
    } else {
        go_ahead(page);
    }
}

/// For gear that has more than one place: each, with words for putting it there.
std::vector<std::pair<GearPlace, std::string>> places_for(const Item& item) {
    if (item.kind == ItemKind::Ring) {
        return {{GearPlace::LeftRing, "Wear on the left"},
                {GearPlace::RightRing, "Wear on the right"}};
    }
    if (item.kind == ItemKind::Weapon && item.grip != Grip::Both) {
        return {{GearPlace::MainHand, "In the main hand"}, {GearPlace::OffHand, "In the off hand"}};
    }
    return {};
}

} // namespace

bool stays_in_party(const Spell& spell) {
    return friendly(spell.strike.delivery) &&
           std::ranges::none_of(spell.strike.effects, [](const Effect& effect) {
               return std::holds_alternative<effect::Leap>(effect) ||
                      std::holds_alternative<effect::Recall>(effect) ||
                      std::holds_alternative<effect::Conjure>(effect);
           });
}

std::string_view verb_for(const Item& item) {
    switch (item.kind) {
    case ItemKind::Potion:
        return "Drink";
    case ItemKind::Scroll:
        return "Read";
    case ItemKind::Book:
        return "Study";
    default:
        return item.gear() ? "Equip" : "";
    }
}

void equip(Page& page, const Stack& stack, GearPlace place) {
    page.give(command::Equip{page.hero, stack.id, place},
              fmt::format("{} equips {}.", page.member().name, name_of(page.content, stack)));
}

void use(Page& page, const Stack& stack) {
    const Item& item = page.content.items.at(stack.type);
    const std::string& name = page.member().name;
    if (const auto place = usual_place(page.content, page.member(), stack.type)) {
        equip(page, stack, *place);
    } else if (item.kind == ItemKind::Potion) {
        page.give(command::Drink{handler(page), stack.type, page.hero},
                  fmt::format("{} drinks {}.", name, item.name));
    } else if (item.kind == ItemKind::Scroll) {
        read(page, stack);
    } else if (item.kind == ItemKind::Book) {
        page.give(command::Study{page.hero, stack.type},
                  fmt::format("{} learns {}.", name, page.content.spells.at(item.spell).name));
    } else {
        page.notice = {item.name + " cannot be worn or used here.", true};
    }
}

std::vector<Menu::Entry> uses_of(const Page& page, const Stack& stack) {
    const Item& item = page.content.items.at(stack.type);
    std::vector<Menu::Entry> entries;
    for (auto& [place, words] : places_for(item)) {
        entries.push_back(Menu::entry(
            std::move(words), [stack, to = place](Page& later) { equip(later, stack, to); }));
    }
    if (entries.empty() && !verb_for(item).empty()) {
        entries.push_back(
            Menu::entry(std::string(verb_for(item)), [stack](Page& later) { use(later, stack); }));
    }
    if (item.vital()) {
        return entries;
    }
    entries.push_back({[several = stack.count > 1](int count) {
                           return several ? fmt::format("Drop {}", count) : "Drop";
                       },
                       [stack](Page& later, int count) {
                           later.give(command::Drop{stack.id, count},
                                      counted_name(later.content, stack, count) +
                                          " lies at the party's feet.");
                       }});
    return entries;
}

} // namespace blobber::ui
