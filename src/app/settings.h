// The player's settings. They shape Commands, picture and sound; the rules never read them.
#pragma once

#include "audio/audio.h"
#include "input/bindings.h"
#include "play/turn_mode.h"

namespace blobber {

struct GameplaySettings {
    double playback_rate = DEFAULT_PLAYBACK_RATE.factor();
    bool always_run = false;
};

struct ControlSettings {
    float mouse_sensitivity = 1.0F;
    float turn_sensitivity = 1.0F;
    bool invert_look = false;
};

struct Settings {
    GameplaySettings gameplay;
    ControlSettings controls;
    Volumes audio;
    Bindings bindings;
};

void describe(Fields& fields, Settings& settings);

} // namespace blobber
