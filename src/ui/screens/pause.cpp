// The pause menu.
#include "ui/kit/fittings.h"
#include "ui/screens/common.h"
#include "ui/screens/screens.h"

namespace blobber::ui {
namespace {

class Pause : public Screen {
public:
    [[nodiscard]] std::string_view name() const override { return "pause"; }
    [[nodiscard]] Needs needs() const override { return TALL; }

    void build(Stage& stage) override {
        veil(stage.canvas);
        Rect column = titled_panel(stage.canvas, "Paused", {290, 9 * BUTTON_PITCH});
        Form& form = stage.form;
        stage.close = form.next_button(column, {"Resume"}) || form.back();
        if (form.next_button(column, {"Save"})) {
            stage.open = save_screen(stage);
        }
        if (form.next_button(column, {"Load"})) {
            stage.open = load_screen();
        }
        if (form.next_button(column, {"Settings"})) {
            stage.open = settings_screen();
        }
        if (form.next_button(column, {"Controls"})) {
            stage.open = controls_screen();
        }
        if (form.next_button(column, {"Help"})) {
            stage.open = help_screen();
        }
        if (form.next_button(column, {"Report a problem"})) {
            stage.requests.emplace_back(request::ReportProblem{});
        }
        if (form.next_button(column, {"Main menu"})) {
            stage.requests.emplace_back(request::MainMenu{});
        }
        if (form.next_button(column, {"Quit"})) {
            stage.requests.emplace_back(request::Quit{});
        }
        menu_prompts(stage.canvas, true);
    }
};

} // namespace

std::unique_ptr<Screen> pause_screen() {
    return std::make_unique<Pause>();
}

} // namespace blobber::ui
