// A shop: its wares and services beside the party's pack, each with its price.
#include "sim/items/stacks.h"
#include "sim/items/trade.h"
#include "ui/kit/icon_row.h"
#include "ui/party/junk.h"
#include "ui/party/opened.h"
#include "ui/party/shelf.h"
#include "ui/party/surround.h"
#include "ui/tips/tip_card.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

constexpr float COLUMN_WIDTH = 344;
constexpr float HEADING_HEIGHT = 32;
constexpr float SHOP_BUTTONS_HEIGHT = 40;
constexpr Rows GOODS_ROWS{6, 74};
constexpr Rows SERVICE_ROWS{2, 54};

enum class Side : std::uint8_t { Buying, Selling };

Tint price_tint(const Page& page, int price) {
    return price > count_of(page.world.party.pack, page.content.rules.gold) ? tint::HARM
                                                                            : tint::GOLD;
}

/// The buying or selling of one stack.
struct Deal {
    FixtureId shop;
    Side side{};
    Stack stack;
    int price{};

    [[nodiscard]] std::string_view verb() const { return side == Side::Buying ? "Buy" : "Sell"; }

    void strike(Page& page, int count) const {
        const bool buying = side == Side::Buying;
        page.give(buying ? Command{command::Buy{shop, stack.id, count}}
                         : Command{command::Sell{shop, stack.id, count}},
                  fmt::format("{} {} for {} gold.", buying ? "Bought" : "Sold",
                              counted_name(page.content, stack, count),
                              std::int64_t{price} * count));
    }

    [[nodiscard]] Menu::Entry entry() const {
        return {[*this](int count) {
                    return fmt::format("{} {} for {} gold", verb(), count,
                                       std::int64_t{price} * count);
                },
                [*this](Page& page, int count) { strike(page, count); }};
    }
};

/// One side's stacks, and the first of its rows that is in sight.
struct Goods {
    Shelf shelf;
    int first{};
};

class Shop : public Screen {
public:
    Shop(PartyMemory& memory, FixtureId shop) : memory_(&memory), shop_(std::move(shop)) {}

    [[nodiscard]] std::string_view name() const override { return "shop"; }
    [[nodiscard]] Needs needs() const override { return WIDE_PANEL; }

    void build(Stage& stage) override {
        if (close_if_left(stage, level_, shop_)) {
            return;
        }
        PanelPlaces places = party_panel(stage.canvas);
        Page page{stage, stage.content, stage.game->world, places.room, memory_->hero, notice_};
        begin_page(page);
        const Stock& stock = page.content.stocks.at(
            level_of(page.world, page.content).fixtures.at(shop_.text).stock);
        stage.canvas.text(places.head, stock.name, text::HEADING);
        show_purse(page, places.head.cut_right(TIP_WIDTH).inset(0, 2));
        close_button(page, places.foot);
        show_members(page);

        tip_ = {stock.name, "Buys and sells"};
        tip_.tell(stock.greeting);
        Rect room = page.room;
        Rect wares = room.cut_left(COLUMN_WIDTH);
        room.cut_left(PANE_GAP);
        const int service_rows =
            std::min(page_count(static_cast<int>(stock.services.size()), 2), 3);
        const Rect services = wares.cut_bottom(
            stock.services.empty()
                ? 0
                : HEADING_HEIGHT + 14 + SERVICE_ROWS.pitch * static_cast<float>(service_rows));
        stage.form.begin_pane();
        stage.form.start_here();
        show_goods(page, wares, stock, Side::Buying);
        show_services(page, services, stock);
        stage.form.begin_pane();
        Rect pack = room.cut_left(COLUMN_WIDTH);
        Rect buttons = pack.cut_bottom(SHOP_BUTTONS_HEIGHT + 6).cut_bottom(SHOP_BUTTONS_HEIGHT);
        show_goods(page, pack, stock, Side::Selling);
        offer_to_sell_junk(page, buttons.cut_left(COLUMN_WIDTH / 2).inset(2, 0), shop_, stock,
                           tip_);
        offer_to_buy_back(page, buttons.inset(2, 0));
        show_tip(stage.canvas, room.cut_right(TIP_WIDTH), menu_.is_open() ? menu_.tip() : tip_);
        menu_.show(page);
        end_page(page, places.foot);
    }

private:
    void offer_to_buy_back(Page& page, Rect rect) {
        const bool any = !sales_of(page.world.here().fixtures.at(shop_.text)).empty();
        if (page.stage.form.button(rect, {"Buy back", any})) {
            page.stage.open = buy_back_screen(*memory_, shop_);
        }
    }

