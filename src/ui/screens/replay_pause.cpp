// The pause menu of a replay.
#include "ui/kit/fittings.h"
#include "ui/screens/common.h"
#include "ui/screens/screens.h"

namespace blobber::ui {
namespace {

class ReplayPause : public Screen {
public:
    [[nodiscard]] std::string_view name() const override { return "replay-pause"; }

    void build(Stage& stage) override {
        veil(stage.canvas, 0.25F);
        Rect column = titled_panel(stage.canvas, "Replay", {290, 3 * BUTTON_PITCH});
        Form& form = stage.form;
        stage.close = form.next_button(column, {"Resume"}) || form.back();
        if (form.next_button(column, {"Settings"})) {
            stage.open = settings_screen();
        }
        if (form.next_button(column, {"Stop watching"})) {
            stage.requests.emplace_back(request::MainMenu{});
        }
        menu_prompts(stage.canvas, true);
    }
};

} // namespace

std::unique_ptr<Screen> replay_pause_screen() {
    return std::make_unique<ReplayPause>();
}

} // namespace blobber::ui
