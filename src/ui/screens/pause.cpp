// The pause menu.
#include "ui/kit/fittings.h"
#include "ui/screens/common.h"
#include "ui/screens/screens.h"

namespace blobber::ui {
namespace {

/// A save from the menu never replaces another.
std::string unused_slot(const std::vector<std::string>& slots) {
    for (int number = 1;; ++number) {
        std::string slot = "save-" + std::to_string(number);
        if (std::ranges::find(slots, slot) == slots.end()) {
            return slot;
        }
    }
}

class Pause : public Screen {
public:
    explicit Pause(const Saves& saves)
        : saves_before_(saves.made), had_saves_(!saves.list().empty()) {}

    [[nodiscard]] std::string_view name() const override { return "pause"; }

    void build(Stage& stage) override {
        const bool just_saved = stage.saves.made != saves_before_;
        veil(stage.canvas);
        Rect column = titled_panel(stage.canvas, "Paused", {290, 7 * BUTTON_PITCH + 12});
        Form& form = stage.form;
        stage.close = form.next_button(column, {"Resume"}) || form.back();
        if (form.next_button(column, {"Save"})) {
            stage.requests.emplace_back(request::Save{unused_slot(stage.saves.list())});
        }
        if (form.next_button(column, {"Load", had_saves_ || just_saved})) {
            stage.open = load_screen(stage.saves);
        }
        if (form.next_button(column, {"Settings"})) {
            stage.open = settings_screen();
        }
        if (form.next_button(column, {"Controls"})) {
            stage.open = controls_screen();
        }
        if (form.next_button(column, {"Main menu"})) {
            leave_game(stage, "Leave", request::MainMenu{});
        }
        if (form.next_button(column, {"Quit"})) {
            leave_game(stage, "Quit", request::Quit{});
        }
        if (just_saved) {
            stage.canvas.text(column.cut_top(22), "Game saved.", text::SMALL.tinted(tint::HEALING));
        }
        menu_prompts(stage.canvas, true);
    }

private:
    int saves_before_;
    bool had_saves_;
};

} // namespace

std::unique_ptr<Screen> pause_screen(const Saves& saves) {
    return std::make_unique<Pause>(saves);
}

} // namespace blobber::ui
