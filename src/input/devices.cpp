// SDL events into controls.
#include "input/devices.h"

#include "base/files.h"
#include "base/text.h"
#include "input/control_names.h"

#include <SDL.h>
#include <fmt/format.h>

#include <utility>

namespace blobber {
namespace {

/// A knock on the desk moves the mouse less than this, and must not change the hints.
constexpr float DELIBERATE_MOVE = 3.0F;
constexpr Uint32 RUMBLE_MILLISECONDS = 140;

Vec2 point(int x, int y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

/// Some desktops pass their own Alt+Tab on to the window that is being left.
bool switches_windows(const SDL_Keysym& key) {
    return key.scancode == SDL_SCANCODE_TAB && (key.mod & KMOD_ALT) != 0;
}

/// Window, key and mouse events all begin with the id of their window. Pretend ones have none.
bool from_a_window(const SDL_Event& event) {
    return event.type >= SDL_WINDOWEVENT && event.type <= SDL_MOUSEWHEEL &&
           event.window.windowID != 0;
}

/// Not SDL_PollEvent, which can report an empty queue while pushed events wait in it.
bool next_event(SDL_Event& event) {
    const auto take = [&] {
        return SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1;
    };
    if (take()) {
        return true;
    }
    SDL_PumpEvents();
    return take();
}

Control engraved_control(const SDL_Keysym& key) {
    const bool letter = key.sym >= SDLK_a && key.sym <= SDLK_z;
    return key_control(letter ? SDL_SCANCODE_A + key.sym - SDLK_a : int{key.scancode});
}

} // namespace

Devices::Devices(Controls& controls, Hands hands) : controls_{controls}, hands_{hands} {
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    if (hands == Hands::Pretend) {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); // Ctrl+C must end a script that is reading.
    }
    SDL_InitSubSystem(SDL_INIT_EVENTS);
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // Where this fails, keyboard and mouse still play.
}

Devices::~Devices() {
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_QuitSubSystem(SDL_INIT_EVENTS);
}

bool Devices::any_key_down() {
    int count = 0;
    const Uint8* keys = SDL_GetKeyboardState(&count);
    return std::any_of(keys, keys + count, [](Uint8 down) { return down != 0; });
}

bool Devices::await(int milliseconds) {
    return SDL_WaitEventTimeout(nullptr, milliseconds) != 0;
}

std::optional<Signal> Devices::poll() {
    while (true) {
        if (const std::optional<ActionEdge> edge = controls_.take_edge()) {
            return *edge;
        }
        if (const std::optional<Binding> binding = controls_.take_captured()) {
            return *binding;
        }
        SDL_Event event;
        if (!next_event(event)) {
            return {};
        }
        if (std::optional<Signal> signal = read(event)) {
            return signal;
        }
    }
}

std::optional<RawSignal> Devices::poll_raw() {
    std::optional<RawSignal> signal;
    for (SDL_Event event; !signal && next_event(event);) {
        signal = hands_ == Hands::Pretend && from_a_window(event) ? signal : read_raw(event);
    }
    controls_.release_all(Device::Keyboard);
    while (controls_.take_edge()) {
    }
    return signal;
}

std::optional<RawSignal> Devices::read_raw(const SDL_Event& event) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (event.key.repeat != 0) {
            return {};
        }
        return ControlEdge{engraved_control(event.key.keysym), event.type == SDL_KEYDOWN};
    case SDL_TEXTINPUT:
        return Typed{event.text.text};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return ControlEdge{{Source::Mouse, event.button.button}, event.type == SDL_MOUSEBUTTONDOWN};
    case SDL_MOUSEWHEEL:
        return ControlEdge{{Source::Wheel, 0, event.wheel.y > 0 ? 1 : -1}, event.wheel.y != 0};
    default:
        break;
    }
    const std::optional<Signal> signal = read(event);
    if (const auto* move = signal ? std::get_if<PointerMove>(&*signal) : nullptr) {
        return *move;
    }
    const auto* notice = signal ? std::get_if<Notice>(&*signal) : nullptr;
    return notice != nullptr ? std::optional<RawSignal>{*notice} : std::nullopt;
}

