#include "sim/items/trade.h"

#include "sim/actor/sheet.h"
#include "sim/combat/effects.h"
#include "sim/items/stacks.h"
#include "sim/level/fixture_use.h"
#include "sim/party/care.h"
#include "sim/party/readiness.h"

#include <fmt/core.h>

#include <algorithm>

namespace blobber {
namespace {

/// So many of a shop's latest purchases can be bought back.
constexpr std::size_t SALES_KEPT = 24;

/// Prices are divided by this many hundredths, and offers multiplied by it.
std::int64_t haggling(const Party& party) {
    return 100 + party_stat(party, &Stats::trade);
}

int asked(const Party& party, std::int64_t value, int percent) {
    const std::int64_t divisor = haggling(party);
    return static_cast<int>((value * percent + divisor - 1) / divisor);
}

const Stock& stock_at(const World& world, const Content& content, const FixtureId& shop) {
    return content.stocks.at(level_of(world, content).fixtures.at(shop.text).stock);
}

std::optional<Refusal> not_trading(const World& world, const Content& content,
                                   const FixtureId& shop) {
    const auto& fixtures = level_of(world, content).fixtures;
    const auto found = fixtures.find(shop.text);
    if (found == fixtures.end() || found->second.stock.empty()) {
        return Refusal{"There is no such shop."};
    }
    if (!world.here().fixtures.at(shop.text).used) {
        return Refusal{"You have not seen the wares yet."};
    }
    return refusal(world, content, command::Use{shop});
}

std::optional<Refusal> too_dear(const World& world, const Content& content, std::int64_t price) {
    if (const int gold = count_of(world.party.pack, content.rules.gold); gold < price) {
        return Refusal{fmt::format("It costs {} gold, and you have {}.", price, gold)};
    }
    return std::nullopt;
}

void pay_gold(Scene& scene, int price) {
    use_up(scene.world.party.pack, scene.content.rules.gold, price);
    scene.sound(scene.content.rules.gold_sound, scene.world.party.eye());
}

/// The latest sale of that stack that can be undone.
std::optional<Sale> sale_of(const FixtureState& shop, StackId item) {
    const std::vector<Sale> sales = sales_of(shop);
    const auto found = std::ranges::find(sales, item, &Sale::item);
    return found != sales.end() ? std::optional{*found} : std::nullopt;
}

} // namespace

std::vector<StackId> junk_in(const Party& party, const Content& content) {
    std::vector<StackId> junk;
    for (const Stack& stack : party.pack) {
        if (const Item& item = content.items.at(stack.type);
            item.kind == ItemKind::Treasure && !item.quest && !item.artefact) {
            junk.push_back(stack.id);
        }
    }
    return junk;
}

std::vector<Sale> sales_of(const FixtureState& shop) {
    std::vector<Sale> sales;
    for (auto sale = shop.sales.rbegin(); sale != shop.sales.rend(); ++sale) {
        if (const Stack* stack = find_stack(shop.items, sale->item)) {
            sales.push_back({sale->item, std::min(sale->count, stack->count), sale->price});
        }
    }
    return sales;
}

std::optional<Refusal> refusal(const World& world, const Content& content,
                               const command::BuyBack& buy) {
    if (auto shut = not_trading(world, content, buy.shop)) {
        return shut;
    }
    const std::optional<Sale> sale = sale_of(world.here().fixtures.at(buy.shop.text), buy.item);
    if (!sale) {
        return Refusal{"That cannot be bought back."};
    }
    return too_dear(world, content, std::int64_t{sale->price} * sale->count);
}

void carry_out(Scene& scene, const command::BuyBack& buy) {
    FixtureState& shop = scene.here.fixtures.at(buy.shop.text);
    const Sale sale = *sale_of(shop, buy.item);
    shop.sales.erase(
        std::ranges::find(shop.sales.rbegin(), shop.sales.rend(), buy.item, &Sale::item).base() -
        1);
    pay_gold(scene, sale.price * sale.count);
    gain(scene, take_out(scene.world, shop.items, sale.item, sale.count));
}

int buying_price(const Content& content, const Party& party, const Stock& stock,
                 const Stack& stack) {
    return std::max(asked(party, value_of(content, stack), stock.sells_at), 1);
}

int selling_price(const Content& content, const Party& party, const Stock& stock,
                  const Stack& stack) {
    std::int64_t offer = haggling(party) * value_of(content, stack) * stock.buys_at / 100 / 100;
    offer = std::min<std::int64_t>(offer, buying_price(content, party, stock, stack));
    for (const auto& [id, other] : content.stocks) {
        offer = std::min<std::int64_t>(offer, buying_price(content, party, other, stack));
    }
    return static_cast<int>(offer);
}

int service_price(const Party& party, const Cost& cost) {
    return asked(party, cost.gold, 100);
}

std::optional<Refusal> refusal(const World& world, const Content& content,
                               const command::Buy& buy) {
    if (auto shut = not_trading(world, content, buy.shop)) {
        return shut;
    }
    const Stack* stack = find_stack(world.here().fixtures.at(buy.shop.text).items, buy.item);
    if (stack == nullptr) {
        return Refusal{"That is not for sale."};
    }
    if (buy.count < 1) {
        return Refusal{"The count must be at least 1."};
    }
    if (buy.count > stack->count) {
        return Refusal{fmt::format("The shop has only {}.", stack->count)};
    }
    const std::int64_t each =
        buying_price(content, world.party, stock_at(world, content, buy.shop), *stack);
    return too_dear(world, content, each * buy.count);
}

std::optional<Refusal> refusal(const World& world, const Content& content,
                               const command::Sell& sell) {
    if (auto shut = not_trading(world, content, sell.shop)) {
        return shut;
    }
    if (auto kept = cannot_part_with(world, content, sell.item, sell.count)) {
        return kept;
    }
    const std::int64_t each =
        selling_price(content, world.party, stock_at(world, content, sell.shop),
                      *find_stack(world.party.pack, sell.item));
    if (each == 0) {
        return Refusal{"The shop will pay nothing for that."};
    }
    if (each * sell.count > LARGEST_STACK) {
        return Refusal{"The shop cannot pay for so many at once."};
    }
    return std::nullopt;
}

std::optional<Refusal> refusal(const World& world, const Content& content,
                               const command::Pay& pay) {
    if (auto shut = not_trading(world, content, pay.shop)) {
        return shut;
    }
    if (std::ranges::count(stock_at(world, content, pay.shop).services, pay.service) == 0) {
        return Refusal{"That is not offered here."};
    }
    if (auto unknown = no_such_member(world, pay.hero)) {
        return unknown;
    }
    const Cost& cost = content.costs.at(pay.service);
    if (const Member& member = world.party.members[pay.hero];
        !would_help(content, member, cost.effects)) {
        return Refusal{"It would do nothing for " + member.name + "."};
    }
    return too_dear(world, content, service_price(world.party, cost));
}

void carry_out(Scene& scene, const command::Buy& buy) {
    World& world = scene.world;
    Stack stack = take_out(world, scene.here.fixtures.at(buy.shop.text).items, buy.item, buy.count);
    const Stock& stock = stock_at(world, scene.content, buy.shop);
    pay_gold(scene, buying_price(scene.content, world.party, stock, stack) * buy.count);
    gain(scene, std::move(stack));
}

void carry_out(Scene& scene, const command::Sell& sell) {
    World& world = scene.world;
    Stack stack = take_out(world, world.party.pack, sell.item, sell.count);
    const Stock& stock = stock_at(world, scene.content, sell.shop);
    scene.emit(item_event(scene, EventKind::Parted, stack));
    const int price = selling_price(scene.content, world.party, stock, stack);
    gain(scene, scene.content.rules.gold, price * sell.count);
    FixtureState& shop = scene.here.fixtures.at(sell.shop.text);
    shop.sales.push_back({put(scene.content, shop.items, std::move(stack)), sell.count, price});
    if (shop.sales.size() > SALES_KEPT) {
        shop.sales.erase(shop.sales.begin());
    }
}

void carry_out(Scene& scene, const command::Pay& pay) {
    const Cost& cost = scene.content.costs.at(pay.service);
    pay_gold(scene, service_price(scene.world.party, cost));
    apply_effects(scene, cost.effects, {.cause = cost.name, .position = scene.world.party.eye()},
                  ActorId::of(pay.hero));
}

} // namespace blobber
