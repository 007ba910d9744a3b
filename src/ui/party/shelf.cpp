// Matches stacks with the places that they had.
#include "ui/party/shelf.h"

#include "sim/items/stacks.h"

namespace blobber::ui {

void Shelf::follow(const Content& content, const Stacks& stacks) {
    for (Stack& place : places_) {
        place.count = 0;
    }
    for (const Stack& stack : stacks) {
        auto place = std::ranges::find(places_, stack.id, &Stack::id);
        if (place == places_.end() && !content.items.at(stack.type).gear()) {
            place = std::ranges::find_if(places_, [&](const Stack& old) {
                return old.type == stack.type && find_stack(stacks, old.id) == nullptr;
            });
        }
        (place != places_.end() ? *place : places_.emplace_back()) = stack;
    }
}

Cell shelf_cell(const Page& page, const Stack& place, std::string_view gone) {
    Cell cell = stack_cell(page, place);
    if (!is_gap(place)) {
        return cell;
    }
    return {.id = cell.id, .label = std::string(gone), .picture = cell.picture, .vacant = true};
}

} // namespace blobber::ui