std::optional<Signal> Devices::read(const SDL_Event& event) {
    if (hands_ == Hands::Pretend && from_a_window(event)) {
        return {};
    }
    switch (event.type) {
    case SDL_KEYDOWN:
        if (event.key.repeat == 0 && key_control(event.key.keysym.scancode) == reserved_) {
            return Notice::ReservedKey;
        }
        if (event.key.repeat == 0 && !switches_windows(event.key.keysym)) {
            controls_.set(key_control(event.key.keysym.scancode), true);
        }
        return {};
    case SDL_KEYUP:
        controls_.set(key_control(event.key.keysym.scancode), false);
        return {};
    case SDL_TEXTINPUT:
        return controls_.takes_text() ? std::optional<Signal>{Typed{event.text.text}}
                                      : std::nullopt;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        controls_.set({Source::Mouse, event.button.button}, event.type == SDL_MOUSEBUTTONDOWN);
        return {};
    case SDL_MOUSEWHEEL:
        if (event.wheel.y != 0) {
            const Control notch{Source::Wheel, 0, event.wheel.y > 0 ? 1 : -1};
            controls_.set(notch, true);
            controls_.set(notch, false);
        }
        return {};
    case SDL_MOUSEMOTION: {
        const PointerMove move{point(event.motion.x, event.motion.y),
                               point(event.motion.xrel, event.motion.yrel)};
        if (glm::length(move.by) >= DELIBERATE_MOVE) {
            controls_.use(Device::Keyboard);
        }
        return move;
    }
    case SDL_WINDOWEVENT:
        return read_window(event);
    case SDL_QUIT:
        return Notice::Quit;
    default:
        return read_pad(event);
    }
}

std::optional<Signal> Devices::read_window(const SDL_Event& event) {
    switch (event.window.event) {
    case SDL_WINDOWEVENT_FOCUS_LOST:
        controls_.release_all(Device::Keyboard);
        controls_.release_all(Device::Pad);
        return Notice::FocusLost;
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        return Notice::FocusGained;
    default:
        return {};
    }
}

std::optional<Signal> Devices::read_pad(const SDL_Event& event) {
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED: // Here `which` is a device index, and elsewhere an instance id.
        open_pad(event.cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
        if (pad_ == event.cdevice.which) {
            pad_.reset();
            const bool in_play = controls_.pad_in_play();
            controls_.release_all(Device::Pad);
            if (in_play) {
                controls_.use(Device::Keyboard);
                return Notice::PadLost;
            }
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (const bool down = event.type == SDL_CONTROLLERBUTTONDOWN;
            listen_to(event.cbutton.which, down)) {
            controls_.set({Source::PadButton, event.cbutton.button}, down);
        }
        break;
    case SDL_CONTROLLERAXISMOTION:
        if (const float value = static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX;
            listen_to(event.caxis.which, std::abs(value) > Controls::PRESS_AT)) {
            controls_.set_axis(event.caxis.axis, value);
        }
        break;
    default:
        break;
    }
    return {};
}

void Devices::open_pad(int index) const {
    const bool is_open =
        SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(index)) != nullptr;
    if (!is_open && (hands_ == Hands::Real || SDL_JoystickIsVirtual(index) == SDL_TRUE)) {
        SDL_GameControllerOpen(index);
    }
}

Result<> Devices::load_pad_mappings(const std::filesystem::path& file) {
    const Result<std::string> bytes = read_file(file);
    if (!bytes) {
        return failure(fmt::format("{}: {}", file.string(), bytes.error()));
    }
    const std::string text = plain_text(*bytes);
    if (text.find(fmt::format("platform:{}", SDL_GetPlatform())) == std::string::npos) {
        return failure(
            fmt::format("{}: it describes no pad for {}", file.string(), SDL_GetPlatform()));
    }
    SDL_GameControllerAddMappingsFromRW(
        SDL_RWFromConstMem(text.data(), static_cast<int>(text.size())), 1);
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        open_pad(index);
    }
    return {};
}

PadStyle Devices::pad_style() const {
    switch (pad_ ? SDL_GameControllerGetType(SDL_GameControllerFromInstanceID(*pad_))
                 : SDL_CONTROLLER_TYPE_UNKNOWN) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return PadStyle::PlayStation;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
        return PadStyle::Nintendo;
    default:
        return PadStyle::Xbox;
    }
}

void Devices::rumble(float strength) const {
    if (pad_ && controls_.device() == Device::Pad && strength > 0) {
        const auto speed = static_cast<Uint16>(strength * UINT16_MAX);
        SDL_GameControllerRumble(SDL_GameControllerFromInstanceID(*pad_), speed, speed,
                                 RUMBLE_MILLISECONDS);
    }
}

bool Devices::listen_to(int pad, bool deliberate) {
    // SDL releases a pad's buttons before it says that the pad has gone. No player did that.
    if (SDL_GameControllerGetAttached(SDL_GameControllerFromInstanceID(pad)) == SDL_FALSE) {
        return false;
    }
    if (pad_ != pad && (deliberate || !pad_)) {
        controls_.release_all(Device::Pad);
        pad_ = pad;
    }
    return pad_ == pad;
}

} // namespace blobber
