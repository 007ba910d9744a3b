// The main menu: a column at the left of the live scene.
#include "ui/kit/fittings.h"
#include "ui/screens/common.h"
#include "ui/screens/screens.h"

namespace blobber::ui {
namespace {

constexpr float COLUMN_WIDTH = 440;
constexpr float COLUMN_HEIGHT = 674;
constexpr float MENU_WIDTH = 324;
/// Of the smaller of two buttons that share a row, and between them.
constexpr float LESSER_WIDTH = 136;
constexpr float PAIR_GAP = 6;

void show_title(Canvas& canvas, Rect& column, std::string_view campaign) {
    const Rect emblem = column.cut_top(140).narrowed(140);
    canvas.glow(emblem.inset(-70), tint::FLAME.faded(0.2F));
    canvas.picture(emblem, EMBLEM_PICTURE);
    canvas.text(column.cut_top(84), "Blobber", text::HEADING.sized(82));
    canvas.text(column.cut_top(34), campaign, text::LABEL.sized(28));
    rule(canvas, column.cut_top(32).narrowed(320));
    column.cut_top(6);
}

void offer_beginnings(Stage& stage, Rect row, const std::vector<Adventure>& adventures) {
    const bool trials = !trials_of(stage.content).empty();
    if (stage.form.button(row.cut_left(row.width - (trials ? LESSER_WIDTH + PAIR_GAP : 0)),
                          {"New game"})) {
        if (adventures.empty()) {
            stage.requests.emplace_back(request::NewGame{});
        } else {
            stage.open = adventures_screen(stage.content.rules, adventures);
        }
    }
    if (trials && stage.form.button(row.cut_right(LESSER_WIDTH), {"Trials"})) {
        stage.open = trials_screen(stage.content);
    }
}

class MainMenu : public Screen {
public:
    explicit MainMenu(std::vector<Adventure> adventures) : adventures_(std::move(adventures)) {}

    [[nodiscard]] std::string_view name() const override { return "main-menu"; }
    [[nodiscard]] Needs needs() const override { return TALL; }

    void build(Stage& stage) override {
        Rect area = stage.canvas.area();
        const Tint shade = tint::NIGHT.faded(0.8F);
        const Rect side = area.cut_left(COLUMN_WIDTH * 0.6F);
        stage.canvas.fill(side, shade);
        stage.canvas.wash_across(area.cut_left(COLUMN_WIDTH), shade, shade.faded(0));

        Rect column{30, side.centre().y - COLUMN_HEIGHT / 2, COLUMN_WIDTH, COLUMN_HEIGHT};
        show_title(stage.canvas, column, stage.content.rules.campaign_name);
        column = column.narrowed(MENU_WIDTH);
        Form& form = stage.form;
        const SaveCards& saves = listed_.of(stage.saves);
        if (form.next_button(column, {"Continue", !saves.empty()})) {
            stage.requests.emplace_back(request::Load{saves.front().slot});
        }
        offer_beginnings(stage, column.cut_top(BUTTON_PITCH).cut_top(BUTTON_HEIGHT), adventures_);
        if (form.next_button(column, {"Create a party"})) {
            stage.open = creation_screen(stage.content);
        }
        if (form.next_button(column, {"Load", !saves.empty()})) {
            stage.open = load_screen();
        }
        if (form.next_button(column, {"Settings"})) {
            stage.open = settings_screen();
        }
        Rect pair = column.cut_top(BUTTON_PITCH).cut_top(BUTTON_HEIGHT);
        if (form.button(pair.cut_left(LESSER_WIDTH), {"Mods"})) {
            stage.requests.emplace_back(request::ShowMods{});
        }
        pair.cut_left(PAIR_GAP);
        if (form.button(pair, {"Credits"})) {
            stage.open = credits_screen();
        }
        if (form.next_button(column, {"Quit"})) {
            stage.requests.emplace_back(request::Quit{});
        }
        menu_prompts(stage.canvas, false);
    }

private:
    std::vector<Adventure> adventures_;
    ListedSaves listed_;
};

} // namespace

std::unique_ptr<Screen> main_menu_screen(std::vector<Adventure> adventures) {
    return std::make_unique<MainMenu>(std::move(adventures));
}

} // namespace blobber::ui