    void show_goods(Page& page, Rect room, const Stock& stock, Side side) {
        const bool buying = side == Side::Buying;
        const Party& party = page.world.party;
        column_heading(page.stage.canvas, room, buying ? "For sale" : "Your pack");
        Stacks goods = arranged(
            page.content, buying ? page.world.here().fixtures.at(shop_.text).items : party.pack);
        std::erase_if(goods, [&](const Stack& stack) {
            return !buying && cannot_part_with(page.world, page.content, stack.id, 1);
        });
        auto& [shelf, first] = sides_.at(static_cast<std::size_t>(side));
        shelf.follow(page.content, goods);
        std::vector<Deal> deals;
        std::vector<Cell> shown;
        for (const Stack& stack : shelf.places()) {
            const int price =
                (buying ? buying_price : selling_price)(page.content, party, stock, stack);
            deals.push_back({shop_, side, stack, price});
            Cell& cell = shown.emplace_back(shelf_cell(page, stack, buying ? "Sold out" : "Sold"));
            // A stack keeps its id as it changes hands, and the focus must not go with it.
            cell.id += buying ? " for sale" : "";
            if (is_gap(stack)) {
                cell.caption = "Sold";
            } else {
                cell.caption = std::to_string(price);
                cell.caption_tint = buying ? price_tint(page, price) : tint::GOLD;
            }
        }
        if (const auto picked = cells(page.stage.canvas, page.stage.form, room.inset(4), shown,
                                      first, GOODS_ROWS)) {
            haggle(page, deals.at(picked->index), picked->pressed);
        }
    }

    void haggle(Page& page, const Deal& deal, bool pressed) {
        tip_ = stack_tip(page.holder(), deal.stack);
        if (is_gap(deal.stack)) {
            tip_.foot = deal.side == Side::Buying ? "Sold out" : "Sold";
            return;
        }
        tip_.foot = fmt::format("{} for {} gold", deal.verb(), deal.price);
        page.prompts.push_back({Action::MenuAccept, deal.verb()});
        const bool several = deal.stack.count > 1;
        if (several) {
            page.prompts.push_back({Action::Options, "Several"});
        }
        // A shop keeps its sales only until it restocks, so a rare thing is not sold by one slip.
        const bool asks = deal.side == Side::Selling && tip_.rarity != Rarity::Common;
        if ((pressed && asks) || (several && page.stage.form.pressed(Action::Options))) {
            menu_.open(page, tip_, {deal.entry()}, deal.stack.count);
        } else if (pressed) {
            deal.strike(page, 1);
        }
    }

    void show_services(Page& page, Rect room, const Stock& stock) {
        if (stock.services.empty()) {
            return;
        }
        room.cut_top(6);
        column_heading(page.stage.canvas, room, "Services for " + page.member().name);
        std::vector<Cell> shown;
        for (const CostId& id : stock.services) {
            const Cost& cost = page.content.costs.at(id);
            const int price = service_price(page.world.party, cost);
            shown.push_back({.id = "service " + id.text,
                             .label = cost.name,
                             .picture = picture_of(cost.icon),
                             .caption = fmt::format("{} gold", price),
                             .caption_tint = price_tint(page, price),
                             .dim = !would_help(page.content, page.member(), cost.effects)});
        }
        const auto picked = cells(page.stage.canvas, page.stage.form, room.inset(4), shown,
                                  first_service_, SERVICE_ROWS);
        if (!picked) {
            return;
        }
        const CostId& id = stock.services.at(picked->index);
        const Cost& cost = page.content.costs.at(id);
        tip_ = {.title = cost.name,
                .subtitle = "For " + page.member().name,
                .icon = cost.icon,
                .lines = effect_lines(page.content, cost.effects),
                .foot = shown.at(picked->index).caption};
        tip_.tell(cost.description);
        page.prompts.push_back({Action::MenuAccept, "Pay"});
        if (picked->pressed) {
            page.give(command::Pay{shop_, id, page.hero},
                      fmt::format("Paid {} for {}.", tip_.foot, page.member().name));
        }
    }

    PartyMemory* memory_;
    std::optional<LevelId> level_;
    FixtureId shop_;
    Notice notice_;
    /// Of this frame.
    Tip tip_;
    /// By Side.
    std::array<Goods, 2> sides_;
    int first_service_{};
    Menu menu_;
};

} // namespace

std::unique_ptr<Screen> shop_screen(PartyMemory& memory, FixtureId shop) {
    return std::make_unique<Shop>(memory, std::move(shop));
}

} // namespace blobber::ui
