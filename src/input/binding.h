// One key, chord, button or stick direction, and its text: `key:Shift+C`, `mouse:1`, `pad:LX-`.
#pragma once

#include "base/result.h"

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace blobber {

/// The mouse counts as part of the keyboard.
enum class Device : std::uint8_t { Keyboard, Pad };

/// Whose names a pad's buttons go by.
enum class PadStyle : std::uint8_t { Xbox, PlayStation, Nintendo };

/// Worn sticks rest up to a quarter of their travel off centre.
inline constexpr float USUAL_DEAD_ZONE = 0.25F;

enum class Source : std::uint8_t { Key, Mouse, Wheel, PadButton, PadAxis };

/// A thing that can be pressed. Each direction of a stick or of the wheel is one.
struct Control {
    Source source{};
    /// SDL's scancode, button or axis.
    int code{};
    /// 1, or -1 for a stick pushed left or up and for the wheel turned down.
    int sign = 1;

    [[nodiscard]] Device device() const {
        return source >= Source::PadButton ? Device::Pad : Device::Keyboard;
    }
    auto operator<=>(const Control&) const = default;
};

/// A set of Ctrl, Alt and Shift, as bits.
using Modifiers = unsigned;

struct Binding {
    Control control;
    Modifiers modifiers{};

    [[nodiscard]] static Result<Binding> parse(std::string_view text);
    [[nodiscard]] std::string text() const;
    /// What is printed on the control, under the player's keyboard layout: "Shift+C", "RT".
    [[nodiscard]] std::string label(PadStyle style = PadStyle::Xbox) const;

    /// What a player presses to make it, in order.
    [[nodiscard]] std::vector<Control> controls() const;

    bool operator==(const Binding&) const = default;
};

/// The bit of a modifier key; none for any other control.
[[nodiscard]] Modifiers modifier_of(Control control);

} // namespace blobber
