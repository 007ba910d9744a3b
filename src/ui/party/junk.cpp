// Prices the party's junk, and sells it.
#include "ui/party/junk.h"

#include "sim/items/stacks.h"
#include "sim/items/trade.h"
#include "ui/party/things.h"

#include <fmt/format.h>

namespace blobber::ui {

void offer_to_sell_junk(Page& page, Rect rect, const FixtureId& shop, const Stock& stock,
                        Tip& tip) {
    constexpr std::string_view LABEL = "Sell junk";
    // Never disabled: the focus would pass to the pack, where a second press sells something else.
    const bool pressed = page.stage.form.button(rect, {LABEL});
    if (page.stage.form.focused() != LABEL) {
        return;
    }
    const Party& party = page.world.party;
    tip = {std::string(LABEL), "All that is good only for selling"};
    std::vector<Command> sales;
    std::int64_t total = 0;
    for (const StackId id : junk_in(party, page.content)) {
        const Stack& stack = *find_stack(party.pack, id);
        if (const Command sell = command::Sell{shop, id, stack.count};
            !check(page.world, page.content, sell)) {
            const std::int64_t price =
                std::int64_t{selling_price(page.content, party, stock, stack)} * stack.count;
            tip.add({counted_name(page.content, stack, stack.count), std::to_string(price)});
            total += price;
            sales.push_back(sell);
        }
    }
    tip.foot = sales.empty() ? "You carry none" : fmt::format("Sell for {} gold", total);
    if (pressed && sales.empty()) {
        page.notice = {"You carry no junk.", true};
    } else if (pressed) {
        for (const Command& sell : sales) {
            page.give(sell, fmt::format("Sold your junk for {} gold.", total));
        }
    }
}

} // namespace blobber::ui
