// The makers, on one page.
#include "ui/kit/fittings.h"
#include "ui/kit/passage.h"
#include "ui/screens/common.h"
#include "ui/screens/makers.h"
#include "ui/screens/screens.h"

namespace blobber::ui {
namespace {

class Credits : public Screen {
public:
    [[nodiscard]] std::string_view name() const override { return "credits"; }
    [[nodiscard]] Needs needs() const override { return TALL; }

    void build(Stage& stage) override {
        Canvas& canvas = stage.canvas;
        veil(canvas);
        Rect room = titled_panel(canvas, "Credits", {660, 440});
        for (const Credit& credit : CREDITS) {
            canvas.text(room.cut_top(30), credit.heading, text::LABEL.tinted(tint::GOLD));
            const Passage names(canvas, credit.names, text::BODY.sized(20), room.width);
            names.show(canvas, room.cut_top(names.size().y));
            room.cut_top(14);
        }
        int page = 0;
        footer(stage, room, "Back", page, 1);
    }
};

} // namespace

std::unique_ptr<Screen> credits_screen() {
    return std::make_unique<Credits>();
}

} // namespace blobber::ui
