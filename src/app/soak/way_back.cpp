#include "app/soak/way_back.h"

#include <fmt/core.h>

namespace blobber::soak {
namespace {

/// Far more than screens are ever stacked, or than one takes to fade in.
constexpr int MOST_TRIES = 200;
/// Chance may have bound Back to a letter, which a text field takes for itself.
constexpr int TRIES_BY_ANY_BINDINGS = 20;

/// The defeat screen's first button wakes the party, once it has faded in.
void wake(Rig& rig, Fingers& fingers) {
    rig.frame();
    const std::span<const ui::Widget> widgets = rig.loop().widgets();
    if (const auto button = std::ranges::find_if(widgets, &ui::Widget::pressable);
        button != widgets.end()) {
        fingers.click(button->rect.centre());
    }
}

} // namespace

void restore_bindings(Rig& rig) {
    if (Settings settings = rig.loop().settings();
        std::exchange(settings.bindings, {}) != Bindings{}) {
        std::ignore = rig.loop().settings_file().replace(settings);
    }
}

bool return_to_the_world(Rig& rig, Fingers& fingers) {
    fingers.let_go();
    rig.set_frame_rate(Rig::THRIFTY_FRAME_RATE);
    const MainLoop& loop = rig.loop();
    const auto playable = [&] {
        return rig.game() != nullptr && rig.game()->world.outcome != Outcome::Victory;
    };
    for (int tries = 0; tries < MOST_TRIES && playable() && loop.interface().screen_open();
         ++tries) {
        if (tries == TRIES_BY_ANY_BINDINGS) {
            restore_bindings(rig);
        }
        loop.screen() == "defeat" ? wake(rig, fingers) : fingers.tap(Action::MenuBack);
    }
    rig.require(Check::Menus,
                playable() && loop.interface().screen_open()
                    ? failure(fmt::format("the {} screen cannot be left", loop.screen()))
                    : Result<>{});
    return playable();
}

void move_the_clock_on(Rig& rig, Fingers& fingers) {
    restore_bindings(rig);
    rig.require(Check::Time, check_clock_moves_on(*rig.game(), [&] {
                    fingers.tap(Action::Wait);
                    // What a shot sets off as it lands may open a screen.
                    return_to_the_world(rig, fingers);
                }));
}

} // namespace blobber::soak
