// What a chest holds: take it all with one press, or one stack at a time.
#include "sim/items/stacks.h"
#include "sim/level/fixture_use.h"
#include "ui/hud/wording.h"
#include "ui/kit/fittings.h"
#include "ui/kit/key_cap.h"
#include "ui/party/opened.h"
#include "ui/party/shelf.h"
#include "ui/party/surround.h"
#include "ui/tips/tip_card.h"

namespace blobber::ui {
namespace {

constexpr Vec2 ROOM{700, 560};
constexpr Rows HOARD_ROWS{1, 60};

class Chest : public Screen {
public:
    Chest(PartyMemory& memory, FixtureId chest) : memory_(&memory), chest_(std::move(chest)) {}

    [[nodiscard]] std::string_view name() const override { return "chest"; }
    [[nodiscard]] Needs needs() const override {
        return {.area = {LEAST_AREA.x, WIDE_PANEL.area.y},
                .hides_party = true,
                .context = Context::Party};
    }

    void build(Stage& stage) override {
        if (close_if_left(stage, level_, chest_)) {
            return;
        }
        PanelPlaces places = party_panel(stage.canvas, ROOM);
        Page page{stage, stage.content, stage.game->world, places.room, memory_->hero, notice_};
        begin_page(page);
        const Fixture& chest = level_of(page.world, page.content).fixtures.at(chest_.text);
        show_judge(page, places.head.cut_right(TIP_WIDTH));
        places.head.cut_right(PANE_GAP);
        stage.canvas.text(
            places.head,
            capitalised(chest.name.empty() ? page.content.props.at(chest.type).name : chest.name),
            text::HEADING);
        close_button(page, places.foot);
        stage.form.start_here();

        const Stacks& stacks = page.world.here().fixtures.at(chest_.text).items;
        Rect room = page.room;
        const Rect side = room.cut_right(TIP_WIDTH);
        room.cut_right(PANE_GAP);
        offer_all(page, room.cut_top(BUTTON_PITCH + 2).cut_top(BUTTON_HEIGHT), !stacks.empty());
        const Stack* shown = show_hoard(page, room.inset(4), stacks);
        if (shown != nullptr) {
            show_tip(stage.canvas, side, stack_tip(page.holder(), *shown));
        } else {
            card(stage.canvas, side);
            stage.canvas.text(room, "Nothing is left.", text::BODY.tinted(tint::MUTED));
        }
        end_page(page, places.foot);
        shown_ = true;
    }

private:
    void offer_all(Page& page, Rect place, bool any) const {
        Form& form = page.stage.form;
        if (form.button(place, {"Take all", any}) ||
            (any && shown_ && form.pressed(Action::Options))) {
            page.stage.close = page.give(command::Take{chest_});
        }
        if (any) {
            const bool focused = form.focused() == "Take all";
            page.prompts = {{focused ? Action::MenuAccept : Action::Options, "Take all"}};
        }
    }

    /// Answers the stack that has the focus, or else the dearest.
    const Stack* show_hoard(Page& page, Rect place, const Stacks& stacks) {
        shelf_.follow(page.content, stacks);
        std::vector<Cell> shown;
        for (const Stack& stack : shelf_.places()) {
            Cell& cell = shown.emplace_back(shelf_cell(page, stack, "Taken"));
            cell.caption = is_gap(stack) ? "" : stack_tip(page.holder(), stack).subtitle;
            cell.dim = false;
        }
        const auto picked =
            cells(page.stage.canvas, page.stage.form, place, shown, first_, HOARD_ROWS);
        if (!picked) {
            const auto best = std::ranges::max_element(
                stacks, {}, [&](const Stack& stack) { return value_of(page.content, stack); });
            return best != stacks.end() ? &*best : nullptr;
        }
        const Stack& stack = shelf_.places().at(picked->index);
        if (!is_gap(stack)) {
            page.prompts.insert(page.prompts.begin(), {Action::MenuAccept, "Take"});
            if (picked->pressed && page.give(command::Take{chest_, stack.id})) {
                page.stage.close = stacks.size() == 1;
            }
        }
        return &stack;
    }

    /// Whose hands the tip is worked out for.
    static void show_judge(Page& page, Rect row) {
        Canvas& canvas = page.stage.canvas;
        key_cap(canvas, row.inset(0, 9), Action::PreviousHero, Align::Left);
        key_cap(canvas, row.inset(0, 9), Action::NextHero, Align::Right);
        row = row.inset(48, 0);
        framed(canvas, row.cut_left(row.height), picture_of(page.member().portrait), false);
        canvas.text(row.inset(8, 0), "For " + page.member().name, text::BODY.sized(20));
    }

    PartyMemory* memory_;
    std::optional<LevelId> level_;
    FixtureId chest_;
    Notice notice_;
    Shelf shelf_;
    int first_{};
    /// Until it is, no press can be meant for it.
    bool shown_ = false;
};

} // namespace

bool close_if_left(Stage& stage, std::optional<LevelId>& opened_in, const FixtureId& fixture) {
    const World& world = stage.game->world;
    stage.close = std::exchange(opened_in, world.level).value_or(world.level) != world.level ||
                  !within_reach(world, stage.content, fixture, world.party.eye());
    return stage.close;
}

std::unique_ptr<Screen> chest_screen(PartyMemory& memory, FixtureId chest) {
    return std::make_unique<Chest>(memory, std::move(chest));
}

std::unique_ptr<Screen> opened_screen(PartyMemory& memory, const Content& content,
                                      const World& world, const FixtureId& fixture) {
    const bool sells = !level_of(world, content).fixtures.at(fixture.text).stock.empty();
    return sells ? shop_screen(memory, fixture) : chest_screen(memory, fixture);
}

} // namespace blobber::ui
