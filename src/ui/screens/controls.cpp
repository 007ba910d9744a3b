// What every key or button of the present device does, from the action table.
#include "ui/kit/fittings.h"
#include "ui/kit/key_cap.h"
#include "ui/screens/common.h"
#include "ui/screens/screens.h"

#include <ranges>

namespace blobber::ui {
namespace {

constexpr int COLUMNS = 3;
constexpr int ROWS = 12;
constexpr float COLUMN_WIDTH = 370;
constexpr float ROW_HEIGHT = 31;

/// The actions that the device can give: those for play, then on new pages those for menus.
std::vector<std::vector<Action>> pages_for(const Hints& hints) {
    std::vector<std::vector<Action>> pages;
    for (const bool for_menus : {false, true}) {
        pages.emplace_back();
        for (const ActionRow& row : action_table()) {
            const bool in_menus = row.context == Context::Menu || row.context == Context::Pointer;
            if (in_menus == for_menus && hints.bound(row.action)) {
                if (std::ssize(pages.back()) == std::ptrdiff_t{COLUMNS} * ROWS) {
                    pages.emplace_back();
                }
                pages.back().push_back(row.action);
            }
        }
    }
    return pages;
}

void show_row(Canvas& canvas, Rect row, Action action, bool shaded) {
    constexpr float NAME_WIDTH = 130;
    const Hints& hints = canvas.hints();
    if (shaded) {
        canvas.fill(row, tint::BLACK.faded(0.28F));
    }
    const std::string_view name = row_of(action).name;
    std::string label(name);
    std::vector<std::string> caps;
    for (const Binding& binding : hints.bindings->of(action)) {
        if (binding.control.device() == hints.device) {
            caps.push_back(binding.label());
            label += " [" + caps.back() + ']';
        }
    }
    canvas.list({label, row});

    row = row.inset(8, 3.5F);
    float taken = 0;
    std::erase_if(caps, [&](const std::string& cap) {
        const bool first = taken == 0;
        taken += key_cap_width(canvas, cap, row.height) + 3;
        return !first && taken > row.width - NAME_WIDTH;
    });
    for (const std::string& cap : std::views::reverse(caps)) {
        key_cap(canvas, row.cut_right(key_cap_width(canvas, cap, row.height) + 3), cap);
    }
    canvas.letter(row, name, text::BODY.sized(19).aligned(Align::Left));
}

class Controls : public Screen {
public:
    [[nodiscard]] std::string_view name() const override { return "controls"; }

    void build(Stage& stage) override {
        Canvas& canvas = stage.canvas;
        const auto pages = pages_for(canvas.hints());
        const std::vector<Action>& actions =
            pages.at(std::min<std::size_t>(page_, pages.size() - 1));
        const bool in_menus = !actions.empty() && row_of(actions.front()).context == Context::Menu;
        const int count = static_cast<int>(actions.size());
        const int columns = std::max(page_count(count, ROWS), 2);
        const int rows = page_count(count, columns);

        veil(canvas);
        Rect room = titled_panel(
            canvas, in_menus ? "Controls in menus" : "Controls",
            {static_cast<float>(columns) * COLUMN_WIDTH, ROWS * ROW_HEIGHT + FOOTER_HEIGHT + 4});
        const Rect foot = room.cut_bottom(FOOTER_HEIGHT).narrowed(510);

        Rect column;
        for (int index = 0; index < count; ++index) {
            if (index % rows == 0) {
                column = room.cut_left(COLUMN_WIDTH).inset(8, 0);
            }
            show_row(canvas, column.cut_top(ROW_HEIGHT), actions.at(index), index % rows % 2 == 0);
        }
        footer(stage, foot, "Back", page_, static_cast<int>(pages.size()));
    }

private:
    int page_{};
};

} // namespace

std::unique_ptr<Screen> controls_screen() {
    return std::make_unique<Controls>();
}

} // namespace blobber::ui
