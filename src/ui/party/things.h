// How the party's screens show, sort and use items.
#pragma once

#include "ui/kit/cell.h"
#include "ui/party/menu.h"

namespace blobber::ui {

[[nodiscard]] std::string cell_id(const Stack& stack);
/// Dim if it is gear or a book that the chosen member cannot use.
[[nodiscard]] Cell stack_cell(const Page& page, const Stack& stack);
/// "Bone dust", or "3 × Bone dust".
[[nodiscard]] std::string counted_name(const Content& content, const Stack& stack, int count);

[[nodiscard]] std::span<const std::string_view> filter_names();
[[nodiscard]] std::span<const std::string_view> order_names();
/// Those that pass the filter, in order; both are indices of the names above. Never gold.
[[nodiscard]] Stacks arranged(const Content& content, Stacks stacks, int filter = 0, int order = 0);

/// All that the spell does can be seen on the members' cards, so a screen may stay open for it.
[[nodiscard]] bool stays_in_party(const Spell& spell);

/// The word for the obvious use of a thing: "Equip", "Drink". Empty if it has none.
[[nodiscard]] std::string_view verb_for(const Item& item);
/// Puts a thing from the pack to that use, for the chosen member.
void use(Page& page, const Stack& stack);
void equip(Page& page, const Stack& stack, GearPlace place);
/// All that can be done with a thing in the pack.
[[nodiscard]] std::vector<Menu::Entry> uses_of(const Page& page, const Stack& stack);

} // namespace blobber::ui
