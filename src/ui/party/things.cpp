// Filters, sorts and pictures stacks.
#include "ui/party/things.h"

#include "sim/actor/sheet.h"
#include "sim/items/gear.h"
#include "sim/items/stacks.h"
#include "sim/party/growth.h"
#include "ui/tips/tip_card.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

constexpr auto FILTER_NAMES = std::to_array<std::string_view>(
    {"All", "Arms", "Armour", "Jewels", "Potions", "Magic", "Other"});
/// The first and the last kind that each lets through.
constexpr std::array<std::pair<ItemKind, ItemKind>, FILTER_NAMES.size()> FILTER_KINDS{{
    {ItemKind::Weapon, ItemKind::Keycard},
    {ItemKind::Weapon, ItemKind::Bow},
    {ItemKind::Shield, ItemKind::Cloak},
    {ItemKind::Amulet, ItemKind::Ring},
    {ItemKind::Potion, ItemKind::Potion},
    {ItemKind::Scroll, ItemKind::Book},
    {ItemKind::Reagent, ItemKind::Keycard},
}};

enum class Order : std::uint8_t { Kind, Newest, Value, Name };
constexpr auto ORDER_NAMES = std::to_array<std::string_view>({"Kind", "Newest", "Value", "Name"});

bool beyond(const Page& page, const Stack& stack) {
    const Content& content = page.content;
    const Item& item = content.items.at(stack.type);
    if (const auto place = usual_place(content, page.member(), stack.type)) {
        return unwearable(content, page.member(), stack.type, *place).has_value();
    }
    if (item.kind != ItemKind::Book) {
        return false;
    }
    const Spell& spell = content.spells.at(item.spell);
    return knows(content, page.member(), item.spell) ||
           (!spell.school.empty() &&
            unskilled(content, page.member(), content.schools.at(spell.school).skill, spell.rank));
}

} // namespace

std::string cell_id(const Stack& stack) {
    return fmt::format("stack {}", stack.id.number);
}

Cell stack_cell(const Page& page, const Stack& stack) {
    const Rarity rarity = rarity_of(page.content, stack);
    return {.id = cell_id(stack),
            .label = name_of(page.content, stack),
            .picture = picture_of(page.content.items.at(stack.type).icon),
            .count = stack.count,
            .lustre = rarity == Rarity::Common ? std::nullopt : std::optional{tint_of(rarity)},
            .dim = beyond(page, stack)};
}

std::string counted_name(const Content& content, const Stack& stack, int count) {
    const std::string name = name_of(content, stack);
    return count > 1 ? fmt::format("{} × {}", count, name) : name;
}

std::span<const std::string_view> filter_names() {
    return FILTER_NAMES;
}

std::span<const std::string_view> order_names() {
    return ORDER_NAMES;
}

Stacks arranged(const Content& content, Stacks stacks, int filter, int order) {
    const auto item = [&content](const Stack& stack) -> const Item& {
        return content.items.at(stack.type);
    };
    std::erase_if(stacks, [&, kinds = FILTER_KINDS.at(filter)](const Stack& stack) {
        const ItemKind kind = item(stack).kind;
        return kind == ItemKind::Gold || kind < kinds.first || kind > kinds.second;
    });
    const auto sort_by = [&stacks](auto key) { std::ranges::stable_sort(stacks, {}, key); };
    switch (static_cast<Order>(order)) {
    case Order::Kind:
        sort_by([&](const Stack& stack) {
            return std::tie(item(stack).kind, item(stack).skill, item(stack).name);
        });
        break;
    case Order::Newest:
        std::ranges::reverse(stacks);
        break;
    case Order::Value:
        sort_by([&](const Stack& stack) { return -value_of(content, stack); });
        break;
    case Order::Name:
        sort_by([&](const Stack& stack) { return name_of(content, stack); });
        break;
    }
    return stacks;
}

} // namespace blobber::ui
