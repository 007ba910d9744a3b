// Makes the events that real devices would.
#include "input/pretend_devices.h"

#include <SDL.h>
#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace blobber {
namespace {

constexpr int PAD_BUTTONS = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1;
constexpr int FARTHEST_POINTER = 1'000'000;
constexpr const char* NO_PAD = "no pad is plugged in: use 'pad plug' first";

/// SDL may call a pad back after its PretendDevices has gone.
Uint16& hardest_rumble() {
    static Uint16 speed{};
    return speed;
}

int record_rumble(void* /*data*/, Uint16 low, Uint16 high) {
    hardest_rumble() = std::max({hardest_rumble(), low, high});
    return 0;
}

SDL_Event blank(Uint32 type) {
    SDL_Event event;
    SDL_zero(event);
    event.type = type;
    return event;
}

SDL_Event event_for(Control control, bool down) {
    SDL_Event event = blank(SDL_MOUSEWHEEL);
    const Uint8 state = down ? SDL_PRESSED : SDL_RELEASED;
    if (control.source == Source::Key) {
        event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
        event.key.state = state;
        event.key.keysym.scancode = static_cast<SDL_Scancode>(control.code);
    } else if (control.source == Source::Mouse) {
        event.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
        event.button.state = state;
        event.button.button = static_cast<Uint8>(control.code);
    } else {
        event.wheel.y = down ? control.sign : 0;
    }
    return event;
}

void push_axis(SDL_Joystick* pad, int axis, float value) {
    // A trigger's travel is the whole raw range: at raw zero it is half pressed.
    const float raw = axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? value * 2 - 1 : value;
    const float end = raw < 0 ? -SDL_JOYSTICK_AXIS_MIN : SDL_JOYSTICK_AXIS_MAX;
    SDL_JoystickSetVirtualAxis(pad, axis, static_cast<Sint16>(std::lround(raw * end)));
}

} // namespace

Result<> PretendDevices::set(Control control, bool down) {
    if (control.source == Source::PadAxis) {
        return set_axis(control, down ? 1.0F : 0.0F);
    }
    if (control.source != Source::PadButton) {
        SDL_Event event = event_for(control, down);
        SDL_PushEvent(&event);
        return {};
    }
    if (!pad_) {
        return failure(NO_PAD);
    }
    SDL_JoystickSetVirtualButton(SDL_JoystickFromInstanceID(*pad_), control.code, down ? 1 : 0);
    return {};
}

Result<> PretendDevices::set_axis(Control control, float value) {
    if (!pad_) {
        return failure(NO_PAD);
    }
    push_axis(SDL_JoystickFromInstanceID(*pad_), control.code,
              value * static_cast<float>(control.sign));
    return {};
}

void PretendDevices::move_mouse(glm::ivec2 by) {
    pointer_ = glm::clamp(pointer_ + by, 0, FARTHEST_POINTER);
    send_motion(by);
}

void PretendDevices::place_mouse(glm::ivec2 at) {
    pointer_ = at;
    send_motion({});
}

void PretendDevices::send_motion(glm::ivec2 by) const {
    SDL_Event event = blank(SDL_MOUSEMOTION);
    event.motion.x = pointer_.x;
    event.motion.y = pointer_.y;
    event.motion.xrel = by.x;
    event.motion.yrel = by.y;
    SDL_PushEvent(&event);
}

void PretendDevices::type(std::string_view text) {
    // An event holds few bytes, and must not end in the middle of a character.
    for (std::string rest{text}; !rest.empty();) {
        SDL_Event event = blank(SDL_TEXTINPUT);
        const std::size_t taken =
            SDL_utf8strlcpy(event.text.text, rest.c_str(), sizeof event.text.text);
        SDL_PushEvent(&event);
        rest.erase(0, std::max<std::size_t>(taken, 1));
    }
}

void PretendDevices::set_focus(bool focused) {
    SDL_Event event = blank(SDL_WINDOWEVENT);
    event.window.event = focused ? SDL_WINDOWEVENT_FOCUS_GAINED : SDL_WINDOWEVENT_FOCUS_LOST;
    SDL_PushEvent(&event);
}

float PretendDevices::take_rumble() {
    return static_cast<float>(std::exchange(hardest_rumble(), 0)) / UINT16_MAX;
}

Result<> PretendDevices::plug(std::uint16_t vendor, std::uint16_t product) {
    if (pad_) {
        return failure("the pad is already plugged in");
    }
    const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                              .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                              .naxes = SDL_CONTROLLER_AXIS_MAX,
                                              .nbuttons = PAD_BUTTONS,
                                              .vendor_id = vendor,
                                              .product_id = product,
                                              .Rumble = record_rumble};
    const int index = SDL_JoystickAttachVirtualEx(&description);
    SDL_Joystick* pad = index < 0 ? nullptr : SDL_JoystickOpen(index);
    if (pad == nullptr) {
        return failure(fmt::format("cannot make a virtual pad: {}", SDL_GetError()));
    }
    push_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0);
    push_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    pad_ = SDL_JoystickInstanceID(pad);
    return {};
}

Result<> PretendDevices::unplug() {
    if (!pad_) {
        return failure(NO_PAD);
    }
    SDL_JoystickClose(SDL_JoystickFromInstanceID(*pad_));
    for (int index = SDL_NumJoysticks() - 1; index >= 0; --index) {
        if (SDL_JoystickGetDeviceInstanceID(index) == pad_) {
            SDL_JoystickDetachVirtual(index);
        }
    }
    pad_.reset();
    return {};
}

} // namespace blobber
