// The list of every control that can be bound.
#include "input/control_names.h"

#include "base/text.h"

#include <SDL_gamecontroller.h>
#include <SDL_mouse.h>
#include <SDL_scancode.h>
#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <vector>

namespace blobber {
namespace {

using Names = std::vector<ControlName>;

/// Names controls whose codes follow one another in SDL, from `first`.
void add_run(Names& names, std::string_view family, Control first,
             std::initializer_list<const char*> run) {
    for (const char* name : run) {
        names.push_back({family, name, first});
        ++first.code;
    }
}

void add_keys(Names& names) {
    const auto keys = [&](int first, std::initializer_list<const char*> run) {
        add_run(names, "key", {Source::Key, first}, run);
    };
    keys(SDL_SCANCODE_A, {"A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
                          "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z"});
    keys(SDL_SCANCODE_1, {"1", "2", "3", "4", "5", "6", "7", "8", "9", "0"});
    keys(SDL_SCANCODE_RETURN, {"Enter", "Escape", "Backspace", "Tab", "Space"});
    keys(SDL_SCANCODE_MINUS, {"Minus", "Equals", "LeftBracket", "RightBracket", "Backslash"});
    keys(SDL_SCANCODE_SEMICOLON, {"Semicolon", "Quote", "Backquote", "Comma", "Period", "Slash"});
    keys(SDL_SCANCODE_CAPSLOCK, {"CapsLock"});
    keys(SDL_SCANCODE_F1,
         {"F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12"});
    keys(SDL_SCANCODE_PRINTSCREEN, {"PrintScreen", "ScrollLock", "Pause"});
    keys(SDL_SCANCODE_INSERT, {"Insert", "Home", "PageUp", "Delete", "End", "PageDown"});
    keys(SDL_SCANCODE_RIGHT, {"Right", "Left", "Down", "Up"});
    keys(SDL_SCANCODE_KP_DIVIDE,
         {"KeypadSlash", "KeypadStar", "KeypadMinus", "KeypadPlus", "KeypadEnter", "Keypad1",
          "Keypad2", "Keypad3", "Keypad4", "Keypad5", "Keypad6", "Keypad7", "Keypad8", "Keypad9",
          "Keypad0", "KeypadPeriod"});
    keys(SDL_SCANCODE_LCTRL, {"Ctrl", "Shift", "Alt"});
}

void add_mouse(Names& names) {
    names.insert(names.end(), {{"mouse", "1", {Source::Mouse, SDL_BUTTON_LEFT}, "Left click"},
                               {"mouse", "2", {Source::Mouse, SDL_BUTTON_RIGHT}, "Right click"},
                               {"mouse", "3", {Source::Mouse, SDL_BUTTON_MIDDLE}, "Middle click"},
                               {"mouse", "4", {Source::Mouse, SDL_BUTTON_X1}, "Mouse 4"},
                               {"mouse", "5", {Source::Mouse, SDL_BUTTON_X2}, "Mouse 5"},
                               {"wheel", "Up", {Source::Wheel, 0, 1}, "Wheel up"},
                               {"wheel", "Down", {Source::Wheel, 0, -1}, "Wheel down"}});
}

void add_pad(Names& names) {
    add_run(names, "pad", {Source::PadButton, SDL_CONTROLLER_BUTTON_A},
            {"A", "B", "X", "Y", "Back", "Guide", "Start", "L3", "R3", "LB", "RB"});
    add_run(names, "pad", {Source::PadAxis, SDL_CONTROLLER_AXIS_TRIGGERLEFT}, {"LT", "RT"});
    const auto cross = [&](const char* name, int button, std::string_view label) {
        names.push_back({"pad", name, {Source::PadButton, button}, label});
    };
    cross("Up", SDL_CONTROLLER_BUTTON_DPAD_UP, "D-pad up");
    cross("Down", SDL_CONTROLLER_BUTTON_DPAD_DOWN, "D-pad down");
    cross("Left", SDL_CONTROLLER_BUTTON_DPAD_LEFT, "D-pad left");
    cross("Right", SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "D-pad right");
    const auto stick = [&](const std::string& name, int axis, std::string_view less,
                           std::string_view more) {
        names.push_back({"pad", name + "-", {Source::PadAxis, axis, -1}, less});
        names.push_back({"pad", name + "+", {Source::PadAxis, axis, 1}, more});
    };
    stick("LX", SDL_CONTROLLER_AXIS_LEFTX, "LS left", "LS right");
    stick("LY", SDL_CONTROLLER_AXIS_LEFTY, "LS up", "LS down");
    stick("RX", SDL_CONTROLLER_AXIS_RIGHTX, "RS left", "RS right");
    stick("RY", SDL_CONTROLLER_AXIS_RIGHTY, "RS up", "RS down");
}

const Names NAMES = [] {
    Names names;
    add_keys(names);
    add_mouse(names);
    add_pad(names);
    return names;
}();

} // namespace

Result<Control> find_control(std::string_view family, std::string_view name) {
    const std::string sought = lower_case(name);
    for (const ControlName& known : NAMES) {
        if (known.family == family && known.name.size() == sought.size() &&
            lower_case(known.name) == sought) {
            return known.control;
        }
    }
    return failure(fmt::format("there is no {} input called '{}'", family, name));
}

bool has_name(Control control) {
    return std::ranges::count(NAMES, control, &ControlName::control) > 0;
}

const ControlName& name_of(Control control) {
    const auto found = std::ranges::find(NAMES, control, &ControlName::control);
    assert(found != NAMES.end());
    return *found;
}

Control key_control(int scancode) {
    const bool right_hand = scancode >= SDL_SCANCODE_RCTRL && scancode <= SDL_SCANCODE_RALT;
    return {Source::Key, scancode - (right_hand ? SDL_SCANCODE_RCTRL - SDL_SCANCODE_LCTRL : 0)};
}

} // namespace blobber
