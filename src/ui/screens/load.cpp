// The list of saves, the most recent first.
#include "ui/kit/fittings.h"
#include "ui/screens/common.h"
#include "ui/screens/screens.h"

namespace blobber::ui {
namespace {

constexpr int SLOTS_A_PAGE = 6;

/// The game's own slots get a name; one that a player chose is shown as it is.
std::string title_of(const std::string& slot) {
    constexpr std::string_view NUMBERED = "save-";
    if (slot == "quick") {
        return "Quicksave";
    }
    if (slot == "auto") {
        return "Autosave";
    }
    if (slot == "start") {
        return "Start of the game";
    }
    return slot.starts_with(NUMBERED) ? "Save " + slot.substr(NUMBERED.size()) : slot;
}

class Load : public Screen {
public:
    explicit Load(std::vector<std::string> slots) : slots_(std::move(slots)) {}

    [[nodiscard]] std::string_view name() const override { return "load"; }

    void build(Stage& stage) override {
        const int count = static_cast<int>(slots_.size());
        const auto rows = static_cast<float>(std::min(count, SLOTS_A_PAGE));
        veil(stage.canvas);
        Rect room =
            titled_panel(stage.canvas, "Load a game", {510, rows * BUTTON_PITCH + FOOTER_HEIGHT});
        const int first = page_ * SLOTS_A_PAGE;
        for (int index = first; index < std::min(first + SLOTS_A_PAGE, count); ++index) {
            const std::string& slot = slots_.at(index);
            const std::string title = title_of(slot);
            const std::string id = "slot:" + slot;
            if (stage.form.next_button(room, {.label = title, .id = id, .as_typed = true})) {
                leave_game(stage, "Load", request::Load{slot});
            }
        }
        footer(stage, room.cut_bottom(FOOTER_HEIGHT), "Back", page_,
               page_count(count, SLOTS_A_PAGE));
    }

private:
    std::vector<std::string> slots_;
    int page_{};
};

} // namespace

std::unique_ptr<Screen> load_screen(const Saves& saves) {
    return std::make_unique<Load>(saves.list());
}

} // namespace blobber::ui
