// The inventory: the chosen member's doll, the party's pack, and moving things between them.
#include "sim/items/gear.h"
#include "sim/items/stacks.h"
#include "ui/kit/key_cap.h"
#include "ui/party/doll.h"
#include "ui/party/party_screens.h"
#include "ui/party/shelf.h"
#include "ui/party/surround.h"
#include "ui/party/tab.h"
#include "ui/tips/tip_card.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

constexpr Rows PACK_ROWS{7, 58};
constexpr float PACK_HEIGHT = 8 * PACK_ROWS.pitch;

void unequip(Page& page, GearPlace place) {
    const std::string name = name_of(page.content, page.member().gear[place].value());
    page.give(command::Unequip{page.hero, place}, name + " goes into the pack.");
}

/// What the pointer has hold of: something in the pack, or something worn in `place`.
struct Load {
    const Stack* stack{};
    std::optional<GearPlace> place;
};

Load load_of(const Page& page, const std::optional<Focus::Carry>& carry) {
    if (!carry) {
        return {};
    }
    for (const GearPlace place : GEAR_PLACES) {
        if (const auto& worn = page.member().gear[place]; worn && Doll::id_of(place) == carry->id) {
            return {&*worn, place};
        }
    }
    const Stacks& pack = page.world.party.pack;
    const auto found = std::ranges::find(pack, carry->id, cell_id);
    return {found != pack.end() ? &*found : nullptr};
}

/// Something worn goes to another place or member by way of the pack, if both steps can be taken.
void hand_over(Page& page, const Load& load, Slot to, GearPlace place) {
    const command::Unequip off{page.hero, load.place.value()};
    const command::Equip on{to, load.stack->id, place};
    if (page.give_all({off, on}, fmt::format("{} equips {}.", page.world.party.members.at(to).name,
                                             name_of(page.content, *load.stack)))) {
        page.hero = to;
    }
}

void drop_on_card(Page& page, const Load& load, Slot slot) {
    if (!load.place) {
        page.hero = slot;
        use(page, *load.stack);
    } else if (slot != page.hero) {
        const Member& other = page.world.party.members.at(slot);
        hand_over(page, load, slot, usual_place(page.content, other, load.stack->type).value());
    }
}

void drop_on_doll(Page& page, const Load& load, std::optional<GearPlace> place) {
    if (load.place) {
        if (place && place != load.place) {
            hand_over(page, load, page.hero, *place);
        }
    } else if (place && page.content.items.at(load.stack->type).gear()) {
        equip(page, *load.stack, *place);
    } else {
        use(page, *load.stack);
    }
}

class Inventory : public Tab {
public:
    explicit Inventory(PartyMemory& memory) : memory_(&memory), seen_(memory.seen) {}

    void build(Page& page) override {
        Form& form = page.stage.form;
        memory_->see(page.world.party);
        Rect room = page.room;
        const Doll doll(room.cut_left(DOLL_WIDTH));
        const Rect tip_place = room.cut_right(TIP_WIDTH);
        const Rect pack_place = room.inset(PANE_GAP, 0);

        const Load load = load_of(page, form.carried());
        std::optional<Tip> tip;
        if (const auto touched = doll.show(page, load.stack)) {
            tip = work_place(page, *touched);
        }
        form.begin_pane();
        if (const std::optional<Stack> stack = show_pack(page, pack_place)) {
            const auto over = form.carried() ? doll.place_at(form.carried()->at) : std::nullopt;
            const bool fits = over && !unwearable(page.content, page.member(), stack->type, *over);
            tip = stack_tip(page.holder(), *stack, fits ? over : std::nullopt);
            if (is_new(*stack)) {
                tip->foot = tip->foot.empty() ? "✦ New" : "✦ New · " + tip->foot;
            }
        }
        show_tip(page.stage.canvas, tip_place,
                 menu_.is_open() ? menu_.tip() : tip.value_or(help(page)));
        menu_.show(page);

        if (load.stack != nullptr) {
            const Rect at = Rect::around(form.carried()->at, Vec2{64});
            page.stage.canvas.glow(at.inset(-16), tint::BLACK.faded(0.8F));
            page.stage.canvas.picture(at, stack_cell(page, *load.stack).picture);
        }
        if (const Load dropped = load_of(page, form.dropped()); dropped.stack != nullptr) {
            let_go(page, dropped, doll, pack_place);
        }
    }

private:
    static Tip help(const Page& page) {
        Tip tip{"The pack", "Shared by the whole party"};
        tip.add({"Choose a thing to equip, drink, read or study it."});
        if (page.stage.canvas.hints().device != Device::Pad) {
            tip.tell("Or drag it to its place on the figure, or onto any hero's portrait.");
        }
        return tip;
    }

