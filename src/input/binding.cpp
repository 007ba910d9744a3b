// Bindings to and from text.
#include "input/binding.h"

#include "input/control_names.h"

#include <SDL_keyboard.h>
#include <fmt/format.h>

#include <map>

namespace blobber {
namespace {

/// What PlayStation and Nintendo pads have in the place of an Xbox pad's button.
const std::map<std::string_view, std::pair<std::string_view, std::string_view>> OTHER_MAKERS{
    {"A", {"✕", "B"}},           {"B", {"○", "A"}},        {"X", {"□", "Y"}},
    {"Y", {"△", "X"}},           {"LB", {"L1", "L"}},      {"RB", {"R1", "R"}},
    {"LT", {"L2", "ZL"}},        {"RT", {"R2", "ZR"}},     {"Back", {"Share", "−"}},
    {"Start", {"Options", "+"}}, {"Guide", {"PS", "Home"}}};

std::vector<Control> keys_of(Modifiers modifiers) {
    std::vector<Control> keys;
    for (const int scancode : {SDL_SCANCODE_LCTRL, SDL_SCANCODE_LALT, SDL_SCANCODE_LSHIFT}) {
        if (const Control key = key_control(scancode); (modifiers & modifier_of(key)) != 0) {
            keys.push_back(key);
        }
    }
    return keys;
}

std::string chord_prefix(Modifiers modifiers) {
    std::string prefix;
    for (const Control key : keys_of(modifiers)) {
        prefix += name_of(key).name + "+";
    }
    return prefix;
}

/// The character on a key under the present layout; empty for a key that prints none.
std::string engraving(int scancode) {
    const SDL_Keycode key = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(scancode));
    const bool prints = key > SDLK_SPACE && key != SDLK_DELETE && (key & SDLK_SCANCODE_MASK) == 0;
    return prints ? SDL_GetKeyName(key) : "";
}

} // namespace

Modifiers modifier_of(Control control) {
    const bool is_modifier = control.source == Source::Key && control.code >= SDL_SCANCODE_LCTRL &&
                             control.code <= SDL_SCANCODE_LALT;
    return is_modifier ? 1U << (control.code - SDL_SCANCODE_LCTRL) : 0U;
}

Result<Binding> Binding::parse(std::string_view text) {
    const std::size_t colon = text.find(':');
    const std::string_view family = text.substr(0, colon);
    if (colon == std::string_view::npos ||
        (family != "key" && family != "mouse" && family != "wheel" && family != "pad")) {
        return failure(fmt::format(
            "'{}' is not a binding such as key:Shift+C, mouse:1, wheel:Up or pad:LX-", text));
    }
    std::string_view name = text.substr(colon + 1);
    Modifiers modifiers{};
    while (family != "pad" && name.find('+') != std::string_view::npos) {
        const std::string_view first = name.substr(0, name.find('+'));
        const Modifiers bit = find_control("key", first).map(modifier_of).value_or(0U);
        if (bit == 0) {
            return failure(fmt::format("'{}' is not Ctrl, Alt or Shift", first));
        }
        modifiers |= bit;
        name.remove_prefix(first.size() + 1);
    }
    return find_control(family, name).map([&](Control found) {
        return Binding{found, modifiers & ~modifier_of(found)};
    });
}

std::vector<Control> Binding::controls() const {
    std::vector<Control> all = keys_of(modifiers);
    all.push_back(control);
    return all;
}

std::string Binding::text() const {
    const ControlName& named = name_of(control);
    return fmt::format("{}:{}{}", named.family, chord_prefix(modifiers), named.name);
}

std::string Binding::label(PadStyle style) const {
    const ControlName& named = name_of(control);
    if (control.device() == Device::Pad && style != PadStyle::Xbox &&
        OTHER_MAKERS.contains(named.name)) {
        const auto& [playstation, nintendo] = OTHER_MAKERS.at(named.name);
        return std::string{style == PadStyle::PlayStation ? playstation : nintendo};
    }
    const std::string own =
        control.source == Source::Key ? engraving(control.code) : std::string{named.label};
    return chord_prefix(modifiers) + (own.empty() ? named.name : own);
}

} // namespace blobber
