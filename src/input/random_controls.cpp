// Rolls over SDL's ranges.
#include "input/random_controls.h"

#include <SDL_gamecontroller.h>
#include <SDL_mouse.h>
#include <SDL_scancode.h>

#include <algorithm>
#include <array>

namespace blobber {

Control any_control(Dice& dice) {
    const std::array<Control, 6> controls{{
        {Source::Key, dice.below(SDL_SCANCODE_KP_PERIOD + 1)},
        {Source::Key, dice.below(SDL_NUM_SCANCODES)},
        {Source::Key, SDL_SCANCODE_LCTRL + dice.below(8)},
        {Source::Mouse, 1 + dice.below(SDL_BUTTON_X2 + 1)},
        {Source::Wheel, 0, dice.percent(50) ? 1 : -1},
        {Source::PadButton, dice.below(SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1)},
    }};
    return controls.at(dice.below(static_cast<int>(controls.size())));
}

Tilt any_tilt(Dice& dice) {
    const int axis = dice.below(SDL_CONTROLLER_AXIS_MAX);
    const float least = axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? 0 : -1;
    return {axis, std::clamp(dice.between(-1.2F, 1.2F), least, 1.0F)};
}

} // namespace blobber
