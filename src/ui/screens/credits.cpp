// Who made the game, and what it is made with.
#include "ui/kit/fittings.h"
#include "ui/kit/passage.h"
#include "ui/screens/common.h"
#include "ui/screens/screens.h"

#include <array>

namespace blobber::ui {
namespace {

struct Credit {
    std::string_view heading;
    std::string_view names;
};
constexpr std::array CREDITS{
    Credit{"Blobber: The Stopped Bell", "Made by the Blobber developers"},
    Credit{"Libraries",
           "SDL, SDL_mixer, Dear ImGui, FreeType, libepoxy, GLM, stb, TinyGLTF, "
           "meshoptimizer, JSON for Modern C++, CLI11, {fmt}, tl::expected and xxHash"},
    Credit{"Fonts", "EB Garamond by Georg Duffner, and DejaVu Sans"},
    Credit{"Music", "Played on the FluidR3 sound font by Frank Wen"},
    Credit{"Tools", "Blender, NumPy, ImageMagick, FluidSynth and Ogg Vorbis"}};

class Credits : public Screen {
public:
    explicit Credits(bool after_ending) : after_ending_(after_ending) {}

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
        footer(stage, room, after_ending_ ? "Main menu" : "Back", page, 1);
        if (after_ending_ && stage.close && !stage.form.back()) {
            stage.requests.emplace_back(request::MainMenu{});
        }
    }

private:
    bool after_ending_;
};

} // namespace

std::unique_ptr<Screen> credits_screen(bool after_ending) {
    return std::make_unique<Credits>(after_ending);
}

} // namespace blobber::ui
