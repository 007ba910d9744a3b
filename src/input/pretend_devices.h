// A keyboard, mouse and pad for scripts and tests. All they do goes through SDL's event queue.
#pragma once

#include "base/result.h"
#include "input/binding.h"

#include <glm/vec2.hpp>

#include <optional>

namespace blobber {

/// Needs a Devices to be alive. Poll that after each call, since SDL samples a pad's state.
class PretendDevices {
public:
    /// A notch of the wheel is whole when it goes down.
    [[nodiscard]] Result<> set(Control control, bool down);
    /// A stick direction or a trigger, pushed by `value`; a stick goes the other way below zero.
    [[nodiscard]] Result<> set_axis(Control control, float value);
    void move_mouse(glm::ivec2 by);
    /// Sets the pointer down elsewhere, as if the mouse had been lifted: the camera does not turn.
    void place_mouse(glm::ivec2 at);
    static void type(std::string_view text);
    static void set_focus(bool focused);

    /// The numbers are those by which USB names a maker and a model.
    [[nodiscard]] Result<> plug(std::uint16_t vendor = 0, std::uint16_t product = 0);
    [[nodiscard]] Result<> unplug();
    /// How hard a pretend pad was asked to shake since the last call, from 0 to 1.
    [[nodiscard]] static float take_rumble();

private:
    void send_motion(glm::ivec2 by) const;

    glm::ivec2 pointer_{};
    /// SDL's instance id.
    std::optional<int> pad_;
};

} // namespace blobber
