// The only reader of SDL's event queue: keyboard, mouse, pads and the window's own news.
#pragma once

#include "input/controls.h"
#include "input/signals.h"

#include <filesystem>
#include <variant>

union SDL_Event;

namespace blobber {

/// A Binding is one that was captured.
using Signal = std::variant<ActionEdge, Binding, PointerMove, Typed, Notice>;

/// Whose input counts. A script must not be steered by a real mouse, pad or change of focus.
enum class Hands : std::uint8_t { Real, Pretend };

class Devices {
public:
    /// Needs no display. `controls` must outlive this.
    Devices(Controls& controls, Hands hands);
    Devices(const Devices&) = delete;
    Devices& operator=(const Devices&) = delete;
    ~Devices();

    /// Sleeps until there is something to poll, for at most that long. Answers whether there is.
    static bool await(int milliseconds);
    /// On the real keyboard, whatever it is bound to.
    [[nodiscard]] static bool any_key_down();
    /// One at a time, so that a press which opens a screen changes what the next press means.
    [[nodiscard]] std::optional<Signal> poll();
    /// In place of poll(), while a tool has the window. No action fires meanwhile.
    [[nodiscard]] std::optional<RawSignal> poll_raw();
    /// While there is one, a press of this key is Notice::ReservedKey, whatever is bound to it.
    void reserve(std::optional<Control> key) { reserved_ = key; }

    /// Teaches SDL more pads, from a file in its own format. Those plugged in begin to work.
    [[nodiscard]] Result<> load_pad_mappings(const std::filesystem::path& file);
    /// Of the pad used last.
    [[nodiscard]] PadStyle pad_style() const;
    /// Shakes the pad for a moment, if it is the device in use. `strength` is from 0 to 1.
    void rumble(float strength) const;

private:
    std::optional<Signal> read(const SDL_Event& event);
    std::optional<RawSignal> read_raw(const SDL_Event& event);
    std::optional<Signal> read_window(const SDL_Event& event);
    std::optional<Signal> read_pad(const SDL_Event& event);
    void open_pad(int index) const;
    bool listen_to(int pad, bool deliberate);

    Controls& controls_;
    Hands hands_;
    std::optional<Control> reserved_;
    /// SDL's instance id of the pad used last. The others are heard once something is pressed.
    std::optional<int> pad_;
};

} // namespace blobber
