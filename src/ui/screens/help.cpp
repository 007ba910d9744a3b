// Short pages on how the game is played, which name the player's own controls.
#include "ui/kit/fittings.h"
#include "ui/kit/prose.h"
#include "ui/screens/common.h"
#include "ui/screens/screens.h"

namespace blobber::ui {
namespace {

constexpr Vec2 HELP_ROOM{860, 470};

struct HelpPage {
    std::string_view title;
    /// Templates, as hints are.
    std::array<std::string_view, 4> paragraphs;
};

constexpr std::array HELP_PAGES{
    HelpPage{
        "Turns",
        {"Fights run in real time. [{turn_mode}] changes to turns and back, whenever you like. "
         "The rules are the same in both: in turns, the clock waits while a hero is ready.",
         "[{attack}] attacks with the lit hero, [{cast}] casts the chosen spell and [{wait}] "
         "lets the turn pass. [{everybody}] has each hero attack in turn.",
         "Every action takes its time to recover from. The strip at the top shows who comes "
         "next. Looking about is free, but time runs while you walk.",
         "[{rewind}] turns the hourglass, which takes back your last action. It has only a "
         "few turns in it, until you rest."}},
    HelpPage{"Tells",
             {"A foe that is about to do something dreadful winds up first. Its plate names the "
              "spell, and shows how soon it will come.",
              "A mark on the floor is where it will land. Walk out of it, or put a wall or a "
              "pillar in between.",
              "Some wind-ups break under a stagger or enough harm. In turns, the strip shows how "
              "much is still needed.",
              "If you can do neither, [{guard}] guards. [{change_rank}] moves a hero to the back "
              "rank, or to the front."}},
    HelpPage{"Lore",
             {"The party learns about a foe by fighting it: which elements hurt it, what it shrugs "
              "off and how it attacks.",
              "[{study}] spends a hero's turn to learn all about the foe in your sights.",
              "What you know shows on the foe's plate. Strike at its weakness: [{next_spell}] "
              "chooses another spell.",
              "[{bestiary}] opens the bestiary, which keeps it all."}},
    HelpPage{"Wipes",
             {"If every hero falls, the game goes on. The party wakes at its last shrine, and its "
              "foes heal and go back to their posts.",
              "Your unspent experience and some of your gold stay where you fell, marked on the "
              "map. Walk back there to recover them. Fall again first, and they are lost.",
              "Experience that has been spent is safe. [{character}] spends it.",
              "[{heal_potion}] gives a healing potion to the hero with the green cross, and "
              "[{quick_save}] saves."}},
    HelpPage{"Resting",
             {"[{rest}] lets the party sleep, or wait for an hour or an event. Neither is possible "
              "with foes near.",
              "Sleep takes food. It restores health and mana, and fills the hourglass. Waiting "
              "costs nothing and restores nothing.",
              "The hours really pass: poison goes on working, spells run out, and a wandering foe "
              "can wake you. [{pause}] gets up early.",
              "Shops keep their hours. At one that is shut, you can wait until it opens."}},
    HelpPage{"The way",
             {"[{interact}] talks to people. Ask about everything: that is how quests begin.",
              "[{journal}] opens the journal, which says what to do next. Choose a quest there, "
              "and the gold mark on the minimap leads to it, or to the way out toward it.",
              "[{map}] opens the map, with the people, shops and ways out that you have seen. You "
              "can write your own notes on it.",
              "Touch every waystone that you pass. Each leads to all the others that you have "
              "touched."}}};

class HelpScreen : public Screen {
public:
    [[nodiscard]] std::string_view name() const override { return "help"; }
    [[nodiscard]] Needs needs() const override { return {.area = TALL.area, .hides_party = true}; }

    void build(Stage& stage) override {
        veil(stage.canvas);
        Rect room = titled_panel(stage.canvas, "Help", HELP_ROOM);
        std::array<std::string_view, HELP_PAGES.size()> titles;
        std::ranges::transform(HELP_PAGES, titles.begin(), &HelpPage::title);
        stage.form.tabs(room.cut_top(TABS_HEIGHT), titles, open_);
        const Rect foot = room.cut_bottom(BUTTON_HEIGHT);
        room = room.inset(24, 22);
        Prose words(stage.canvas, room.width);
        for (const std::string_view paragraph : HELP_PAGES.at(open_).paragraphs) {
            words.add_hint(paragraph, text::BODY.aligned(Align::Left), 16);
        }
        words.show(stage.form, room, leaf_);
        int page = 0;
        footer(stage, foot, "Back", page, 1);
    }

private:
    int open_{};
    int leaf_{};
};

} // namespace

std::unique_ptr<Screen> help_screen() {
    return std::make_unique<HelpScreen>();
}

} // namespace blobber::ui
