// The party screen: a strip of tabs over the members and the open tab.
#include "ui/party/party_screens.h"
#include "ui/party/surround.h"
#include "ui/party/tab.h"

namespace blobber::ui {
namespace {

struct TabRow {
    std::string_view name;
    std::string_view title;
    Action key{};
    std::unique_ptr<Tab> (*make)(PartyMemory&){};
};

/// In the order of PartyTab.
constexpr std::array TABS{
    TabRow{"inventory", "Inventory", Action::Inventory, inventory_tab},
    TabRow{"character", "Character", Action::Character,
           [](PartyMemory&) { return character_tab(); }},
    TabRow{"spell-book", "Spell book", Action::SpellBook,
           [](PartyMemory&) { return spell_book_tab(); }},
    TabRow{"crafting", "Crafting", Action::Crafting, [](PartyMemory&) { return crafting_tab(); }},
    TabRow{"map", "Map", Action::Map, map_tab},
    TabRow{"bestiary", "Bestiary", Action::Bestiary, [](PartyMemory&) { return bestiary_tab(); }},
    TabRow{"journal", "Journal", Action::Journal, journal_tab}};

/// The spell book has changed the chosen member by itself.
struct Loan {
    Slot from{};
    Slot to{};
};

class PartyScreen : public Screen {
public:
    PartyScreen(PartyMemory& memory, PartyTab tab)
        : memory_(&memory), open_(static_cast<int>(tab)), tab_(TABS.at(open_).make(memory)) {}

    [[nodiscard]] std::string_view name() const override { return TABS.at(open_).name; }
    [[nodiscard]] Needs needs() const override { return WIDE_PANEL; }

    void build(Stage& stage) override {
        PanelPlaces places = party_panel(stage.canvas);
        Page page{stage, stage.content, stage.game->world, places.room, memory_->hero, notice_};
        page.agreed = &agreed_;
        begin_page(page);
        if (std::exchange(fresh_, false) && open_ == static_cast<int>(PartyTab::SpellBook)) {
            turn_to_caster(page);
        }
        const int wanted = show_strip(stage, places.head);
        close_button(page, places.foot);
        if (wanted != open_) {
            turn_to(stage, wanted);
            return;
        }
        stage.close |= stage.form.pressed(TABS.at(open_).key);
        if (const PageAct act = std::exchange(agreed_, {})) {
            act(page);
            stage.stale = true;
        }
        if (tab_->shows_members()) {
            show_members(page);
        }
        stage.form.begin_pane();
        stage.form.start_here();
        tab_->build(page);
        end_page(page, places.foot);
        if (stage.close) {
            end_loan();
        }
    }

private:
    /// Answers the tab that is to be open.
    int show_strip(Stage& stage, Rect strip) const {
        std::array<std::string_view, TABS.size()> titles;
        std::ranges::transform(TABS, titles.begin(), &TabRow::title);
        int wanted = open_;
        stage.form.tabs(strip.inset(20, 0), titles, wanted);
        for (int index = 0; index < std::ssize(TABS); ++index) {
            if (index != open_ && stage.form.pressed(TABS.at(index).key)) {
                stage.form.sound("page");
                wanted = index;
            }
        }
        return wanted;
    }

    /// One who knows no spell lends the book to the caster.
    void turn_to_caster(Page& page) {
        if (const std::optional<Slot> caster = page.stage.game->caster();
            caster && page.member().spells.empty()) {
            loan_ = {std::exchange(page.hero, *caster), *caster};
        }
    }

    /// A look into the book must not change whose things the other screens show.
    void end_loan() {
        if (const auto loan = std::exchange(loan_, {}); loan && loan->to == memory_->hero) {
            memory_->hero = loan->from;
        }
    }

    void turn_to(Stage& stage, int tab) {
        end_loan();
        fresh_ = true;
        open_ = tab;
        tab_ = TABS.at(tab).make(*memory_);
        notice_ = {};
        stage.form.focus(stage.form.focused() == TABS_ID ? TABS_ID : "");
    }

    PartyMemory* memory_;
    int open_;
    std::unique_ptr<Tab> tab_;
    Notice notice_;
    PageAct agreed_;
    /// The open tab has yet to be laid out.
    bool fresh_ = true;
    std::optional<Loan> loan_;
};

} // namespace

PartyMemory::PartyMemory(const Party& party) {
    see(party);
}

void PartyMemory::see(const Party& party) {
    seen.clear();
    for (const Stack& stack : party.pack) {
        seen[stack.id] = stack.count;
    }
    for (const Member& member : party.members) {
        for (const std::optional<Stack>& worn : member.gear.worn) {
            if (worn) {
                seen[worn->id] = worn->count;
            }
        }
    }
}

std::unique_ptr<Screen> party_screen(PartyMemory& memory, PartyTab tab) {
    return std::make_unique<PartyScreen>(memory, tab);
}

} // namespace blobber::ui
