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
    TabRow{"map", "Map", Action::Map, [](PartyMemory&) { return map_tab(); }}};

class PartyScreen : public Screen {
public:
    PartyScreen(PartyMemory& memory, PartyTab tab)
        : memory_(&memory), open_(static_cast<int>(tab)), tab_(TABS.at(open_).make(memory)) {}

    [[nodiscard]] std::string_view name() const override { return TABS.at(open_).name; }
    [[nodiscard]] Needs needs() const override { return WIDE_PANEL; }

    void build(Stage& stage) override {
        PanelPlaces places = party_panel(stage.canvas);
        Page page{stage, stage.content, stage.game->world, places.room, memory_->hero, notice_};
        begin_page(page);
        const int wanted = show_strip(stage, places.head);
        close_button(page, places.foot);
        if (wanted != open_) {
            turn_to(stage, wanted);
            return;
        }
        stage.close |= stage.form.pressed(TABS.at(open_).key);
        if (tab_->shows_members()) {
            show_members(page);
        }
        stage.form.begin_pane();
        stage.form.start_here();
        tab_->build(page);
        end_page(page, places.foot);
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

    void turn_to(Stage& stage, int tab) {
        open_ = tab;
        tab_ = TABS.at(tab).make(*memory_);
        notice_ = {};
        stage.form.focus(stage.form.focused() == TABS_ID ? TABS_ID : "");
    }

    PartyMemory* memory_;
    int open_;
    std::unique_ptr<Tab> tab_;
    Notice notice_;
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
