// Prompts that name the player's own controls: `[{interact}] Open` shows as `[E] Open`.
#pragma once

#include "input/bindings.h"

namespace blobber {

/// A run of plain words, or the label of one control.
struct HintPart {
    std::string text;
    /// The template had it in square brackets, which `text` leaves out: draw it as a key cap.
    bool is_cap = false;

    bool operator==(const HintPart&) const = default;
};

/// A view of the bindings for one device; make a new one each frame. An action with nothing on that
/// device shows the way to it on the wheel, or else its binding on the other. Braces around
/// anything but an action's id stay as written.
struct Hints {
    const Bindings* bindings{};
    Device device{};
    PadStyle style{};

    [[nodiscard]] std::string label(Action action) const;
    /// Whether the action has a binding on this device, or for a pad a place on the wheel.
    [[nodiscard]] bool bound(Action action) const;
    [[nodiscard]] std::vector<HintPart> parts(std::string_view hint) const;
    [[nodiscard]] std::string expand(std::string_view hint) const;
};

} // namespace blobber
