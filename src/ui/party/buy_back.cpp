// What the party has sold to a shop, to be bought back for what it fetched.
#include "sim/items/stacks.h"
#include "sim/items/trade.h"
#include "ui/party/opened.h"
#include "ui/party/shelf.h"
#include "ui/party/surround.h"
#include "ui/tips/tip_card.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

constexpr Vec2 SALES_ROOM{700, 560};
constexpr Rows SALE_ROWS{1, 60};

class SalesScreen : public Screen {
public:
    SalesScreen(PartyMemory& memory, FixtureId shop) : memory_(&memory), shop_(std::move(shop)) {}

    [[nodiscard]] std::string_view name() const override { return "buy-back"; }
    [[nodiscard]] Needs needs() const override { return WIDE_PANEL; }

    void build(Stage& stage) override {
        if (close_if_left(stage, level_, shop_)) {
            return;
        }
        PanelPlaces places = party_panel(stage.canvas, SALES_ROOM);
        Page page{stage, stage.content, stage.game->world, places.room, memory_->hero, notice_};
        begin_page(page);
        show_purse(page, places.head.cut_right(TIP_WIDTH).inset(0, 2));
        stage.canvas.text(places.head, "Buy back", text::HEADING);
        close_button(page, places.foot);
        stage.form.start_here();
        Tip tip{"Buy back", "For what it fetched"};
        const Rect beside = page.room.cut_right(TIP_WIDTH);
        page.room.cut_right(PANE_GAP);
        show_sales(page, tip);
        show_tip(stage.canvas, beside, tip);
        end_page(page, places.foot);
    }

private:
    /// Follows the latest sale of each stack, and answers what each would cost.
    std::map<StackId, std::int64_t> follow_sales(const Page& page) {
        const FixtureState& shop = page.world.here().fixtures.at(shop_.text);
        std::map<StackId, std::int64_t> costs;
        Stacks sold;
        for (const Sale& sale : sales_of(shop)) {
            if (costs.try_emplace(sale.item, std::int64_t{sale.price} * sale.count).second) {
                sold.push_back(*find_stack(shop.items, sale.item));
                sold.back().count = sale.count;
            }
        }
        shelf_.follow(page.content, sold);
        return costs;
    }

    void show_sales(Page& page, Tip& tip) {
        std::map<StackId, std::int64_t> costs = follow_sales(page);
        std::vector<Cell> shown;
        for (const Stack& stack : shelf_.places()) {
            Cell& cell = shown.emplace_back(shelf_cell(page, stack, "Bought back"));
            cell.caption = is_gap(stack) ? "" : fmt::format("{} gold", costs[stack.id]);
            cell.caption_tint = tint::GOLD;
        }
        const auto picked =
            cells(page.stage.canvas, page.stage.form, page.room.inset(4), shown, first_, SALE_ROWS);
        if (!picked || is_gap(shelf_.places().at(picked->index))) {
            return;
        }
        const Stack& stack = shelf_.places().at(picked->index);
        tip = stack_tip(page.holder(), stack);
        tip.foot = fmt::format("Buy back for {} gold", costs[stack.id]);
        page.prompts.push_back({Action::MenuAccept, "Buy back"});
        if (picked->pressed) {
            page.give(
                command::BuyBack{shop_, stack.id},
                fmt::format("Bought back {}.", counted_name(page.content, stack, stack.count)));
        }
    }

    PartyMemory* memory_;
    std::optional<LevelId> level_;
    FixtureId shop_;
    Notice notice_;
    Shelf shelf_;
    int first_{};
};

} // namespace

std::unique_ptr<Screen> buy_back_screen(PartyMemory& memory, FixtureId shop) {
    return std::make_unique<SalesScreen>(memory, std::move(shop));
}

} // namespace blobber::ui
