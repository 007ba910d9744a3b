// Any key, button or stick that a device might report, for the soak.
#pragma once

#include "base/dice.h"
#include "input/binding.h"

namespace blobber {

/// It need not have a name. It is never a stick.
[[nodiscard]] Control any_control(Dice& dice);

struct Tilt {
    int axis{};
    float value{};
};

/// Often all the way.
[[nodiscard]] Tilt any_tilt(Dice& dice);

} // namespace blobber