    static void let_go(Page& page, const Load& load, const Doll& doll, Rect pack_place) {
        const Vec2 at = page.stage.form.dropped().value().at;
        for (Slot slot = 0; slot < std::ssize(page.cards); ++slot) {
            if (page.cards.at(slot).contains(at)) {
                drop_on_card(page, load, slot);
            }
        }
        if (doll.contains(at)) {
            drop_on_doll(page, load, doll.place_at(at));
        } else if (load.place && pack_place.contains(at)) {
            unequip(page, *load.place);
        }
    }

    static Tip work_place(Page& page, Doll::Touched touched) {
        const std::optional<Stack>& worn = page.member().gear[touched.place];
        if (!worn) {
            return vacancy_tip(touched.place);
        }
        page.prompts.push_back({Action::MenuAccept, "Take off"});
        if (touched.pressed) {
            unequip(page, touched.place);
        }
        return stack_tip(page.holder(), *worn);
    }

    [[nodiscard]] bool is_new(const Stack& stack) const {
        const auto seen = seen_.find(stack.id);
        return stack.count > (seen != seen_.end() ? seen->second : 0);
    }

    /// Answers the stack that has the focus.
    std::optional<Stack> show_pack(Page& page, Rect room) {
        Form& form = page.stage.form;
        if (form.chips(room.cut_top(38).cut_top(28), filter_names(), memory_->filter,
                       Action::Filter)) {
            first_ = 0;
        }
        if (const std::pair view{memory_->filter, memory_->order};
            std::exchange(view_, view) != view) {
            shelf_ = {};
        }
        shelf_.follow(page.content, arranged(page.content, page.world.party.pack, memory_->filter,
                                             memory_->order));
        std::vector<Cell> shown;
        for (const Stack& stack : shelf_.places()) {
            Cell& cell = shown.emplace_back(shelf_cell(page, stack, "Empty"));
            cell.portable = !is_gap(stack);
            cell.badge = is_new(stack) ? "New" : "";
        }
        form.start_here();
        const auto picked = cells(page.stage.canvas, form, room.cut_top(PACK_HEIGHT + 8).inset(4),
                                  shown, first_, PACK_ROWS);
        show_pack_foot(page, room.cut_bottom(38));
        if (!picked || is_gap(shelf_.places().at(picked->index))) {
            return {};
        }
        const Stack& stack = shelf_.places().at(picked->index);
        work_stack(page, stack, picked->pressed);
        return stack;
    }

    void show_pack_foot(Page& page, Rect row) {
        Form& form = page.stage.form;
        const std::string label = "Sort: " + std::string(order_names()[memory_->order]);
        if (form.button(row.cut_right(176), {label, true, "sort", true}) ||
            form.pressed(Action::Sort)) {
            memory_->order = wrapped(memory_->order + 1, static_cast<int>(order_names().size()));
        }
        key_cap(page.stage.canvas, row.cut_right(44).inset(4, 8), Action::Sort, Align::Right);
        show_purse(page, row);
    }

    void work_stack(Page& page, const Stack& stack, bool pressed) {
        const std::string_view verb = verb_for(page.content.items.at(stack.type));
        if (!verb.empty()) {
            page.prompts.push_back({Action::MenuAccept, verb});
        }
        page.prompts.push_back({Action::Options, "More"});
        if (pressed && !verb.empty()) {
            use(page, stack);
        } else if (pressed || page.stage.form.pressed(Action::Options)) {
            if (std::vector<Menu::Entry> uses = uses_of(page, stack); !uses.empty()) {
                menu_.open(page, stack_tip(page.holder(), stack), std::move(uses), stack.count);
            }
        }
    }

    PartyMemory* memory_;
    /// As it was when the tab opened: what is new stays marked until the tab is left.
    std::map<StackId, int> seen_;
    Shelf shelf_;
    /// The filter and the order by which the shelf was filled.
    std::pair<int, int> view_;
    int first_{};
    Menu menu_;
};

} // namespace

std::unique_ptr<Tab> inventory_tab(PartyMemory& memory) {
    return std::make_unique<Inventory>(memory);
}

} // namespace blobber::ui
